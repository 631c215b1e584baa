import type { GenericSchema } from "valibot";
import type { Patch } from "./patch";
import type { Phrase } from "./phrase";

/** The four types that make one rule set's arithmetic its own. All are plain JSON. */
export interface Game {
  /** What harm and recovery change. `conditions` holds those that can be set by hand. */
  state: { conditions: Record<string, boolean> & { dead: boolean } };
  /** What the rules read from the character and never change. */
  stats: object;
  /** The table's house rules. */
  settings: object;
  /** Something that happens to one character, its dice already rolled. */
  event: { type: string };
}

export interface Context<G extends Game = Game> {
  stats: G["stats"];
  settings: G["settings"];
}

/** A character as the rules see them. */
export interface Subject<G extends Game = Game> extends Context<G> {
  state: G["state"];
}

/** The events that every rule set has. */
export type CommonEvent =
  | { type: "edit"; patch: Patch }
  | { type: "set"; condition: string; on: boolean }
  /** World time ran from `from` to the entry's time, and something ticked. */
  | { type: "time"; from: number }
  /** Only the stats or settings changed. */
  | { type: "stats" };

export type Event<G extends Game = Game> = G["event"] | CommonEvent;

/** One line of the explanation. The `add`s of an outcome's steps sum to its `damage`. */
export interface Step extends Phrase {
  /** The number of the rule that it follows, such as `G12`. */
  rule?: string;
  add?: number;
}

export interface Outcome<G extends Game = Game> {
  state: G["state"];
  steps: Step[];
  /** For attacks and other harm: whether it landed, and how hard. */
  hit?: boolean;
  damage?: number;
  /** Clocks that start over although their cause was already there. */
  restart?: string[];
}

export interface Clock {
  /** Anything after a colon tells apart clocks of one kind. */
  id: string;
  /** Seconds between ticks. */
  every: number;
  /** The dice that each tick needs. */
  roll?: string;
}

/** One fact of a state, for "HP 14 → 5". A boolean reads as gained or lost. */
export interface Reading {
  label: Phrase;
  value: number | boolean | Phrase;
  /** It says how a character is hurt, so the casualty board lists it. */
  harm?: boolean;
}

export interface Health {
  value: number;
  max: number;
}

/** A rule set. Every function is pure, and none is asked to change the dead (A3). */
export interface Rules<G extends Game = Game> {
  readonly id: string;
  readonly defaults: G["settings"];
  readonly stateShape: GenericSchema<unknown, G["state"]>;
  readonly eventShape: GenericSchema<unknown, G["event"]>;
  /** The state of someone with these stats to whom nothing has happened. */
  unhurt(stats: G["stats"]): G["state"];
  apply(subject: Subject<G>, event: G["event"]): Outcome<G>;
  /** Why an event shouldn't be applied now. A replay never asks. */
  objection?(subject: Subject<G>, event: G["event"]): Phrase | undefined;
  /** The nearest state that the stats allow (A5). */
  settle(subject: Subject<G>): G["state"];
  /** The running clocks, in the order that they tick at the same instant. */
  clocks(subject: Subject<G>): Clock[];
  tick(subject: Subject<G>, clock: string, dice: number): G["state"];
  /** Whether the harm taken kills. */
  killed(subject: Subject<G>): boolean;
  /** Whether they are out of the fight, though alive. */
  down(subject: Subject<G>): boolean;
  /** The conditions that follow from the state, beside those set by hand. */
  derivedConditions(subject: Subject<G>): Record<string, boolean>;
  health(subject: Subject<G>): Health;
  wounds(subject: Subject<G>): number;
  readings(subject: Subject<G>): Reading[];
}
