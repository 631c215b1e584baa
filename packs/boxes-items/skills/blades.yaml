name: Blades
type: boxesSkill
notes: Knives and swords.
system:
  attribute: agility
  rank: 1
