name: Throwing
type: boxesSkill
notes: Slings, stones and javelins.
system:
  attribute: agility
  rank: 1
