name: Robber knight
type: boxes
notes: Charges a toll on a road that isn't his.
system:
  npc: true
  attributes: { strength: 3, endurance: 4, agility: 3, willpower: 3, charisma: 2 }
  age: 36
  toughness: 1
  weapon: !item spear
gear: [spear, short-sword, breastplate]
skills: { polearms: 3, blades: 3, brawl: 2, deflect: 3 }
threat: 1.8
