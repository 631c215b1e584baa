import * as v from "valibot";
import { markOf } from "../../../engine/marks";
import type { Opposed } from "../../../engine/opposed";
import { phrase } from "../../../engine/phrase";
import { rememberedPair } from "../../../engine/remembered";
import { flag, whole } from "../../../engine/shapes";
import {
  asParts,
  centimetres,
  coverName,
  type Modifier,
  type ModifierRules,
  type Situation,
} from "../../../engine/situation";
import type { AttackPlan } from "./attack";
import { type Cinematic, DICE } from "./types";

/** C15 */
export const DODGING = 3;

/** C19 */
export const MOST_HELPERS = 3;

export const modifierShapes = {
  aim: flag,
  helpers: v.optional(whole(0, 99)),
  /** The target has dodged already in this count. */
  targetDodging: flag,
};

type Own = Situation<Cinematic>;

/** C17 */
export function coverDifficulty({ rangeStep }: AttackPlan, { cover = "none" }: Own): number {
  return rangeStep === undefined ? 0 : { none: 0, light: 10, heavy: 15, full: 20 }[cover];
}

/** C17–C19: those that are added to the roll. An area loses any aim. */
function onTheRoll({ rangeStep, area }: AttackPlan, situation: Own): Modifier[] {
  const { aim, helpers = 0, counted, distance = 0 } = situation;
  const steps =
    counted && rangeStep ? Math.floor(centimetres(distance) / centimetres(rangeStep)) : 0;
  return [
    { label: phrase("fight.aim"), value: aim && rangeStep !== undefined && !area ? 3 : 0 },
    { label: phrase("cinematic.modifier.range"), value: -Math.min(steps, 999) },
    { label: phrase("cinematic.modifier.helpers"), value: Math.min(helpers, MOST_HELPERS) },
  ].filter(({ value }) => value);
}

export const attackTest = rememberedPair((attack: AttackPlan, situation: Own): Opposed => {
  const parts = [...attack.parts, ...asParts(onTheRoll(attack, situation))];
  return { name: "attack", label: phrase("roll.attack"), formula: DICE, parts };
});

export const modifiers: ModifierRules<Cinematic> = {
  shapes: modifierShapes,
  fields: ({ rangeStep, area }) => [
    ...(rangeStep === undefined || area ? [] : [{ field: "aim", label: phrase("fight.aim") }]),
    { field: "targetDodging", label: phrase("cinematic.modifier.targetDodging") },
    { field: "helpers", label: phrase("cinematic.modifier.helpers"), counts: true },
  ],
  read(attacker, _, target) {
    const own: Own = {};
    if (target?.id && markOf(attacker, "aim")?.target === target.id) own.aim = true;
    if (target && markOf(target, "dodging")) own.targetDodging = true;
    return own;
  },
  named(attack, situation) {
    const { cover = "none", targetDodging } = situation;
    const difficulty = coverDifficulty(attack, situation);
    const ofTarget = [
      difficulty > 0 && phrase("cinematic.modifier.cover", { cover: coverName(cover), difficulty }),
      targetDodging && phrase("cinematic.modifier.dodging", { n: DODGING }),
    ].flatMap((label) => (label ? { label, ofTarget: true } : []));
    return [...onTheRoll(attack, situation), ...ofTarget];
  },
};
