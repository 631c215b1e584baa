name: Drain lurker
type: gritty
notes: It crawls off to rest, and comes back whole. Mark it Resting and let time pass.
system:
  npc: true
  attributes: { str: 5, dex: 2, know: 0, conc: 1, cha: 0, cool: 5 }
  maxHp: 28
  regeneration: 2
  closing: 3
  rushing: 6
  state:
    hands: { rightArm: !item teeth-and-claws }
gear: [teeth-and-claws]
skills: { brawl: 1, stealth: 2 }
threat: 0.75
