name: Pistol
type: grittySkill
notes: Guns fired with one hand.
system:
  attribute: dex
  rank: 1
  limbs: { rightArm: true }
