name: Clubs
type: boxesSkill
notes: Cudgels, axes and hammers.
system:
  attribute: strength
  rank: 1
