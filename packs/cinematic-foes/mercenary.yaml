name: Mercenary
type: cinematic
notes: A professional, with a gun to match.
system:
  npc: true
  role: henchman
  attributes: { body: 6, mind: 4, reflexes: 5, move: 5 }
  dodge: 8
  weapon: !item drum-fed-gun
gear: [drum-fed-gun, dagger, flying-jacket]
skills: { shooting: 9, melee: 8, brawl: 9, perception: 8 }
threat: 0.45
