name: Medical
type: grittySkill
notes: Treating the hurt. Medical care rolls it.
system:
  attribute: know
  rank: 1
