name: Brawl
type: boxesSkill
notes: Fists and wrestling. An empty-handed attack uses it.
system:
  attribute: agility
  rank: 1
