name: Perception
type: cinematicSkill
notes: Spotting the loose flagstone.
system:
  rank: 8
