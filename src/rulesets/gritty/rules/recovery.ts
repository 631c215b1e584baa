import { Breakdown } from "../../../engine/breakdown";
import { refreshed } from "../../../engine/costs";
import { patched } from "../../../engine/patch";
import { type Phrase, phrase } from "../../../engine/phrase";
import type { Outcome } from "../../../engine/rules";
import { botchPatch, isBotched, resistanceOf, withResistance } from "./armor";
import { unhurt, withCondition, withoutWounds, woundsOf } from "./body";
import type { Care, Character, Currency, Drug, Gritty, Repair, State } from "./types";

function restorable({ state, stats }: Character, hp: number): number {
  return Math.min(hp, stats.maxHp - state.hp);
}

/** A replay can find the purse emptier than it was; it then gives what it has (A5). */
function charged(state: State, currency: Currency, price: number): State {
  return patched(state, { purse: { [currency]: Math.max(0, state.purse[currency] - price) } });
}

function shortOf(state: State, currency: Currency, price: number): Phrase | undefined {
  const has = state.purse[currency];
  return price > has ? phrase("gritty.objection.purse", { price, has, currency }) : undefined;
}

/** G24: only what is really healed is paid for. */
export function carePrice(patient: Character, care: Care): Record<Currency, number> {
  const { state, settings } = patient;
  const hp = restorable(patient, care.hp);
  const wounds = woundsOf(state).filter((at) => care.wounds?.[at]).length;
  return {
    c: hp * settings.hpPriceC + wounds * settings.woundPriceC,
    u: hp * settings.hpPriceU + wounds * settings.woundPriceU,
  };
}

export function heal(patient: Character, hp: number): State {
  return { ...patient.state, hp: patient.state.hp + restorable(patient, hp) };
}

/** G24 */
export function giveCare(patient: Character, care: Care): Outcome<Gritty> {
  const breakdown = new Breakdown("gritty.step");
  const price = carePrice(patient, care);
  breakdown.note("G24", "carePrice", price);
  const healed = woundsOf(patient.state).filter((at) => care.wounds?.[at]);
  let state = withoutWounds(heal(patient, care.hp), healed);
  if (care.stopsBleeding ?? true) state = withCondition(state, "bleeding", false);
  return {
    state: care.pay ? charged(state, care.pay, price[care.pay]) : state,
    steps: breakdown.steps,
  };
}

export function careObjection(patient: Character, care: Care): Phrase | undefined {
  return care.pay && shortOf(patient.state, care.pay, carePrice(patient, care)[care.pay]);
}

export function dosesLeft({ state, stats }: Character, item: string): number {
  return [...state.drugs, ...stats.drugs].find(({ id }) => id === item)?.doses ?? 0;
}

export function withoutDose(owner: Character, item: string): State {
  const doses = Math.max(0, dosesLeft(owner, item) - 1);
  return patched(owner.state, { drugs: { [item]: { doses } } });
}

/** G25: each dose has its own clock, and the strongest reduction counts. */
export function takeDrug(patient: Character, drug: Drug): Outcome<Gritty> {
  const breakdown = new Breakdown("gritty.step");
  const { item, reduction, seconds } = drug;
  if (drug.given) breakdown.note("G25", "givenDose");
  else breakdown.note("G25", "dose", { drug: { item } });
  let state = withoutWounds(heal(patient, drug.hp), woundsOf(patient.state).slice(0, drug.wounds));
  if (!drug.given) state = withoutDose({ ...patient, state }, item);
  if (drug.stopsBleeding) state = withCondition(state, "bleeding", false);
  if (reduction && seconds) {
    breakdown.note("G25", "reduction", { reduction, minutes: Math.ceil(seconds / 60) });
    const id = String(1 + Math.max(0, ...state.doses.map((dose) => Number(dose.id) || 0)));
    state = { ...state, doses: [...state.doses, { id, reduction, seconds }] };
  }
  return { state, steps: breakdown.steps };
}

/** G26, G31 */
export function downtime({ state, stats }: Character): Outcome<Gritty> {
  const breakdown = new Breakdown("gritty.step");
  breakdown.note("G26", "downtime");
  const { hp, wounds, conditions, doses } = unhurt(stats.maxHp);
  return {
    state: refreshed({ ...state, hp, wounds, conditions, doses }),
    steps: breakdown.steps,
    restored: ["hp"],
  };
}

/** G28 */
export function repairArmor({ state, stats }: Character, repair: Repair): Outcome<Gritty> {
  const breakdown = new Breakdown("gritty.step");
  const { steps } = breakdown;
  const piece = stats.armor.find(({ id }) => id === repair.item);
  if (!piece) return { state, steps };
  if (repair.failed && !repair.specialist) {
    breakdown.note("G28", "botched", { armor: { item: piece.id } });
    return { state: patched(state, botchPatch(piece, true)), steps };
  }
  const resistance = resistanceOf(piece, state);
  const points = Math.min(repair.points, piece.maxResistance - resistance);
  const price = repairPrice(points, piece.pv);
  if (repair.specialist) breakdown.note("G28", "specialist");
  breakdown.note("G28", "repairPrice", { points, pv: piece.pv, price });
  let after = withResistance(state, piece, resistance + points);
  if (repair.specialist) after = patched(after, botchPatch(piece, false));
  return { state: repair.pay ? charged(after, "c", price) : after, steps };
}

export function repairObjection(owner: Character, repair: Repair): Phrase | undefined {
  const { state, stats } = owner;
  const piece = stats.armor.find(({ id }) => id === repair.item);
  const values = { armor: { item: repair.item } };
  if (!piece?.repairable) return phrase("gritty.objection.notRepairable", values);
  if (!repair.specialist && isBotched(piece, state)) {
    return phrase("gritty.objection.specialistOnly", values);
  }
  const mended = resistanceOf(piece, repairArmor(owner, repair).state) - resistanceOf(piece, state);
  return repair.pay ? shortOf(state, "c", repairPrice(mended, piece.pv)) : undefined;
}

export function repairPrice(points: number, pv: number): number {
  return points * pv * 5;
}
