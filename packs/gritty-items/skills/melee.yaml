name: Melee
type: grittySkill
notes: Blades, clubs and anything else that is swung.
system:
  attribute: str
  rank: 1
  limbs: { rightArm: true }
