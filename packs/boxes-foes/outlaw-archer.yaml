name: Outlaw archer
type: boxes
notes: Keeps to the trees.
system:
  npc: true
  attributes: { strength: 2, endurance: 2, agility: 3, willpower: 2, charisma: 1 }
  age: 28
  weapon: !item hunting-bow
gear: [hunting-bow, knife, heavy-cloak]
skills: { archery: 2, blades: 1, dodge: 1 }
threat: 0.38
