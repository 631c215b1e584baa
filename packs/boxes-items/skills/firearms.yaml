name: Firearms
type: boxesSkill
notes: Loading, aiming and keeping the powder dry.
system:
  attribute: agility
  rank: 1
