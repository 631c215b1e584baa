import { unspent } from "../../../engine/costs";
import { type Phrase, phrase } from "../../../engine/phrase";
import type { Terse, Whole } from "../../../engine/rules";
import { allOf } from "../../../engine/source";
import { type Character, CONDITIONS, type Location, LOCATIONS, type State } from "./types";

export function unhurt(hp: number): State {
  return {
    hp,
    wounds: allOf(LOCATIONS, false),
    conditions: allOf(CONDITIONS, false),
    hands: { leftArm: "", rightArm: "" },
    purse: { c: 0, u: 0 },
    armor: [],
    botched: [],
    mended: [],
    drugs: [],
    doses: [],
    ...unspent(),
  };
}

export function copy(state: State & Terse): State {
  if (!state.terse) return { ...state };
  const { hp, wounds, conditions, hands, purse, armor, botched, mended, drugs, doses } = state;
  const { magazines, spares, loaded, spent, marks } = state;
  // prettier-ignore
  const whole: Whole<State & Terse> = {
    hp, wounds, conditions, hands, purse, armor, botched, mended, drugs, doses,
    magazines, spares, loaded, spent, marks, terse: true,
  };
  return whole;
}

export function locationName(location: Location): Phrase {
  return phrase(`gritty.location.${location}`);
}

export function woundsOf({ wounds }: State): Location[] {
  return LOCATIONS.filter((location) => wounds[location]);
}

export function withoutWounds(state: State, healed: Location[]): State {
  return healed.length ? { ...state, wounds: { ...state.wounds, ...allOf(healed, false) } } : state;
}

/** A5 */
export function withHp(state: State, hp: number): State {
  const next = copy(state);
  next.hp = Math.max(0, hp);
  return next;
}

export function withCondition(state: State, name: keyof State["conditions"], on: boolean): State {
  const next = copy(state);
  if (state.conditions[name] === on) return next;
  next.conditions = { ...state.conditions };
  next.conditions[name] = on;
  return next;
}

/** G16: every new wound starts Bleeding. */
export function wounded(state: State, location: Location): State {
  const next = withCondition(state, "bleeding", true);
  next.wounds = { ...state.wounds };
  next.wounds[location] = true;
  return next;
}

/** G17 */
export function killed({ state }: Character): boolean {
  return state.hp <= 0 || (state.wounds.head && woundsOf(state).length === LOCATIONS.length);
}

/** G23 */
export const CRITICAL_BELOW = 6;

export function isCritical({ state, stats }: Character): boolean {
  return state.hp < CRITICAL_BELOW && state.hp < stats.maxHp;
}

/** G9, G22 */
export function isStunned({ state }: Character): boolean {
  return state.conditions.stunned || state.wounds.head;
}

/** G8, G21 */
export function isImmobile({ state }: Character): boolean {
  return state.conditions.immobile || (state.wounds.leftLeg && state.wounds.rightLeg);
}
