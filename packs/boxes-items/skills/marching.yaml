name: Marching
type: boxesSkill
notes: Going on when others stop.
system:
  attribute: endurance
  rank: 1
