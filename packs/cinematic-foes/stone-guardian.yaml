name: Stone guardian
type: cinematic
notes: Has stood still for a thousand years. Hard to miss, and hard to hurt. It has no mind to cloud and no blood to poison.
system:
  npc: true
  role: henchman
  attributes: { body: 10, mind: 2, reflexes: 2, move: 3 }
  dodge: 4
  immune: { psychic: true, biological: true }
  weapon: !item stone-fists
gear: [stone-fists]
skills: { brawl: 8 }
threat: 0.32
