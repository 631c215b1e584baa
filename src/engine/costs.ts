import * as v from "valibot";
import { magazinesWith, roundsLeft, supplyShapes } from "./magazines";
import {
  hasMark,
  laterMark,
  lasts,
  type Mark,
  markOf,
  markShape,
  newMark,
  type Place,
  type When,
  whenOf,
  whenShape,
} from "./marks";
import { type Phrase, phrase } from "./phrase";
import type { Rules, RuleTypes, SharedState, Subject } from "./rules";
import { count, flag, itemId } from "./shapes";

/** What an attack, an action or a changed roll takes from whoever makes it. */
export interface Cost {
  /** The id of the weapon whose `rounds` are spent. */
  weapon?: string;
  rounds?: number;
  /** Luck, Fortune or Toughness. */
  points?: number;
  /** Where the fight stood. `action` and `shots` count only in a fight. */
  when?: When;
  /** A10: it is the turn's one action, which ends any aim. */
  action?: boolean;
  /** C14: beside the three that a turn costs. */
  shots?: number;
  /** The marks that it ends, and those that it then makes. */
  ends?: string[];
  marks?: Mark[];
}

export const costShape = v.strictObject({
  weapon: v.optional(itemId),
  rounds: v.optional(count),
  points: v.optional(count),
  when: v.optional(whenShape),
  action: flag,
  shots: v.optional(count),
  ends: v.optional(v.pipe(v.array(itemId), v.maxLength(9))),
  marks: v.optional(v.pipe(v.array(markShape), v.maxLength(9))),
});

/** Every rule set's state has these. They are optional, as a state from format 1 lacks them. */
export const sharedShapes = {
  ...supplyShapes,
  spent: v.optional(count),
  marks: v.optional(v.array(markShape)),
};

export function unspent(): Required<Omit<SharedState, "purse">> {
  return { magazines: [], spares: [], loaded: [], spent: 0, marks: [] };
}

/** The cost of the turn's action. Outside a fight nobody counts them. */
export function actionCost({ place }: { place?: Place }): Cost {
  return place ? { when: whenOf(place), action: true } : {};
}

/** A cost that was planned on another turn, as it is on this one. */
export function redated(cost: Cost, now: When): Cost {
  const { weapon, rounds, points, when, action, shots, ends, marks } = cost;
  if (!when) return cost;
  const later = marks?.map((mark) => laterMark(mark, when, now));
  return { weapon, rounds, points, when: now, action, shots, ends, marks: later };
}

export function pointsLeft<R extends RuleTypes>(rules: Rules<R>, subject: Subject<R>): number {
  return Math.max(0, (rules.points?.max(subject.stats) ?? 0) - (subject.state.spent ?? 0));
}

/** The state with all its points back. */
export function refreshed<S extends SharedState>(state: S): S {
  return state.spent ? { ...state, spent: 0 } : state;
}

/** A8: what a character lacks in order to pay. */
export function shortfall<R extends RuleTypes>(
  rules: Rules<R>,
  subject: Subject<R>,
  { weapon = "", rounds: needs = 0, points = 0 }: Cost,
): Phrase | undefined {
  const rounds = needs && roundsLeft(subject, weapon);
  if (rounds < needs) return phrase("refusal.empty", { weapon: { item: weapon }, rounds, needs });
  const has = points && pointsLeft(rules, subject);
  if (has >= points) return undefined;
  const pool = rules.points?.label ?? phrase("fight.points");
  return phrase("refusal.noPoints", { pool, has, needs: points });
}

/** Each of a cost's marks takes the place of any of its kind, and an action ends any aim. */
function marksAfter(state: SharedState, cost: Cost): Mark[] | undefined {
  const { when, action, shots, ends, marks: own = [] } = cost;
  if (!when && !ends?.length && !own.length) return state.marks;
  const made: Mark[] = [];
  if (when && action && !hasMark(own, "acted")) made.push(newMark("acted", when, "turn"));
  if (when && shots) {
    const value = shots + (markOf({ state, place: when }, "shots")?.value ?? 0);
    made.push(newMark("shots", when, "round", { value }));
  }
  for (const mark of own) made.push(mark);
  const marks: Mark[] = [];
  for (const mark of state.marks ?? []) {
    const isOver = when && (!lasts(mark, when) || (action && mark.id === "aim"));
    if (!isOver && !ends?.includes(mark.id) && !hasMark(made, mark.id)) marks.push(mark);
  }
  for (const mark of made) marks.push(mark);
  return marks;
}

export function paid<R extends RuleTypes>(
  rules: Rules<R>,
  subject: Subject<R>,
  cost: Cost,
): R["state"] {
  const { weapon, rounds, points } = cost;
  const state: R["state"] = rules.copy?.(subject.state) ?? { ...subject.state };
  if (weapon && rounds) {
    state.magazines = magazinesWith(state, weapon, roundsLeft(subject, weapon) - rounds);
  }
  if (points) state.spent = (state.spent ?? 0) + points;
  const marks = marksAfter(state, cost);
  if (marks) state.marks = marks;
  return state;
}
