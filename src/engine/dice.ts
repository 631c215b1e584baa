import * as v from "valibot";
import type { Die } from "./clocks";
import { type Phrase, phrase, refuse } from "./phrase";
import { count, flag, phraseShape, signed } from "./shapes";

export interface Rolled {
  total: number;
  /** The faces that came up, one list for each dice term of the formula. */
  faces: number[][];
  /** Someone typed what real dice showed. */
  typed?: boolean;
  /** A14: for a roll that changes another, its place in the order, and which dice it replaces. */
  stage?: number;
  of?: number[];
}

export const rolledShape = v.object({
  total: v.number(),
  faces: v.array(v.array(signed)),
  typed: flag,
  stage: v.optional(count),
  of: v.optional(v.array(count)),
});

/** The dice of one attack or defence, by the names that its rules give its rolls. */
export type Faces = Partial<Record<string, Rolled>>;

export const facesShape = v.record(v.string(), rolledShape);

/** What real dice showed: one number, or the face of each die. Nothing if nothing was typed. */
export function typedRoll(shown: number | number[] | undefined): Rolled | undefined {
  if (shown === undefined) return undefined;
  const faces = [shown].flat();
  return { total: sumOf(faces), faces: [faces], typed: true };
}

export function sumOf(faces: number[] = []): number {
  return faces.reduce((total, face) => total + face, 0);
}

/** All of a roll's faces in one list. `flat` would cost more than rolling them. */
export function facesOf({ faces }: Rolled): number[] {
  return faces.length === 1 && faces[0] ? faces[0] : faces.flat();
}

/** The first die less the second, from their faces, so that changing a face changes the result. */
export function net({ faces }: Rolled): number {
  return sumOf(faces[0]) - sumOf(faces[1]);
}

/** One of the rolls that a result is worked out from. A card that lacks it has been tampered with. */
export function rollNamed(faces: Faces, name: string): Rolled {
  return faces[name] ?? refuse("unrolled");
}

/** Rolls a formula, and rounds its total down. In Foundry this is `Roll`; the rules make no dice. */
export type Roller = (formula: string) => Rolled | Promise<Rolled>;

export interface Part {
  label: Phrase;
  value: number;
  /** It is one of the situation's modifiers, which a card names by themselves. */
  named?: boolean;
}

export const partsShape = v.array(v.object({ label: phraseShape, value: signed }));

/** A roll as a card shows it. */
export interface Check {
  label: Phrase;
  /** What it is called where its numbers are secret, if the label holds any. */
  plainLabel?: Phrase;
  /** The UUID of whoever rolled it, if that is neither the card's source nor its target. */
  by?: string;
  /** Each die; `face` is what it showed, if `value` has more in it; `lead` marks the one that decides, `good` those that reached their target. */
  dice: { value: number; face?: number; good?: boolean; lead?: boolean }[];
  /** The faces that were rerolled. */
  was?: number[];
  /** What was added to the dice. */
  parts: Part[];
  total?: number;
  typed?: boolean;
}

export function sum(parts: Part[]): number {
  return parts.reduce((total, { value }) => total + value, 0);
}

export function withModifier(parts: Part[], value = 0): Part[] {
  return value ? [...parts, { label: phrase("roll.modifier"), value }] : parts;
}

/** The most dice that a card lists. */
const SHOWN_DICE = 20;

export function plainCheck(
  label: Phrase,
  { total, faces, typed }: Rolled,
  parts: Part[] = [],
): Check {
  const dice = faces.flat().map((value) => ({ value }));
  return {
    label,
    dice: dice.length > SHOWN_DICE ? [] : dice,
    parts,
    total: total + sum(parts),
    ...(typed && { typed }),
  };
}

/** A check of one die minus another, the second shown below zero. */
export function opposedCheck(label: Phrase, rolled: Rolled, parts: Part[]): Check {
  const faces = rolled.faces.map((term, i) => term.map((face) => (i ? -face : face)));
  return plainCheck(label, { ...rolled, total: net(rolled), faces }, parts);
}

class UnrolledDie extends Error {
  constructor(
    readonly formula: string,
    readonly key: string,
  ) {
    super(formula);
  }
}

/**
 * Runs history work that may need dice nobody has rolled (A4). Rolling is asynchronous and the work
 * is pure, so it is run again with each new die until it needs no more.
 */
export async function withDice<T>(work: (die: Die) => T, roll: Roller): Promise<T> {
  const rolled = new Map<string, number>();
  const die: Die = (formula, time, nth = 0) => {
    const key = `${time} ${nth} ${formula}`;
    const total = rolled.get(key);
    if (total === undefined) throw new UnrolledDie(formula, key);
    return total;
  };
  for (;;) {
    try {
      return work(die);
    } catch (error) {
      if (!(error instanceof UnrolledDie)) throw error;
      rolled.set(error.key, (await roll(error.formula)).total);
    }
  }
}
