name: Submachine gun
type: grittyWeapon
icon: rifle
notes: Fills a corridor with lead, and is empty soon after.
system:
  kind: ranged
  skill: Rifle
  damage: 1d8 + 1
  minDamage: 3
  ad: 1
  range: 25
  twoHanded: true
  magazine: { value: 30, max: 30 }
  modes:
    - { name: Single, damage: 0, successDie: 0, rounds: 1 }
    - { name: Burst, damage: 2, successDie: 0, rounds: 3 }
    - { name: Full auto, damage: 4, successDie: -2, rounds: 10 }
