name: Brawl
type: cinematicSkill
notes: Punches, kicks and furniture. An empty-handed attack uses it.
system:
  rank: 8
