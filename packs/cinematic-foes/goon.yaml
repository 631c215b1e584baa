name: Goon
type: cinematic
notes: There are always more.
system:
  npc: true
  role: mook
  attributes: { body: 5, mind: 3, reflexes: 4, move: 5 }
  dodge: 6
  weapon: !item blackjack
gear: [blackjack, revolver]
skills: { melee: 8, shooting: 7, brawl: 8 }
threat: 0.12
