name: Enforcer
type: gritty
notes: Collects debts in a riot suit. Wear the armor down first.
system:
  npc: true
  attributes: { str: 4, dex: 2, know: 1, conc: 2, cha: 1, cool: 4 }
  maxHp: 18
  state:
    hands: { leftArm: !item sledgehammer, rightArm: !item sledgehammer }
    purse: { c: 180 }
gear: [sledgehammer, heavy-revolver, riot-suit, splinter-grenade]
skills: { melee: 2, pistol: 1, brawl: 2, intimidation: 2, throwing: 1 }
threat: 0.66
