name: Hired gun
type: gritty
notes: Paid by the night, and leaves when the odds turn.
system:
  npc: true
  attributes: { str: 2, dex: 3, know: 2, conc: 2, cha: 1, cool: 3 }
  maxHp: 16
  state:
    hands: { rightArm: !item service-pistol }
    purse: { c: 120 }
gear: [service-pistol, combat-knife, stab-vest, soft-rounds]
skills: { pistol: 2, melee: 1, brawl: 1, awareness: 1 }
threat: 0.58
