name: Cudgel
type: boxesWeapon
notes: Bruises, and can be soaked.
system:
  kind: melee
  skill: Clubs
  damage: 1
  lethal: false
  range: 1
