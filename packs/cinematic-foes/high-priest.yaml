name: High priest
type: cinematic
notes: Has a plan for the world, and will explain it.
system:
  npc: true
  role: archvillain
  attributes: { body: 5, mind: 9, reflexes: 5, move: 5 }
  dodge: 9
  weapon: !item mesmeric-gaze
gear: [mesmeric-gaze, dagger, quilted-robes]
skills: { occult: 11, melee: 8, brawl: 6, scholarship: 12, charm: 11 }
threat: 0.82
