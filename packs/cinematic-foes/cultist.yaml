name: Cultist
type: cinematic
notes: Chants first, stabs second.
system:
  npc: true
  role: mook
  attributes: { body: 5, mind: 4, reflexes: 5, move: 5 }
  dodge: 7
  weapon: !item dagger
gear: [dagger, blowpipe, quilted-robes]
skills: { melee: 8, shooting: 8, brawl: 6, sneaking: 9 }
threat: 0.1
