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
