import { unspent } from "../../../engine/costs";
import type { Terse, Whole } from "../../../engine/rules";
import type { Character, State } from "./types";

export function unhurt(): State {
  return { lethal: 0, nonLethal: 0, conditions: { dead: false }, ...unspent() };
}

export function copy(state: State & Terse): State {
  if (!state.terse) return { ...state };
  const { lethal, nonLethal, conditions, magazines, spares, loaded, spent, marks } = state;
  // prettier-ignore
  const whole: Whole<State & Terse> = {
    lethal, nonLethal, conditions, magazines, spares, loaded, spent, marks, terse: true,
  };
  return whole;
}

/** B12: slashes become Xs first, then empty boxes do. */
export function markLethal(state: State, points: number, boxes: number): State {
  const marked = copy(state);
  marked.lethal = Math.min(boxes, state.lethal + points);
  marked.nonLethal = Math.max(0, state.nonLethal - points);
  return marked;
}

/** B11: empty boxes are slashed first, then slashes become Xs. */
export function markNonLethal(state: State, points: number, boxes: number): State {
  const { lethal, nonLethal } = state;
  const slashes = Math.min(points, boxes - lethal - nonLethal);
  const slashed = copy(state);
  slashed.nonLethal += slashes;
  return markLethal(slashed, points - slashes, boxes);
}

/** The track as on paper: `X`, then `/`, then `.` for each empty box. */
export function track({ state, stats }: Character): string {
  return ("X".repeat(state.lethal) + "/".repeat(state.nonLethal)).padEnd(stats.boxes, ".");
}

/** B13 */
export function isDying({ state, stats }: Character): boolean {
  return state.lethal >= stats.boxes;
}
