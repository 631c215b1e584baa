import { markOf } from "../../../engine/marks";
import type { Opposed } from "../../../engine/opposed";
import { phrase } from "../../../engine/phrase";
import { rememberedPair } from "../../../engine/remembered";
import { flag } from "../../../engine/shapes";
import {
  asParts,
  coverName,
  isBeyondHalf,
  type Modifier,
  type ModifierRules,
  type Situation,
} from "../../../engine/situation";
import type { AttackPlan } from "./attack";
import type { Boxes, Kind } from "./types";

export const modifierShapes = { aim: flag, targetGuards: flag };

type Own = Situation<Boxes>;

export function isRanged(kind: Kind): boolean {
  return kind === "ranged" || kind === "firearm";
}

/** B18 */
function onTheAttack({ event: { kind, reach } }: AttackPlan, situation: Own): Modifier[] {
  return [
    { label: phrase("fight.beyondHalf"), value: isBeyondHalf(situation, reach) ? -2 : 0 },
    { label: phrase("fight.aim"), value: situation.aim ? 2 : 0 },
  ].filter(({ value }) => value && isRanged(kind));
}

/** B17, B18. Guarding helps a defence roll, and not a difficulty that stands in for one. */
function onTheDefence({ event }: AttackPlan, { cover = "none", targetGuards }: Own): Modifier[] {
  const covered = isRanged(event.kind) ? { none: 0, light: 1, heavy: 2, full: 4 }[cover] : 0;
  const guarded = targetGuards && event.defense === undefined ? 2 : 0;
  return [
    { label: coverName(cover), value: covered },
    { label: phrase("boxes.modifier.targetGuards"), value: guarded },
  ].flatMap(({ label, value }) =>
    value ? { label: phrase("boxes.onDefense", { label }), value, ofTarget: true } : [],
  );
}

export function defenseBonus(attack: AttackPlan, situation: Own): number {
  return onTheDefence(attack, situation).reduce((all, { value = 0 }) => all + value, 0);
}

export const attackTest = rememberedPair((attack: AttackPlan, situation: Own): Opposed => {
  const parts = [...attack.parts, ...asParts(onTheAttack(attack, situation))];
  return { name: "attack", label: phrase("roll.attack"), formula: attack.attackDice, parts };
});

export const modifiers: ModifierRules<Boxes> = {
  shapes: modifierShapes,
  fields: ({ event }) => [
    ...(isRanged(event.kind) ? [{ field: "aim", label: phrase("fight.aim") }] : []),
    { field: "targetGuards", label: phrase("boxes.modifier.targetGuards") },
  ],
  read(attacker, _, target) {
    const own: Own = {};
    if (target?.id && markOf(attacker, "aim")?.target === target.id) own.aim = true;
    if (target && markOf(target, "defence")) own.targetGuards = true;
    return own;
  },
  named: (attack, situation) => [
    ...onTheAttack(attack, situation),
    ...onTheDefence(attack, situation),
  ],
};
