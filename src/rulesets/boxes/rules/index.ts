import type { FightRules } from "../../../engine/attack";
import { phrase } from "../../../engine/phrase";
import { clamp } from "../../../engine/shapes";
import { acts } from "./acts";
import { attack } from "./attack";
import { automatic } from "./automatic";
import { defence } from "./defence";
import { arms, stats } from "./fighter";
import { takeAttack, takeDamage, takeFall } from "./harm";
import { changes } from "./toughness";
import { copy, isDying, unhurt } from "./track";
import { ATTRIBUTES, type Boxes, eventShape, FIREARM_DICE, KINDS, stateShape } from "./types";

export const boxes: FightRules<Boxes> = {
  id: "boxes",
  roundSeconds: 6,
  defaults: { tiesHit: true, firearmDice: "plain", reflexDifficulty: 3, reflexSave: "halves" },
  choices: {
    firearmDice: FIREARM_DICE,
    reflexSave: ["halves", "negates"],
    type: ["gear", "boxesWeapon", "boxesArmor", "boxesSkill"],
    kind: KINDS,
    attribute: ATTRIBUTES,
  },
  stateShape,
  eventShape,
  points: { label: phrase("boxes.toughness"), max: ({ toughness = 0 }) => toughness },
  unhurt,
  copy,
  apply(character, event) {
    switch (event.type) {
      case "attack":
        return takeAttack(character, event);
      case "damage":
        return takeDamage(character, event);
      case "fall":
        return takeFall(character, event);
      // B16
      case "heal": {
        const { state } = character;
        const spare = event.spills ? Math.max(0, event.nonLethal - state.nonLethal) : 0;
        const lethal = Math.max(0, state.lethal - event.lethal - spare);
        const nonLethal = Math.max(0, state.nonLethal - event.nonLethal);
        return { state: { ...state, lethal, nonLethal }, steps: [] };
      }
    }
  },
  settle({ state, stats }) {
    const lethal = clamp(state.lethal, 0, stats.boxes);
    return { ...state, lethal, nonLethal: clamp(state.nonLethal, 0, stats.boxes - lethal) };
  },
  gauges: ({ state, stats }) => [
    { path: "lethal", max: stats.boxes, marks: true },
    { path: "nonLethal", max: Math.max(0, stats.boxes - state.lethal), marks: true },
  ],
  clocks: () => [],
  tick: ({ state }) => state,
  // B13: the GM decides what follows dying, by marking the character dead or not.
  killed: () => false,
  down: isDying,
  derivedConditions: (character) => ({ dying: isDying(character) }),
  health: ({ state, stats }) => ({
    value: stats.boxes - state.lethal - state.nonLethal,
    max: stats.boxes,
  }),
  wounds: ({ state }) => state.lethal,
  // B12: an X that overwrites a slash fills no further box.
  damageTaken: ({ damage }) => damage,
  readings: ({ state }) => [
    { label: phrase("boxes.reading.nonLethal"), value: state.nonLethal, harm: true },
    { label: phrase("boxes.reading.lethal"), value: state.lethal, harm: true },
  ],
  stats,
  arms,
  attack,
  defence,
  acts,
  changes,
  automatic,
};
