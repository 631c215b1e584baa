name: Sun Temple
ruleSet: cinematic
notes: The rite has begun, and four adventurers are here to spoil it. Drag a hero onto a foe to attack.
size: [16, 11]
tokens:
  - { actor: dash-calloway, at: [4, 5] }
  - { actor: contessa-vey, at: [8, 2] }
  - { actor: professor-okoro, at: [3, 7] }
  - { actor: big-anton, at: [8, 8] }
  - { actor: mercenary, at: [7, 5] }
  - { actor: cultist, at: [9, 2] }
  - { actor: cultist, at: [9, 8] }
  - { actor: high-priest, at: [13, 5] }
