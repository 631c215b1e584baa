name: Scholarship
type: cinematicSkill
notes: Dead languages and new sciences.
system:
  rank: 8
