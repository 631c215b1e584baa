name: Rifle
type: grittySkill
notes: Guns fired from the shoulder.
system:
  attribute: dex
  rank: 1
  limbs: { leftArm: true, rightArm: true }
