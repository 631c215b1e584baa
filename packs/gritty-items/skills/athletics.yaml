name: Athletics
type: grittySkill
notes: Running, jumping and climbing.
system:
  attribute: str
  rank: 1
  limbs: { leftArm: true, rightArm: true, leftLeg: true, rightLeg: true }
