name: Dodge
type: boxesSkill
notes: Being elsewhere when the blow lands.
system:
  attribute: agility
  rank: 1
  defends: true
