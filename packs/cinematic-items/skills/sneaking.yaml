name: Sneaking
type: cinematicSkill
notes: Getting in unseen.
system:
  rank: 8
