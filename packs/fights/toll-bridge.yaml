name: Toll Bridge
ruleSet: boxes
notes: Bandits hold the only bridge for miles. Drag a hero onto a foe to attack.
size: [16, 11]
tokens:
  - { actor: ingrid, at: [7, 5] }
  - { actor: brother-odo, at: [3, 8] }
  - { actor: fen, at: [3, 2] }
  - { actor: captain-roake, at: [4, 5] }
  - { actor: bandit, at: [8, 5] }
  - { actor: bandit, at: [5, 8] }
  - { actor: outlaw-archer, at: [12, 2] }
  - { actor: bandit-chief, at: [12, 6] }
  - { actor: wolf, at: [10, 7] }
  - { actor: wolf, at: [10, 1] }
walls:
  - { box: [10.06, 3.06, 1.88, 0.88] } # the toll house
  - { box: [13, 8, 1.8, 1.4] } # the tent
  - { box: [2.1, 4.1, 0.8, 0.8] } # a standing stone
  - { line: [[5.75, 4.4], [9.35, 4.4]], low: true } # the bridge's rails
  - { line: [[5.75, 6.6], [9.35, 6.6]], low: true }
zones:
  - { name: Brambles, box: [3, 3, 2, 1], cover: light }
  - { name: Overturned cart, box: [13, 4, 1, 2], cover: heavy }
  - { name: Campfire, box: [11, 8, 1, 1], harm: { formula: 1d4 } }
