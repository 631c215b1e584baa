import * as v from "valibot";
import { apply } from "../engine/apply";
import { type Check, plainCheck, type Roller, withModifier } from "../engine/dice";
import { resolveFormula } from "../engine/formula";
import type { Opposed } from "../engine/opposed";
import { difference } from "../engine/patch";
import { keyOf, phrase, refuse, verbatim } from "../engine/phrase";
import { between, HIGHEST_FALL, itemId, modifierOption, MOST } from "../engine/shapes";
import type { CharacterModel } from "./character";
import type { ItemModel } from "./item";
import { elevationOf } from "./lookup";
import type { Action, Choice, Declared, TemplateContext } from "./rule-set";
import { nameOf } from "./secrecy";

/** Pieces that the rule sets' actions share. */

/** A number or a dice formula. */
export const amountOption = v.pipe(v.union([v.string(), v.number()]), v.transform(String));

export const checkOptions = {
  /** The id of a skill, or else the name of an attribute. */
  skill: v.optional(itemId),
  modifier: modifierOption,
};

/** Lets the compiler take an action's options from their shape. */
export function actionsFor<M extends CharacterModel>(): <O>(action: Action<M, O>) => Action<M> {
  return (action) => action;
}

/** An action that asks nothing and rolls nothing. */
export function plainAction<M extends CharacterModel>(
  icon: string,
  event: { type: string } & Record<string, unknown>,
  offered?: (character: M) => boolean,
): Action<M> {
  const needed = ({ rules, subject }: M): boolean =>
    !!difference(subject.state, apply(rules, subject, event).state);
  const declare = (): Declared => ({ event });
  return { icon, options: v.strictObject({}), shared: true, offered, needed, declare };
}

export async function rollAmount(
  formula: string,
  roll: Roller,
): Promise<{ amount: number; checks: Check[] }> {
  const rolled = await roll(resolveFormula(formula));
  if (rolled.total > MOST) refuse("formulaNumber", { most: MOST });
  if (rolled.total < 0 && !rolled.faces.length) refuse("negative", { formula });
  const checks = rolled.faces.length ? [plainCheck(verbatim(formula), rolled)] : [];
  return { amount: Math.max(0, rolled.total), checks };
}

export function ownedItem<T extends ItemModel>(items: T[], id: string | undefined): T {
  return items.find(({ parent }) => parent.id === id) ?? refuse("noItem");
}

/** Makes a rule set's choices, each named at `FW.<rule set>.choice.<field>` unless it says otherwise. */
export function choicesFor(
  ruleSet: string,
): (field: string, value: Choice["value"], more?: Partial<Choice>) => Choice {
  return (field, value, more) => ({
    field,
    value,
    label: phrase(keyOf(ruleSet, "choice", field)),
    ...more,
  });
}

export function optionsOf(values: readonly string[], prefix: string): Choice["options"] {
  return values.map((value) => ({ value, label: phrase(keyOf(prefix, value)) }));
}

/** A plain roll of one die minus another, against a difficulty if there is one. */
export async function rollCheck(
  given: Omit<Opposed, "name"> & { modifier?: number },
  roll: Roller,
): Promise<Declared> {
  const { label, parts, formula, modifier, difficulty } = given;
  const test = { name: "check", label, formula, parts: withModifier(parts, modifier), difficulty };
  return { title: label, rolled: { test, faces: { check: await roll(formula) } } };
}

/** The height of a fall, in metres: as it was typed, or else their token's elevation. */
export function fallHeight({ parent }: CharacterModel, typed?: number): number {
  const height = typed ?? Math.min(HIGHEST_FALL, elevationOf(parent));
  return height || typed !== undefined ? height : refuse("onTheGround", { name: nameOf(parent) });
}

/** All of a fall but what it does. */
export const FALLING = {
  icon: "fa-person-falling",
  harms: true,
  options: v.strictObject({ height: v.optional(between(0, HIGHEST_FALL)) }),
  mainOption: "height",
  form: ({ parent }: CharacterModel): TemplateContext => ({
    elevation: elevationOf(parent),
  }),
};

/** A14: gives back all of a character's points. Its buttons are the pool's and the board's own. */
export function refreshAction<M extends CharacterModel>(): Action<M> {
  const declare = (): Declared => ({ event: { type: "refresh" } });
  return { options: v.strictObject({}), shared: true, waitsForGM: true, declare };
}

/** Healing by an amount, which goes in the given field of a `heal` event. */
export function healAction<M extends CharacterModel>(field: string): Action<M> {
  return actionsFor<M>()({
    options: v.strictObject({ formula: amountOption }),
    mainOption: "formula",
    shared: true,
    async declare(_, { formula }, roll) {
      const { amount, checks } = await rollAmount(formula, roll);
      return { event: { type: "heal", [field]: amount }, checks };
    },
  });
}
