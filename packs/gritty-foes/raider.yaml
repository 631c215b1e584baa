name: Raider
type: gritty
notes: Takes what isn't nailed down. Brave in a crowd.
system:
  npc: true
  attributes: { str: 3, dex: 2, know: 1, conc: 1, cha: 1, cool: 2 }
  maxHp: 17
  state:
    hands: { rightArm: !item machete }
    purse: { c: 30 }
gear: [machete, pocket-pistol, scrap-plates]
skills: { melee: 2, pistol: 1, brawl: 1 }
threat: 0.29
