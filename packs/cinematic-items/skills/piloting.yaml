name: Piloting
type: cinematicSkill
notes: Whatever has an engine or reins.
system:
  rank: 8
