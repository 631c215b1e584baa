name: Stealth
type: grittySkill
notes: Moving without being noticed.
system:
  attribute: dex
  rank: 1
  limbs: { leftLeg: true, rightLeg: true }
