name: Loading Dock
ruleSet: gritty
notes: Four freelancers catch a gang emptying a warehouse. Drag a hero onto a foe to attack.
size: [16, 11]
tokens:
  - { actor: mara, at: [5, 5] }
  - { actor: brick, at: [8, 7] }
  - { actor: suture, at: [3, 7] }
  - { actor: wren, at: [4, 2] }
  - { actor: raider, at: [8, 4] }
  - { actor: raider, at: [9, 7] }
  - { actor: hired-gun, at: [12, 3] }
  - { actor: drain-lurker, at: [12, 8] }
  - { actor: enforcer, at: [12, 1] }
  - { actor: feral-dog, at: [10, 2] }
walls:
  - { box: [1, 0.2, 5, 1.5] } # containers
  - { box: [3, 9.4, 5, 1.4] }
  - { box: [13.06, 1.06, 1.88, 0.88] } # crates
  - { box: [14.06, 2.06, 0.88, 0.88] }
  - { box: [14.06, 7.06, 0.88, 0.88] }
  - { box: [9.06, 1.06, 0.88, 0.88] }
  - { box: [10.06, 3.06, 0.88, 0.88] }
  - { box: [0.06, 8.06, 0.88, 0.88] }
  - { line: [[15.6, 0], [15.6, 11]] } # the warehouse
zones:
  - { name: Concrete barrier, box: [5, 3, 1, 2], cover: heavy }
  - { name: Stacked sacks, box: [12, 4, 1, 2], cover: light }
  - { name: Burning fuel, box: [7, 1, 2, 1], harm: { formula: 1d6, ad: 1, ignites: true } }
