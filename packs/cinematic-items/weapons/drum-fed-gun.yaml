name: Drum-fed gun
type: cinematicWeapon
icon: rifle
notes: Loud, heavy and generous.
system:
  skill: Shooting
  melee: false
  damage: 10
  damageType: impact
  range: 40
  magazine: { value: 50, max: 50 }
