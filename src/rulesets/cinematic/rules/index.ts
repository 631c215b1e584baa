import type { FightRules } from "../../../engine/attack";
import { phrase } from "../../../engine/phrase";
import { clamp } from "../../../engine/shapes";
import { acts } from "./acts";
import { attack } from "./attack";
import { automatic } from "./automatic";
import { arms, stats } from "./fighter";
import { changes, fortunePoints } from "./fortune";
import { copy, injuryName, isDown, takeAttack } from "./injury";
import { bodyRoll, clocks, recover, tick, unhurt } from "./recovery";
import { turns } from "./turns";
import { type Cinematic, DAMAGE_TYPES, eventShape, ROLE_HITS, stateShape } from "./types";

export const cinematic: FightRules<Cinematic> = {
  id: "cinematic",
  roundSeconds: 10,
  defaults: { criticalStacksWithInjury: true, bleedDifficulty: 15 },
  choices: {
    type: ["gear", "cinematicWeapon", "cinematicArmor", "cinematicSkill"],
    role: Object.keys(ROLE_HITS),
    damageType: DAMAGE_TYPES,
  },
  stateShape,
  eventShape,
  points: { label: phrase("cinematic.fortune"), max: fortunePoints },
  unhurt: ({ role }) => unhurt(ROLE_HITS[role]),
  copy,
  apply(character, event) {
    const { state, stats } = character;
    switch (event.type) {
      case "attack":
        return takeAttack(character, event);
      case "bodyRoll":
        return bodyRoll(character, event.dice);
      case "describe":
        return { state: { ...state, note: event.note }, steps: [] };
      case "heal": {
        const hits = Math.min(ROLE_HITS[stats.role], state.hits + event.hits);
        return { state: { ...state, hits }, steps: [] };
      }
      default:
        return recover(character, event.type);
    }
  },
  objection: ({ state }, { type }) =>
    type === "bodyRoll" && !state.conditions.bleeding
      ? phrase("cinematic.objection.notBleeding")
      : undefined,
  settle: ({ state, stats }) => ({ ...state, hits: clamp(state.hits, 0, ROLE_HITS[stats.role]) }),
  gauges: ({ stats }) => [{ path: "hits", max: ROLE_HITS[stats.role] }],
  clocks,
  tick,
  // C9
  killed: ({ state, stats }) => state.wounds >= Math.max(1, stats.body),
  down: isDown,
  derivedConditions: ({ state }) => ({ out: state.hits === 0 }),
  health: ({ state, stats }) => ({ value: state.hits, max: ROLE_HITS[stats.role] }),
  wounds: ({ state }) => state.wounds,
  readings: ({ state }) => [
    { label: phrase("cinematic.reading.hits"), value: state.hits },
    { label: phrase("cinematic.reading.wounds"), value: state.wounds, harm: true },
    { label: phrase("cinematic.reading.injury"), value: injuryName(state.injury), harm: true },
    {
      label: phrase("cinematic.reading.note"),
      value: state.note ? phrase("item", { item: state.note }) : injuryName("none"),
      harm: true,
    },
  ],
  stats,
  arms,
  attack,
  acts,
  changes,
  automatic,
  turns,
};
