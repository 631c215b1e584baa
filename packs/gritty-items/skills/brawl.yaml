name: Brawl
type: grittySkill
notes: Fists, knees, teeth. An empty-handed attack uses it.
system:
  attribute: str
  rank: 1
  limbs: { rightArm: true }
