name: Masked assassin
type: cinematic
notes: Says nothing, and seldom misses.
system:
  npc: true
  role: villain
  attributes: { body: 5, mind: 5, reflexes: 8, move: 8 }
  dodge: 11
  weapon: !item sabre
gear: [sabre, blowpipe, silk-vest]
skills: { melee: 12, shooting: 10, brawl: 10, sneaking: 13, acrobatics: 12 }
threat: 1.4
