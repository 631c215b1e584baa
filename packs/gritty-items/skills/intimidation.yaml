name: Intimidation
type: grittySkill
notes: Making the other side blink first.
system:
  attribute: cool
  rank: 1
