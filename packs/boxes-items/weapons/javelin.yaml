name: Javelin
type: boxesWeapon
icon: spear
notes: Thrown once, then fetched.
system:
  kind: ranged
  skill: Throwing
  damage: 1
  lethal: true
  range: 20
