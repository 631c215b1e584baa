name: Shooting
type: cinematicSkill
notes: Anything that is aimed and fired.
system:
  rank: 8
