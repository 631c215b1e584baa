name: First Aid
type: cinematicSkill
notes: Keeping a friend alive until the next scene.
system:
  rank: 8
