name: Deserter
type: boxes
notes: Kept the musket when he left the army.
system:
  npc: true
  attributes: { strength: 2, endurance: 3, agility: 2, willpower: 1, charisma: 2 }
  age: 23
  weapon: !item musket
gear: [musket, knife, padded-jack]
skills: { firearms: 2, blades: 1, dodge: 1, marching: 2 }
threat: 0.54
