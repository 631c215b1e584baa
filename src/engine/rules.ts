import type { GenericSchema } from "valibot";
import type { Cost } from "./costs";
import type { Supplies, SupplyStats } from "./magazines";
import type { Mark } from "./marks";
import type { Money } from "./money";
import type { Patch } from "./patch";
import type { Phrase } from "./phrase";

/** What every rule set's state has. */
export interface SharedState extends Supplies {
  /** The points of Luck, Fortune or Toughness that are gone. */
  spent?: number;
  marks?: Mark[];
  /** If the rules have money. */
  purse?: Money;
}

/** The four types that make one rule set's arithmetic its own. All are plain JSON. */
export interface RuleTypes {
  /** What harm and recovery change. `conditions` holds those that can be set by hand. */
  state: SharedState & { conditions: Record<string, boolean> & { dead: boolean } };
  /** What the rules read from the character and never change. */
  stats: object & SupplyStats;
  /** The table's house rules. */
  settings: object;
  /** Something that happens to one character, its dice already rolled. */
  event: { type: string };
}

/** With every field named, so that one which is added later can't be left out of a copy. */
export type Whole<T> = T & Record<keyof T, unknown>;

/** A simulation marks the states of its runs. They hold no field but the rule set's, and nobody reads them. */
export interface Terse {
  terse?: true;
}

export interface Context<R extends RuleTypes = RuleTypes> {
  stats: R["stats"];
  settings: R["settings"];
}

/** A character as the rules see them. */
export interface Subject<R extends RuleTypes = RuleTypes> extends Context<R> {
  state: R["state"];
  /** By a gauge's path, what it would be if its maximum were not holding it down. */
  uncapped?: Record<string, number>;
  /** Nobody will read the steps of what happens to them, so none need be written. */
  terse?: boolean;
}

/** A number of the state that has a maximum in the stats. */
export interface Gauge {
  /** Dotted, with a record of a list named by its id: `hp`, or `armor.<id>.resistance`. */
  path: string;
  max: number;
  /** It counts harm, so it is whole at 0 and not at its maximum. */
  marks?: boolean;
}

/** A10: one thing done in a fight. It pays its cost, and `then` happens. */
export interface ActEvent {
  type: "act";
  act: string;
  cost: Cost;
  then?: { type: string };
  /** The ready weapon before and after, where that is no part of the state. */
  ready?: { from: string; to: string };
}

/** The events that every rule set has. */
export type CommonEvent =
  | { type: "edit"; patch: Patch }
  | { type: "set"; condition: string; on: boolean }
  | ({ type: "spend" } & Cost)
  | ActEvent
  /** The weapon's magazine is filled to `rounds`, with its own ammunition unless another is named. */
  | { type: "reload"; weapon: string; rounds: number; ammo?: string }
  /** Money comes into the purse, or leaves it. */
  | { type: "money"; amounts: Money }
  /** All points come back. */
  | { type: "refresh" }
  /** World time ran from `from` to the entry's time, and something ticked. */
  | { type: "time"; from: number }
  /** Only the stats or settings changed. */
  | { type: "stats" };

export type Event<R extends RuleTypes = RuleTypes> = R["event"] | CommonEvent;

/** One line of the explanation. The `add`s of an outcome's steps sum to its `damage`. */
export interface Step extends Phrase {
  /** The number of the rule that it follows, such as `G12`. */
  rule?: string;
  add?: number;
}

export interface Outcome<R extends RuleTypes = RuleTypes> {
  state: R["state"];
  steps: Step[];
  /** For attacks and other harm: whether it landed, and how hard. */
  hit?: boolean;
  damage?: number;
  /** Clocks that start over although their cause was already there. */
  restart?: string[];
  /** The paths of gauges that are made whole, even if a lowered maximum hides that. */
  restored?: string[];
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
export interface Rules<R extends RuleTypes = RuleTypes> {
  readonly id: string;
  readonly defaults: R["settings"];
  readonly stateShape: GenericSchema<unknown, R["state"]>;
  readonly eventShape: GenericSchema<unknown, R["event"]>;
  /** The words that a stored field or a house rule may hold, by its name. `type` is an item's. */
  readonly choices?: Record<string, readonly string[]>;
  /** A14: the pool that pays for changing rolls. */
  readonly points?: { label: Phrase; max(stats: R["stats"]): number };
  /** The state of someone with these stats to whom nothing has happened. */
  unhurt(stats: R["stats"]): R["state"];
  /** Only for speed: a shallow copy. A terse state's is written out, as a spread takes fifteen times as long. */
  copy?(state: R["state"] & Terse): R["state"];
  apply(subject: Subject<R>, event: R["event"]): Outcome<R>;
  /** Why an event shouldn't be applied now. A replay never asks. */
  objection?(subject: Subject<R>, event: R["event"]): Phrase | undefined;
  /** The nearest state that the stats allow (A5). Call it through `withinMaxima`. */
  settle(subject: Subject<R>): R["state"];
  gauges?(subject: Subject<R>): Gauge[];
  /** The running clocks, in the order that they tick at the same instant. */
  clocks(subject: Subject<R>): Clock[];
  tick(subject: Subject<R>, clock: string, dice: number): R["state"];
  /** Whether the harm taken kills. */
  killed(subject: Subject<R>): boolean;
  /** Whether they are out of the fight, though alive. */
  down(subject: Subject<R>): boolean;
  /** The conditions that follow from the state, beside those set by hand. */
  derivedConditions(subject: Subject<R>): Record<string, boolean>;
  health(subject: Subject<R>): Health;
  wounds(subject: Subject<R>): number;
  /** What a fight's report counts of an outcome, if that isn't the health lost. */
  damageTaken?(outcome: Outcome<R>): number | undefined;
  readings(subject: Subject<R>): Reading[];
}
