name: Contessa Vey
type: cinematic
notes: A duellist, exiled from three countries.
system:
  role: hero
  attributes: { body: 5, mind: 5, reflexes: 8, move: 7 }
  dodge: 11
  weapon: !item sabre
gear: [sabre, dagger, silk-vest]
skills: { melee: 13, brawl: 8, acrobatics: 12, charm: 12, sneaking: 10 }
