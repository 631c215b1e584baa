name: Bandit
type: boxes
notes: Wants your purse, and no fuss.
system:
  npc: true
  attributes: { strength: 2, endurance: 2, agility: 2, willpower: 2, charisma: 1 }
  age: 25
  weapon: !item cudgel
gear: [cudgel, knife, padded-jack]
skills: { clubs: 2, blades: 1, brawl: 1, dodge: 1 }
threat: 0.34
