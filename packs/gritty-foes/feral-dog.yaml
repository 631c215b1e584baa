name: Feral dog
type: gritty
notes: Fast, starving and never alone.
system:
  npc: true
  attributes: { str: 2, dex: 3, know: 0, conc: 2, cha: 0, cool: 1 }
  maxHp: 10
  closing: 4
  rushing: 9
  state:
    hands: { rightArm: !item teeth-and-claws }
gear: [teeth-and-claws]
skills: { brawl: 2, awareness: 2, athletics: 2 }
threat: 0.31
