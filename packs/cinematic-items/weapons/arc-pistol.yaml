name: Arc pistol
type: cinematicWeapon
icon: pistol
notes: A prototype that throws lightning.
system:
  skill: Shooting
  melee: false
  damage: 10
  damageType: energy
  range: 15
  magazine: { value: 8, max: 8 }
