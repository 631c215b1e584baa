import * as v from "valibot";
import type { Part } from "./dice";
import type { Fighter, FightTypes } from "./fighter";
import { type Phrase, phrase } from "./phrase";
import { between, flag, metres } from "./shapes";

/** A12, from the least to the best. */
export const COVERS = ["none", "light", "heavy", "full"] as const;

export type Cover = (typeof COVERS)[number];

/** What the map says about one attacker and one target. Without a map it is empty. */
export interface Ground {
  /** In metres, between their nearest spaces. For an area, from the attacker to its centre. */
  distance?: number;
  /** The width of one grid space, in metres. */
  space?: number;
  /** A8: the distance modifies the roll, as it does in a fight or when the roller gives it. */
  counted?: boolean;
  cover?: Cover;
  /** In metres, from an area's centre. */
  fromCentre?: number;
}

/** The ground, and the rule set's modifiers under the names that its attacks' options give them. */
export type Situation<R extends FightTypes = FightTypes> = Ground & Partial<R["options"]>;

const length = v.optional(between(0, Infinity));

/** The options that every rule set's attacks take. */
export const groundOptions = {
  cover: v.optional(v.picklist(COVERS)),
  distance: v.optional(metres),
};

export const groundShapes = {
  ...groundOptions,
  distance: length,
  space: length,
  counted: flag,
  fromCentre: length,
};

/** A modifier that is in force. Without a `value`, its label says what it does. */
export interface Modifier {
  label: Phrase;
  value?: number;
  /** It comes of the target or of the map, so it tells nothing of a secret attacker. */
  ofTarget?: boolean;
  /** A rule that stands against the attack. */
  warning?: Phrase;
}

/** A modifier that the roller may set before the dice, and the GM after. */
export interface ModifierField {
  /** A dotted path into the situation. */
  field: string;
  label: Phrase;
  /** A count. Otherwise it is on or off. */
  counts?: boolean;
  /** It is part of the plan, so nobody can change it after the dice. */
  early?: boolean;
}

export interface ModifierRules<R extends FightTypes = FightTypes> {
  /** Those of the attack's options that belong to one target's situation. */
  shapes: v.ObjectEntries;
  fields(attack: R["attack"]): ModifierField[];
  /** A8: what a fight says of them. An area is read with each of its victims. */
  read(attacker: Fighter<R>, weapon: R["weapon"] | undefined, target?: Fighter<R>): Situation<R>;
  named(attack: R["attack"], situation: Situation<R>): Modifier[];
}

export function coverName(cover: Cover): Phrase {
  return phrase(`fight.cover.${cover}`);
}

export function bestCover(...covers: (Cover | undefined)[]): Cover {
  return COVERS.findLast((cover) => covers.includes(cover)) ?? "none";
}

/** Distances are compared to the centimetre, so that a scene in feet has no ragged edge. */
export function centimetres(length: number): number {
  return Math.round(length * 100);
}

/** G34, B18: exactly half is not beyond. */
export function isBeyondHalf({ counted, distance = 0 }: Ground, range: number): boolean {
  return !!counted && centimetres(distance) > centimetres(range / 2);
}

/** A weapon that reaches into a space reaches whoever stands there, so fists work on a 5 ft grid. */
export function isBeyond({ distance = 0, space = 0 }: Ground, reach: number): boolean {
  return centimetres(distance - space) >= centimetres(reach) && distance > reach;
}

/** A card lists the modifiers by themselves, and leaves these parts out of the roll's own list. */
export function asParts(modifiers: Modifier[]): Part[] {
  return modifiers.flatMap(({ label, value }) => (value ? { label, value, named: true } : []));
}

/** Only what is on, so that a situation stores no more than it must. */
export function inForce<T extends object>(fields: T): Partial<T> {
  const on: Partial<T> = {};
  for (const name in fields) if (fields[name]) on[name] = fields[name];
  return on;
}

/** The same for one value. The field stays, so the object keeps its shape, and JSON leaves it out. */
export function ifAny<T extends number | boolean>(value: T | undefined): T | undefined {
  return value === 0 || value === false ? undefined : value;
}
