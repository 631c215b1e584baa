name: "Technical: Weapons"
type: grittySkill
notes: Keeping guns and armor working. Armor repair rolls it.
system:
  attribute: conc
  rank: 1
