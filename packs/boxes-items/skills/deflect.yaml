name: Deflect
type: boxesSkill
notes: Turning a blow aside with a weapon or shield.
system:
  attribute: strength
  rank: 1
  defends: true
