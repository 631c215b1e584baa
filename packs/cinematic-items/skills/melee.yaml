name: Melee
type: cinematicSkill
notes: Swords, whips and clubs.
system:
  rank: 8
