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
  - { actor: masked-assassin, at: [12, 3] }
  - { actor: stone-guardian, at: [12, 7] }
  - { actor: mercenary, at: [14, 8] }
  - { actor: goon, at: [14, 2] }
walls:
  - {
      line:
        [[0, 4], [0.6, 4], [0.6, 0.8], [15.4, 0.8], [15.4, 10.2], [0.6, 10.2], [0.6, 7], [0, 7]],
    }
  - { box: [2.06, 1.06, 0.88, 0.88] } # pillars
  - { box: [2.06, 9.06, 0.88, 0.88] }
  - { box: [6.06, 1.06, 0.88, 0.88] }
  - { box: [6.06, 9.06, 0.88, 0.88] }
  - { box: [11.06, 1.06, 0.88, 0.88] }
  - { box: [11.06, 9.06, 0.88, 0.88] }
  - { box: [10.06, 3.06, 0.88, 0.88] }
  - { box: [10.06, 7.06, 0.88, 0.88] }
zones:
  - { name: Fallen pillar, box: [3, 2, 1, 2], cover: heavy }
  - { name: Offering jars, box: [4, 8, 2, 1], cover: light }
  - { name: Bed of coals, box: [11, 5, 1, 1], harm: { formula: 1d6 + 5, type: energy } }
