name: Acrobatics
type: cinematicSkill
notes: Leaps, swings and narrow ledges.
system:
  rank: 8
