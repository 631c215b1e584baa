name: Wolf
type: boxes
notes: Rolls the dice of a grown adult, whatever its years.
system:
  npc: true
  attributes: { strength: 2, endurance: 3, agility: 3, willpower: 2, charisma: 1 }
  boxes: 8
  weapon: !item fangs
gear: [fangs]
skills: { brawl: 2, dodge: 1 }
threat: 0.32
