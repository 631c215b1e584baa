import * as v from "valibot";
import type { ActRules } from "./acts";
import { type Area, areaShape, type Landing } from "./area";
import type { AutomaticRules } from "./automatic";
import { actionCost, type Cost, costShape } from "./costs";
import type { DefenceRules } from "./defence";
import type { Check, Faces, Roller } from "./dice";
import type { Fighter, FighterRules, FightTypes } from "./fighter";
import type { Chances } from "./odds";
import { type Phrase, phrase, refuse, verbatim } from "./phrase";
import type { RealRoll } from "./real-dice";
import type { ChangeRules } from "./roll-changes";
import { checked, count, flag, itemId, metres, phraseShape } from "./shapes";
import {
  type Ground,
  groundOptions,
  groundShapes,
  type Modifier,
  type ModifierRules,
  type Situation,
} from "./situation";
import type { TurnRules } from "./teams";

/** fighter + weapon + options → plan → dice → resolve, with a target's situation → event. */

/** An attack before its dice. It is the same for every target. */
export interface Plan<R extends FightTypes = FightTypes> {
  title: Phrase;
  /** The id of its weapon, in a fight. */
  weapon?: string;
  /** Reach or range, in metres. */
  reach: number;
  /** None if the attack is free. */
  cost?: Cost;
  /** A rule that stands against it, which the GM may waive by applying it anyway. */
  warning?: Phrase;
  /** The skill that the weapon names, if the attacker lacks it. */
  missingSkill?: string;
  /** A12: cover counts against it. */
  ranged?: boolean;
  area?: Area;
  /** The place of its fire mode, if the weapon has several. */
  mode?: number;
  /** A8: the modifiers that the roller gave, which replace what a fight would say. */
  given?: Situation<R>;
  /** The situations that its dice were rolled for, if any of them has a modifier. */
  met?: Situation<R>[];
  attack: R["attack"];
}

export interface PlannedRoll {
  /** Its key in `Faces`. */
  name: string;
  formula: string;
}

/** An attack's dice as a card shows them. */
export interface Explanation {
  checks: Check[];
  verdict?: Phrase;
}

/** A rule set's attacks. No weapon means fists. */
export interface AttackRules<R extends FightTypes = FightTypes> {
  options: v.GenericSchema<unknown, R["options"]>;
  /** For checking a stored `R["attack"]`. */
  shape: v.GenericSchema<unknown, R["attack"]>;
  /** The chance to hit is the same against anyone. */
  ignoresTarget?: boolean;
  modifiers?: ModifierRules<R>;
  /** What is left out is as usual: the weapon's name and range, and one round. A `cost` adds to that. */
  plan(
    attacker: Fighter<R>,
    weapon: R["weapon"] | undefined,
    options: R["options"],
  ): Pick<Plan<R>, "attack"> & Partial<Plan<R>> & { rounds?: number };
  /** The rolls that the options may give as made with real dice. */
  realDice?(attack: R["attack"], situations?: Situation<R>[]): RealRoll[];
  /** The rolls that the attack needs, as far as the faces so far can tell. */
  dice(attack: R["attack"], faces: Faces, situations: Situation<R>[]): PlannedRoll[];
  resolve(attack: R["attack"], faces: Faces, situation: Situation<R>): R["event"];
  /** Nothing if the dice can't be enumerated. */
  chances(attack: R["attack"], target: Fighter<R>, situation: Situation<R>): Chances<R> | undefined;
  explain(attack: R["attack"], faces: Faces, situation: Situation<R>): Explanation;
  /** For an area that scatters: where it comes down, and the chance of each place. */
  landing?(attack: R["attack"], faces: Faces): Landing;
  landings?(attack: R["attack"]): Map<Landing, number>;
}

/** A rule set that can fight. */
export interface FightRules<R extends FightTypes = FightTypes> extends FighterRules<R> {
  /** How long a round lasts, unless the world says otherwise. */
  readonly roundSeconds: number;
  attack: AttackRules<R>;
  /** For rules in which the target rolls too. */
  defence?: DefenceRules<R>;
  acts?: ActRules<R>;
  changes?: ChangeRules<R>;
  turns?: TurnRules<R>;
  automatic: AutomaticRules<R>;
}

/** Fists reach this far, in metres. */
export const UNARMED_REACH = 1;

/** @param id A weapon's id, or null for fists. Left out, it is the ready weapon. */
export function weaponOf<R extends FightTypes>(
  { weapons, ready }: Fighter<R>,
  id?: string | null,
): R["weapon"] | undefined {
  const weapon = weapons.find((one) => one.id === (id === undefined ? ready : id));
  return weapon ?? (typeof id === "string" ? refuse("noWeapon") : undefined);
}

/** The options that the rule set itself takes, checked. */
export function ownOptions<R extends FightTypes>(
  rules: FightRules<R>,
  { cover, distance, ...own }: Ground,
): R["options"] {
  return checked(rules.attack.options, own);
}

function givenIn<R extends FightTypes>({ attack }: FightRules<R>, options: object): Situation<R> {
  const all: Ground = checked(v.object({ ...groundOptions, ...attack.modifiers?.shapes }), options);
  const given = Object.entries(all).filter(([, value]) => value !== undefined);
  if (all.distance !== undefined) given.push(["counted", true], ["space", 0]);
  return Object.fromEntries(given) as Situation<R>;
}

export function planAttack<R extends FightTypes>(
  rules: FightRules<R>,
  attacker: Fighter<R>,
  weapon: R["weapon"] | undefined,
  options: object = {},
): Plan<R> {
  const { rounds = 1, ...own } = rules.attack.plan(attacker, weapon, ownOptions(rules, options));
  const given = givenIn(rules, options);
  const { cost: more, ...rest } = own;
  const cost = {
    // A13
    ...(!!weapon?.magazine.max && rounds > 0 && { weapon: weapon.id, rounds }),
    ...actionCost(attacker),
    ...more,
  };
  return {
    title: weapon ? verbatim(weapon.name) : phrase("fists"),
    ...(weapon && attacker.place && { weapon: weapon.id }),
    reach: weapon?.range ?? UNARMED_REACH,
    ...(Object.keys(cost).length > 0 && { cost }),
    ...(Object.keys(given).length > 0 && { given }),
    ...(rules.down(attacker) && { warning: phrase("card.down") }),
    ...rest,
  };
}

/** A8: the ground, then all that a fight says of an attack, then what the roller gave in their place. */
export function readSituation<R extends FightTypes>(
  rules: FightRules<R>,
  { given }: Pick<Plan<R>, "given">,
  attacker: Fighter<R>,
  weapon: R["weapon"] | undefined,
  target: Fighter<R> | undefined,
  { cover = "none", ...ground }: Ground = {},
): Situation<R> {
  if (!attacker.place) return { ...ground, ...given };
  const read = rules.attack.modifiers?.read(attacker, weapon, target);
  const covered = cover !== "none" && { cover };
  return { ...ground, counted: true, ...covered, ...read, ...given };
}

/** A stored situation is its author's data, so it is checked before it is used. */
export function checkedSituation<R extends FightTypes>(
  { attack }: FightRules<R>,
  stored: unknown,
): Situation<R> {
  return checked(v.object({ ...groundShapes, ...attack.modifiers?.shapes }), stored);
}

/** What the roller gave fills in what a situation doesn't say. */
function inPlan<R extends FightTypes>({ given }: Plan<R>, situation: Ground = {}): Situation<R> {
  return { ...given, ...situation };
}

export function modifiersOf<R extends FightTypes>(
  rules: FightRules<R>,
  plan: Plan<R>,
  situation?: Situation<R>,
): Modifier[] {
  return rules.attack.modifiers?.named(plan.attack, inPlan(plan, situation)) ?? [];
}

/** Makes each roll that a plan needs and `given` lacks. A later roll may depend on an earlier. */
export async function rollPlan<R extends FightTypes>(
  rules: FightRules<R>,
  plan: Plan<R>,
  roll: Roller,
  given: Faces = {},
  situations: Situation<R>[] = plan.met ?? [inPlan(plan)],
): Promise<Faces> {
  const { attack } = plan;
  const faces = { ...given };
  for (;;) {
    const next = rules.attack.dice(attack, faces, situations).find(({ name }) => !faces[name]);
    if (!next) return faces;
    faces[next.name] = await roll(next.formula);
  }
}

/** The event that a plan and its dice make for one target. */
export function resolve<R extends FightTypes>(
  rules: FightRules<R>,
  plan: Plan<R>,
  faces: Faces,
  situation?: Situation<R>,
): R["event"] {
  return rules.attack.resolve(plan.attack, faces, inPlan(plan, situation));
}

/** Every event that a plan could make for one target. Nothing if the dice can't be enumerated. */
export function chances<R extends FightTypes>(
  rules: FightRules<R>,
  plan: Plan<R>,
  target: Fighter<R>,
  situation?: Situation<R>,
): Chances<R> | undefined {
  return rules.attack.chances(plan.attack, target, inPlan(plan, situation));
}

/** The event that takes a plan's cost from the attacker; none if the attack is free. */
export function cost({ cost }: Pick<Plan, "cost">): ({ type: "spend" } & Cost) | undefined {
  return cost && { type: "spend", ...cost };
}

/** A stored plan is its author's data, so it is checked before it is used. */
export function checkedPlan<R extends FightTypes>(rules: FightRules<R>, stored: unknown): Plan<R> {
  const shape = v.object({
    title: phraseShape,
    weapon: v.optional(itemId),
    reach: metres,
    cost: v.optional(costShape),
    warning: v.optional(phraseShape),
    missingSkill: v.optional(v.string()),
    ranged: flag,
    area: v.optional(areaShape),
    mode: v.optional(count),
    given: v.optional(v.unknown()),
    met: v.optional(v.array(v.unknown())),
    attack: v.unknown(),
  });
  const { given, met, attack, ...plan } = checked(shape, stored);
  return {
    ...plan,
    ...(!!given && { given: checkedSituation(rules, given) }),
    ...(met && { met: met.map((one) => checkedSituation(rules, one)) }),
    attack: checked(rules.attack.shape, attack),
  };
}
