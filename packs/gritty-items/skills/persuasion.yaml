name: Persuasion
type: grittySkill
notes: Getting a yes without a fight.
system:
  attribute: cha
  rank: 1
