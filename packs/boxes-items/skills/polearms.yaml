name: Polearms
type: boxesSkill
notes: Spears and staves.
system:
  attribute: agility
  rank: 1
