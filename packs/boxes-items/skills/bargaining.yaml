name: Bargaining
type: boxesSkill
notes: Getting a better price.
system:
  attribute: charisma
  rank: 1
