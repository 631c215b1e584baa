import { conditionName } from "../../../engine/changes";
import { type Part, sum } from "../../../engine/dice";
import { phrase, type Phrase } from "../../../engine/phrase";
import { isCritical, isImmobile, isStunned, locationName, woundsOf } from "./body";
import { type Attribute, type Character, type Location } from "./types";

export type Attributes = Record<Attribute, number>;

/** G23 */
const CRITICAL_LOSS: Partial<Attributes> = { str: 2, dex: 2, conc: 1, cool: 1 };

/** A6: the value to roll with. The stored one never moves. */
export function currentAttribute(character: Character, base: Attributes, name: Attribute): number {
  const loss = isCritical(character) ? (CRITICAL_LOSS[name] ?? 0) : 0;
  return Math.max(0, base[name] - loss);
}

/** An attribute as a roll itemises it: the base value, then whatever lowers it. */
export function attributeParts(character: Character, base: Attributes, name: Attribute): Part[] {
  const parts = [{ label: phrase(`gritty.attribute.${name}`), value: base[name] }];
  const value = currentAttribute(character, base, name) - sum(parts);
  return value ? [...parts, { label: conditionName("critical"), value }] : parts;
}

/** G3, G22: what is added to the d10. */
export function initiativeBonus(character: Character, base: Attributes): number {
  if (isStunned(character)) return 0;
  return currentAttribute(character, base, "dex") + currentAttribute(character, base, "conc");
}

export interface Speed {
  metres: number;
  /** Why it is less than Rushing. */
  reason?: Phrase;
}

/** G7, G8, G21–G23: the fastest that the character may go. The lowest limit wins. */
export function fastestSpeed(character: Character, closing: number, rushing: number): Speed {
  const { leftLeg, rightLeg } = character.state.wounds;
  let speed: Speed = { metres: rushing, reason: undefined };
  const limit = (metres: number, reason: Phrase): void => {
    if (metres < speed.metres) speed = { metres, reason };
  };
  if (isImmobile(character)) limit(0, conditionName("immobile"));
  if (leftLeg || rightLeg)
    limit(Math.ceil(closing / 2), woundName(leftLeg ? "leftLeg" : "rightLeg"));
  if (isStunned(character)) limit(closing, conditionName("stunned"));
  if (isCritical(character)) limit(closing, conditionName("critical"));
  return speed;
}

export function woundName(location: Location): Phrase {
  return phrase("gritty.woundOn", { location: locationName(location) });
}

/** What harm does to a roll: to every die, to the Success Die alone, and to the Skill Dice alone. */
export interface Penalties {
  everyDie: Part[];
  successDie: Part[];
  skillDice: Part[];
}

export function penalties(
  character: Character,
  attribute: Attribute,
  limbs: Location[],
): Penalties {
  const { state, settings } = character;
  const wounds = woundsOf(state).length;
  const physical = attribute === "str" || attribute === "dex";
  const dulled = [state.conditions.prone && "prone", isStunned(character) && "stunned"] as const;
  return {
    // G16
    everyDie:
      settings.woundPenalty && wounds ? [{ label: phrase("gritty.wounds"), value: -wounds }] : [],
    // G6, G7
    successDie: limbs
      .filter((limb) => physical && state.wounds[limb])
      .map((limb) => ({ label: woundName(limb), value: -2 })),
    // G22
    skillDice: dulled.flatMap((id) => (id ? [{ label: conditionName(id), value: -1 }] : [])),
  };
}
