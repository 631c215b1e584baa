name: Archery
type: boxesSkill
notes: Bows of every size.
system:
  attribute: agility
  rank: 1
