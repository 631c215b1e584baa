name: Bandit chief
type: boxes
notes: The biggest of them, with the only good coat.
system:
  npc: true
  attributes: { strength: 4, endurance: 3, agility: 2, willpower: 3, charisma: 3 }
  age: 40
  toughness: 1
  weapon: !item woodcutters-axe
gear: [woodcutters-axe, flintlock-pistol, leather-coat]
skills: { clubs: 2, firearms: 1, brawl: 2, deflect: 1 }
threat: 1.2
