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
