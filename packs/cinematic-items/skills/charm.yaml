name: Charm
type: cinematicSkill
notes: Making friends quickly.
system:
  rank: 8
