import * as v from "valibot";
import { type AttackRules, UNARMED_REACH } from "../../../engine/attack";
import { net, opposedCheck, partsShape, rollNamed, sum, withModifier } from "../../../engine/dice";
import { addChance, certain, combine, distribution } from "../../../engine/distribution";
import type { Chances } from "../../../engine/odds";
import { checkOf, opposedTotal } from "../../../engine/opposed";
import { phrase } from "../../../engine/phrase";
import { rememberedPair } from "../../../engine/remembered";
import { FARTHEST, modifierOption, whole } from "../../../engine/shapes";
import type { Situation } from "../../../engine/situation";
import { BRAWL, findSkill } from "../../../engine/skills";
import { defenceParts } from "./defence";
import { attackBonus, copyAttack, isLethal, lands } from "./harm";
import { attackTest, defenseBonus, isRanged, modifiers, modifierShapes } from "./modifiers";
import { checkDice, damageDice, fullDice, partsFor } from "./rolls";
import { type Attack, attackShape, type Boxes } from "./types";

/** B1, B4 */
const FISTS = { kind: "unarmed", damage: 0, range: UNARMED_REACH, skill: BRAWL } as const;

const small = v.optional(whole(-99, 99));

const options = v.strictObject({
  modifier: modifierOption,
  /** B2: in place of the defender's roll. */
  difficulty: small,
  /** What real dice gave, the second taken from the first. */
  dice: small,
  damage: small,
  ...modifierShapes,
});

const shape = v.object({
  /** Attribute, skill and any modifier. */
  parts: partsShape,
  attackDice: v.string(),
  damageDice: v.string(),
  /** All of the event that is known before the dice. */
  event: v.omit(attackShape, ["attack", "dice"]),
});

export type AttackOptions = v.InferOutput<typeof options>;
export type AttackPlan = v.InferOutput<typeof shape>;

/** B5, B17, B18: the event before its dice. */
const eventIn = rememberedPair((planned: AttackPlan, situation: Situation<Boxes>): Attack => {
  const [{ distance }, bonus] = [situation, defenseBonus(planned, situation)];
  return copyAttack({
    ...planned.event,
    ...(distance !== undefined && { distance: Math.min(distance, FARTHEST) }),
    ...(bonus > 0 && { defenseBonus: bonus }),
    attack: 0,
    dice: 0,
  });
});

const chances: AttackRules<Boxes>["chances"] = (planned, target, situation) => {
  const { defenseBonus: bonus = 0, ...event } = eventIn(planned, situation);
  const base = { ...event, defense: 0, soakDice: 0 };
  const { defense: difficulty } = planned.event;
  const { age } = target.traits;
  const soaks = !isLethal(base) || target.stats.convert > 0;
  const [toHit, dodge, damage, soak] = [
    distribution(`${planned.attackDice} + ${sum(attackTest(planned, situation).parts) - bonus}`),
    difficulty === undefined
      ? distribution(`${fullDice(age)} + ${sum(defenceParts(target.traits))}`)
      : certain(difficulty),
    distribution(planned.damageDice),
    soaks ? distribution(checkDice(age)) : certain(0),
  ];
  if (!toHit || !dodge || !damage || !soak) return undefined;

  // The bonus and the damage dice are only ever added, so each sum is tried once, as a bare win.
  const bonuses = new Map<number, number>();
  let miss = 0;
  for (const [margin, p] of combine(toHit, dodge, (a, b) => a - b)) {
    const attempt = { ...base, attack: margin };
    if (lands(attempt, target.settings)) addChance(bonuses, attackBonus(attempt), p);
    else miss += p;
  }
  const win = { ...base, attack: 1 };
  const events: Chances<Boxes> = [[{ ...base, attack: -1 }, miss]];
  for (const [total, p] of combine(bonuses, damage, (a, b) => a + b)) {
    const dice = total - attackBonus(win);
    for (const [soakDice, q] of soak) events.push([{ ...win, dice, soakDice }, p * q]);
  }
  return events;
};

export const attack: AttackRules<Boxes> = {
  options,
  shape,
  modifiers,
  plan({ traits, settings }, weapon, { modifier, difficulty }) {
    const { attributes, age, fullUpClose, skills } = traits;
    const { kind, damage, range: reach, skill: wanted } = weapon ?? FISTS;
    const skill = findSkill(skills, wanted);
    return {
      attack: {
        parts: withModifier(partsFor(traits, skill), modifier),
        attackDice: fullDice(age),
        damageDice: damageDice(age, kind, settings),
        event: {
          type: "attack",
          kind,
          strength: attributes.strength,
          weapon: damage,
          reach,
          ...(difficulty !== undefined && { defense: difficulty }),
          ...(weapon?.lethal && { lethal: true }),
          ...(weapon?.ignoresStrength && { ignoresStrength: true }),
          ...((fullUpClose || weapon?.fullUpClose) && { fullUpClose: true }),
        },
      },
      ...(isRanged(kind) && { ranged: true }),
      ...(!skill && weapon?.skill && { missingSkill: weapon.skill }),
    };
  },
  realDice: ({ attackDice, damageDice }) => [
    { name: "attack", option: "dice", label: phrase("realDice.attack"), formula: attackDice },
    { name: "damage", option: "damage", label: phrase("boxes.damageDice"), formula: damageDice },
  ],
  dice: (planned) => [
    { name: "attack", formula: planned.attackDice },
    { name: "damage", formula: planned.damageDice },
  ],
  resolve(planned, faces, situation) {
    const event = copyAttack(eventIn(planned, situation));
    event.attack = opposedTotal(attackTest(planned, situation), faces);
    event.dice = net(rollNamed(faces, "damage"));
    return event;
  },
  chances,
  explain: (planned, faces, situation) => ({
    checks: [
      checkOf(attackTest(planned, situation), faces),
      opposedCheck(phrase("boxes.damageDice"), rollNamed(faces, "damage"), []),
    ],
  }),
};
