import * as v from "valibot";
import { type Phrase, phrase } from "../../../engine/phrase";
import { each, flag } from "../../../engine/shapes";
import { isImmobile } from "./body";
import type { GrittySkillData, GrittyWeaponData } from "./fighter";
import { ARMS, type Character, LEGS, LIMBS, type Location } from "./types";

export const limbsOption = v.optional(each(LIMBS, flag));

export function limbsIn(used: Partial<Record<Location, boolean>>): Location[] {
  return LIMBS.filter((limb) => used[limb]);
}

/** G8, G21: the rule that stands against acting, if any. */
export function hindrance(subject: Character, limbs: Location[]): Phrase | undefined {
  if (subject.state.conditions.immobile) return phrase("gritty.warning.immobile");
  return isImmobile(subject) && LEGS.some((leg) => limbs.includes(leg))
    ? phrase("gritty.warning.legs")
    : undefined;
}

/** G6: the arms that hold the weapon or would, and any legs that its skill uses. */
export function limbsUsed(
  { state: { hands, wounds } }: Character,
  weapon?: GrittyWeaponData,
  skill?: GrittySkillData,
): Location[] {
  const holding = ARMS.filter((arm) => weapon?.twoHanded || hands[arm] === weapon?.id);
  const free: Location = wounds.rightArm && !wounds.leftArm ? "leftArm" : "rightArm";
  return [...(holding.length ? holding : [free]), ...LEGS.filter((leg) => skill?.limbs[leg])];
}
