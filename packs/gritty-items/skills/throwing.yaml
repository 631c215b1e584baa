name: Throwing
type: grittySkill
notes: Putting a thing where you want it from a distance.
system:
  attribute: dex
  rank: 1
  limbs: { rightArm: true }
