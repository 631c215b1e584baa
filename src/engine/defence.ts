import * as v from "valibot";
import type { PlannedRoll } from "./attack";
import { type Faces, type Part, partsShape, type Rolled, rolledShape, type Roller } from "./dice";
import type { Fighter, FightTypes } from "./fighter";
import type { Phrase } from "./phrase";
import { again } from "./roll-changes";
import type { Context } from "./rules";
import { phraseShape } from "./shapes";

/** One of a target's own rolls, before its dice: one die less another, and what is added. */
export interface PlannedDefence extends PlannedRoll {
  label: Phrase;
  parts: Part[];
}

export type DefenceRoll = PlannedDefence & Rolled;

export const defenceShape = v.array(
  v.object({
    name: v.string(),
    formula: v.string(),
    label: phraseShape,
    parts: partsShape,
    ...rolledShape.entries,
  }),
);

export interface DefenceRules<R extends FightTypes = FightTypes> {
  /** Whether the target has dice to roll before the event can be applied. */
  awaits(event: R["event"]): boolean;
  plan(target: Fighter<R>, event: R["event"]): PlannedDefence[];
  /** The event with the target's dice in it. */
  resolve(event: R["event"], rolls: DefenceRoll[], settings: R["settings"]): R["event"];
}

/** All of a target's dice against an event; none if it has none to roll. */
export function defenceDice<R extends FightTypes>(
  { defence }: { defence?: DefenceRules<R> },
  target: Fighter<R>,
  event: R["event"],
): PlannedDefence[] {
  return defence?.awaits(event) ? defence.plan(target, event) : [];
}

export function rolledAs(
  { name, formula, label, parts }: PlannedDefence,
  { total, faces }: Rolled,
): DefenceRoll {
  return { name, formula, label, parts, total, faces };
}

export async function rollDefence<R extends FightTypes>(
  rules: { defence?: DefenceRules<R> },
  target: Fighter<R>,
  event: R["event"],
  roll: Roller,
): Promise<DefenceRoll[]> {
  const rolls: DefenceRoll[] = [];
  for (const planned of defenceDice(rules, target, event)) {
    rolls.push(rolledAs(planned, await roll(planned.formula)));
  }
  return rolls;
}

export function defended<R extends FightTypes>(
  { defence }: { defence?: DefenceRules<R> },
  { settings }: Context<R>,
  event: R["event"],
  rolls: DefenceRoll[],
  changes: Faces = {},
): R["event"] {
  if (!defence || !rolls.length) return event;
  const standing = rolls.map((roll) => {
    const second = again(changes, roll.name);
    return second ? rolledAs(roll, second) : roll;
  });
  return defence.resolve(event, standing, settings);
}
