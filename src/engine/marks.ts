import * as v from "valibot";
import { count, itemId, text, whole } from "./shapes";

/**
 * What lasts for a while in a fight, such as aim. A mark says when it ends, and is compared with
 * where the fight stands, so the passing of a turn needs no write and stepping back needs no undo.
 */

/** Where a fight stands for one character. Each number only goes up as the fight goes on. */
export interface When {
  /** The id of the combat. */
  fight: string;
  round: number;
  /** How many of their own turns have begun. */
  turn: number;
  /** C14: changes with the count of shots. Without shots, it changes with every turn. */
  count: number;
}

/** What a fight knows of one of its members. */
export interface Place extends When {
  /** It is their turn. */
  acting: boolean;
  /** C14: the shots in hand, where they are counted. */
  shots?: number;
  inMob?: boolean;
  blind?: boolean;
  /** The ids of those whom they hit in melee in the round before this. */
  hitLastRound?: string[];
  /** G32: they have charged into this very attack, whether or not it is their turn. */
  charged?: boolean;
}

const CLOCKS = ["", "round", "turn", "count"] as const;

export interface Mark {
  id: string;
  /** The fight that it ends with; "" for none. */
  fight: string;
  /** It ends once this number of `When` is past `until`. */
  clock: string;
  until: number;
  value: number;
  target: string;
  weapon: string;
}

const reading = whole(0, Number.MAX_SAFE_INTEGER);

export const whenShape = v.object({ fight: itemId, round: reading, turn: reading, count: reading });

export const markShape = v.strictObject({
  id: itemId,
  fight: itemId,
  clock: v.picklist<readonly string[]>(CLOCKS),
  until: reading,
  value: count,
  target: text(200),
  weapon: itemId,
});

interface Marked {
  marks?: Mark[];
}

export function whenOf({ fight, round, turn, count }: When): When {
  return { fight, round, turn, count };
}

function readingOf({ round, turn, count }: When, clock: string): number {
  if (clock === "turn") return turn;
  if (clock === "round") return round;
  return clock === "count" ? count : 0;
}

/** A mark that lasts as long as one of a fight's numbers stays as it is, or else as the fight does. */
export function newMark(
  id: string,
  when?: When,
  clock: (typeof CLOCKS)[number] = "",
  more?: Partial<Pick<Mark, "until" | "value" | "target" | "weapon">>,
): Mark {
  const {
    until = when ? readingOf(when, clock) : 0,
    value = 0,
    target = "",
    weapon = "",
  } = more ?? {};
  return { id, fight: when?.fight ?? "", clock, until, value, target, weapon };
}

/** A mark that was made at one point of a fight, as if it had been made at another. */
export function laterMark(mark: Mark, then: When, now: When): Mark {
  const { id, fight, clock, until, value, target, weapon } = mark;
  const by = readingOf(now, clock) - readingOf(then, clock);
  return { id, fight, clock, until: until + by, value, target, weapon };
}

export function lasts({ fight, clock, until }: Mark, when?: When): boolean {
  if (!fight) return true;
  return when?.fight === fight && readingOf(when, clock) <= until;
}

export function liveMarks({ marks = [] }: Marked, when?: When): Mark[] {
  return marks.filter((mark) => lasts(mark, when));
}

export function markOf(
  { state, place }: { state: Marked; place?: When },
  id: string,
): Mark | undefined {
  if (!state.marks) return undefined;
  for (const mark of state.marks) if (mark.id === id && lasts(mark, place)) return mark;
  return undefined;
}

/** The very same state if it has none of them. */
export function withoutMarks<S extends Marked>(state: S, ids: string[]): S {
  const { marks } = state;
  if (!marks?.length || !ids.some((id) => hasMark(marks, id))) return state;
  return { ...state, marks: marks.filter(({ id }) => !ids.includes(id)) };
}

export function hasMark(marks: Mark[], kind: string): boolean {
  for (const { id } of marks) if (id === kind) return true;
  return false;
}

export function withMark<S extends Marked>(state: S, mark: Mark): S {
  return { ...state, marks: [...(state.marks ?? []).filter(({ id }) => id !== mark.id), mark] };
}
