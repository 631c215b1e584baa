name: Streetwise
type: grittySkill
notes: Who runs what, and what it costs.
system:
  attribute: know
  rank: 1
