import * as v from "valibot";
import {
  amountOption,
  fallHeight,
  FALLING,
  healAction,
  ownedItem,
  plainAction,
  refreshAction,
  rollAmount,
} from "../../data/actions";
import { atHand } from "../../data/party";
import type { Action, TemplateContext } from "../../data/rule-set";
import { publicWords } from "../../data/secrecy";
import { plainCheck } from "../../engine/dice";
import { phrase, refuse, verbatim } from "../../engine/phrase";
import { count, flag, itemId } from "../../engine/shapes";
import type { GrittyCharacter } from "./character";
import {
  helperForm,
  helperOf,
  helperOptions,
  helpersWith,
  HELPING,
  patientList,
  patientOf,
} from "./helpers";
import { GrittyArmor, GrittyDrug } from "./items";
import { action, check, rollNamedSkill } from "./rolls";
import { fallDamage } from "./rules/hit";
import { type Pool, skillResult } from "./rules/skill";
import type { Care, Drug, Hit, Repair } from "./rules/types";

function isHurt({ health, rules, subject, state }: GrittyCharacter): boolean {
  return health.value < health.max || rules.wounds(subject) > 0 || state.conditions.bleeding;
}

/** G24: the amounts are the GM's, so the card opens with the medic's Triggers as HP, or after a failure with nothing. */
const care = action({
  icon: "fa-kit-medical",
  waitsForGM: true,
  takesAction: true,
  options: v.strictObject(helperOptions),
  judge(pool: Pool, faces) {
    const { success, triggers } = skillResult(pool, faces);
    return { hp: triggers, stopsBleeding: success };
  },
  helpers: (patient) => helpersWith(patient, "medical"),
  needed: isHurt,
  form: (patient) => helperForm(patient, "medical"),
  async declare(patient, { helper, difficulty: target, modifier }, roll) {
    const event: Care = { type: "care", hp: 0 };
    if (!helper) return { event };
    const medic = helperOf(patient, helper);
    const use = { attribute: HELPING.medical, target, modifier } as const;
    return {
      event,
      title: phrase("gritty.by", { name: publicWords(medic.parent) }),
      rolled: await rollNamedSkill(medic, "medical", use, roll),
    };
  },
});

function usable(character: GrittyCharacter): GrittyDrug[] {
  return character.itemsOf(GrittyDrug).filter(({ doses }) => doses > 0);
}

function drugForm(character: GrittyCharacter): TemplateContext {
  return {
    drugs: usable(character).map(({ parent: { id, name }, doses }) => ({ id, name, doses })),
  };
}

function doseOf(owner: GrittyCharacter, item: string): { name: string; event: Drug } {
  const drug = ownedItem(owner.itemsOf(GrittyDrug), item);
  const { parent, hp, wounds, reduction, minutes, stopsBleeding } = drug;
  const seconds = minutes * 60;
  const event: Drug = { type: "drug", item, hp, wounds, reduction, seconds, stopsBleeding };
  return { name: parent.name, event };
}

/** G25 */
const drug = action({
  icon: "fa-syringe",
  takesAction: true,
  options: v.strictObject({ item: itemId }),
  offered: (character) => usable(character).length > 0,
  needed: isHurt,
  form: drugForm,
  declare(character, { item }) {
    const { name, event } = doseOf(character, item);
    return { event, title: verbatim(name) };
  },
});

/** G25: the dose leaves the giver when the card is applied. */
const give = action({
  icon: "fa-hand-holding-medical",
  takesAction: true,
  options: v.strictObject({ item: itemId, patient: v.optional(v.string(), "") }),
  offered: (character) => usable(character).length > 0,
  needed: (giver) => atHand(giver).some((other) => other !== giver && isHurt(other)),
  form: (giver) => ({ ...drugForm(giver), patients: patientList(giver) }),
  declare(giver, { item, patient }) {
    const { name, event } = doseOf(giver, item);
    return {
      event: { ...event, given: true },
      title: phrase("gritty.from", { drug: name, name: publicWords(giver.parent) }),
      recipient: patientOf(giver, patient),
    };
  },
});

function damaged(character: GrittyCharacter): GrittyArmor[] {
  const pieces = character.itemsOf(GrittyArmor);
  return pieces.filter((piece) => piece.repairable && piece.resistance < piece.maxResistance);
}

/** G28 */
const repair = action({
  icon: "fa-screwdriver-wrench",
  waitsForGM: true,
  options: v.strictObject({ ...helperOptions, item: itemId, specialist: flag }),
  offered: (character) => damaged(character).length > 0,
  helpers: (owner) => helpersWith(owner, "technical"),
  judge: (pool: Pool, faces) => ({ failed: !skillResult(pool, faces).success }),
  form(owner) {
    const pieces = damaged(owner).map(
      ({ parent: { id, name }, resistance, maxResistance, botched }) => {
        return { id, name, resistance, maxResistance, botched };
      },
    );
    return { ...helperForm(owner, "technical"), pieces };
  },
  async declare(owner, { item, helper, specialist, difficulty: target, modifier }, roll) {
    const piece = ownedItem(owner.itemsOf(GrittyArmor), item);
    const title = verbatim(piece.parent.name);
    const event: Repair = { type: "repair", item, points: piece.maxResistance - piece.resistance };
    if (specialist) return { event: { ...event, specialist }, title };
    if (piece.botched) refuse("specialistOnly", { title });
    const use = { attribute: HELPING.technical, target, modifier } as const;
    const mender = helper ? helperOf(owner, helper) : owner;
    return { event, title, rolled: await rollNamedSkill(mender, "technical", use, roll) };
  },
});

const damage = action({
  icon: "fa-burst",
  harms: true,
  options: v.strictObject({
    formula: amountOption,
    ad: v.optional(count),
    ignoreArmor: flag,
    incendiary: flag,
  }),
  mainOption: "formula",
  shared: true,
  form: () => ({}),
  async declare(_, { formula, incendiary, ...rest }, roll) {
    const { amount, checks } = await rollAmount(formula, roll);
    const event: Hit = { type: "hit", roll: amount, ...rest, ...(incendiary && { incendiary }) };
    return { event, checks };
  },
});

/** G40 */
const fall = action({
  ...FALLING,
  async declare(character, { height: typed }, roll) {
    const height = fallHeight(character, typed);
    const dice = await roll(fallDamage(height));
    const checks = [plainCheck(phrase("fight.fallOf", { height }), dice)];
    return { event: { type: "hit", roll: dice.total, fall: true } satisfies Hit, checks };
  },
});

function turn(
  icon: string,
  condition: "burning" | "resting",
  on: boolean,
): Action<GrittyCharacter> {
  const event = { type: "set", condition, on };
  return plainAction(icon, event, ({ state }) => state.conditions[condition] !== on);
}

export const actions = {
  check,
  heal: healAction<GrittyCharacter>("hp"),
  care,
  drug,
  give,
  rest: {
    ...turn("fa-bed", "resting", true),
    // G27: it does nothing else.
    needed: (character: GrittyCharacter) => character.stats.regeneration > 0 && isHurt(character),
  },
  rise: turn("fa-person-walking", "resting", false),
  ignite: { ...turn("fa-fire", "burning", true), harms: true },
  douse: turn("fa-fire-extinguisher", "burning", false),
  repair,
  downtime: plainAction("fa-mug-hot", { type: "downtime" }),
  refresh: refreshAction<GrittyCharacter>(),
  damage,
  fall,
};
