name: Occult
type: cinematicSkill
notes: Old rites, and the powers that they lend.
system:
  rank: 8
