name: Professor Okoro
type: cinematic
notes: An inventor, testing her work in the field.
system:
  role: hero
  attributes: { body: 5, mind: 8, reflexes: 5, move: 5 }
  dodge: 8
  weapon: !item arc-pistol
gear: [arc-pistol, sonic-lance, flying-jacket]
skills: { shooting: 11, brawl: 6, scholarship: 14, first-aid: 11, perception: 11 }
