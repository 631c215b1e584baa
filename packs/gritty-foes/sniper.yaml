name: Sniper
type: gritty
notes: Deadly from afar, and frail when found.
system:
  npc: true
  attributes: { str: 2, dex: 4, know: 2, conc: 4, cha: 1, cool: 3 }
  maxHp: 16
  state:
    hands: { leftArm: !item marksman-rifle, rightArm: !item marksman-rifle }
    purse: { c: 150 }
gear: [marksman-rifle, pocket-pistol, work-leathers, hot-loads]
skills: { rifle: 2, pistol: 1, stealth: 2, awareness: 3 }
threat: 0.9
