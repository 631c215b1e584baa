name: Healing
type: boxesSkill
notes: Herbs, splints and stitches.
system:
  attribute: willpower
  rank: 1
