name: Awareness
type: grittySkill
notes: Noticing it before it notices you.
system:
  attribute: conc
  rank: 1
