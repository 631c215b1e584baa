import { Breakdown } from "../../../engine/breakdown";
import { refreshed, unspent } from "../../../engine/costs";
import type { Clock, Outcome } from "../../../engine/rules";
import { withConditions } from "./injury";
import { type Character, type Cinematic, DICE, ROLE_HITS, type State } from "./types";

const BLEEDING: Clock = { id: "bleeding", every: 60, roll: DICE };
const KNOCKOUT: Clock = { id: "knockout", every: 10 * 60 };

export function unhurt(hits: number): State {
  const conditions = { bleeding: false, unconscious: false, dead: false };
  return { hits, wounds: 0, injury: "none", note: "", conditions, ...unspent() };
}

/** C10, C11 */
export function clocks({ state: { conditions } }: Character): Clock[] {
  const running = conditions.bleeding ? [BLEEDING] : [];
  if (conditions.unconscious) running.push(KNOCKOUT);
  return running;
}

/** C11. Rolled ahead of the clock, it stands for this minute's roll. */
export function bodyRoll({ state, stats, settings }: Character, dice: number): Outcome<Cinematic> {
  const breakdown = new Breakdown("cinematic.step");
  const { steps } = breakdown;
  if (!state.conditions.bleeding) return { state, steps };
  const values = {
    total: stats.body + dice,
    body: stats.body,
    difficulty: settings.bleedDifficulty,
  };
  const holds = values.total >= values.difficulty;
  breakdown.note("C11", holds ? "holds" : "bleeds", values);
  return holds
    ? { state: withConditions(state, { bleeding: false }), steps }
    : { state: { ...state, wounds: state.wounds + 1 }, steps, restart: [BLEEDING.id] };
}

export function tick(character: Character, clock: string, dice: number): State {
  return clock === BLEEDING.id
    ? bodyRoll(character, dice).state
    : withConditions(character.state, { unconscious: false });
}

/** C13, C16: maiming is for good. */
function recuperated({ state, stats }: Character): State {
  const { hits, wounds, injury, note, conditions } = unhurt(ROLE_HITS[stats.role]);
  const well = refreshed({ ...state, hits, wounds, injury, note, conditions });
  return state.injury === "maimed" ? { ...well, injury: "maimed", note: state.note } : well;
}

const RECOVERIES = {
  wake: ["C10", ({ state }) => withConditions(state, { unconscious: false })],
  stabilize: ["C11", ({ state }) => withConditions(state, { bleeding: false })],
  endScene: ["C12", ({ state, stats }) => ({ ...state, hits: ROLE_HITS[stats.role] })],
  recuperate: ["C13", recuperated],
} satisfies Record<string, [rule: string, (character: Character) => State]>;

export function recover(character: Character, how: keyof typeof RECOVERIES): Outcome<Cinematic> {
  const [rule, recovered] = RECOVERIES[how];
  const breakdown = new Breakdown("cinematic.step");
  breakdown.note(rule, how);
  const restores = how === "endScene" || how === "recuperate";
  return {
    state: recovered(character),
    steps: breakdown.steps,
    ...(restores && { restored: ["hits"] }),
  };
}
