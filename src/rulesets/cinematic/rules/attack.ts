import * as v from "valibot";
import type { Area } from "../../../engine/area";
import type { AttackRules } from "../../../engine/attack";
import type { Cost } from "../../../engine/costs";
import { partsShape, rollNamed, sum, withModifier } from "../../../engine/dice";
import { addChance, oneDie } from "../../../engine/distribution";
import type { Fighter } from "../../../engine/fighter";
import type { Chances } from "../../../engine/odds";
import { checkOf, opposedTotal } from "../../../engine/opposed";
import { phrase, refuse, verbatim } from "../../../engine/phrase";
import { flag, metres, modifierOption, signed, whole } from "../../../engine/shapes";
import { ifAny, type Situation } from "../../../engine/situation";
import { BRAWL, findSkill } from "../../../engine/skills";
import { WEAPON } from "./fighter";
import { withFortune } from "./fortune";
import { attackTest, coverDifficulty, DODGING, modifiers, modifierShapes } from "./modifiers";
import { type Attack, type Cinematic, DAMAGE_TYPES, DICE } from "./types";

const FISTS = { ...WEAPON, skill: BRAWL };

/** C18 */
const AUTOFIRE_ROUNDS = 10;
const AREA_SHOTS = 3;

const options = v.strictObject({
  modifier: modifierOption,
  /** C18, for a weapon that can. */
  autofire: flag,
  /** What real dice gave, the second taken from the first. */
  dice: v.optional(whole(-99, 99)),
  /** Both real dice began with a 6. */
  critical: flag,
  ...modifierShapes,
});

const shape = v.object({
  /** The skill, and any modifier. */
  parts: partsShape,
  damage: signed,
  damageType: v.picklist(DAMAGE_TYPES),
  critical: flag,
  /** None in melee. */
  rangeStep: v.optional(metres),
  area: flag,
});

export type AttackOptions = v.InferOutput<typeof options>;
export type AttackPlan = v.InferOutput<typeof shape>;

function attackEvent(
  planned: AttackPlan,
  situation: Situation<Cinematic>,
  { total, critical, dodging = 0 }: Pick<Attack, "total" | "critical" | "dodging">,
): Attack {
  const { damage, damageType } = planned;
  const cover = coverDifficulty(planned, situation);
  return {
    type: "attack",
    total,
    damage,
    damageType,
    critical: ifAny(critical),
    dodging: ifAny(dodging),
    cover: ifAny(cover),
  };
}

/** C18: an area takes all the attacker's shots. */
function areaCost({ place }: Fighter<Cinematic>): Cost {
  if (place?.shots === undefined) return {};
  if (place.shots < AREA_SHOTS) refuse("noShots", { has: place.shots, needs: AREA_SHOTS });
  return { shots: place.shots };
}

/** C1, C2, C18 */
export const attack: AttackRules<Cinematic> = {
  options,
  shape,
  modifiers,
  plan(attacker, weapon, { modifier, critical, autofire: asked }) {
    const { stats, traits } = attacker;
    const { melee, damageType, skill: wanted, rangeStep, blast, ...arm } = weapon ?? FISTS;
    if (asked && !arm.autofire) refuse("noFireMode");
    const autofire = arm.autofire && !blast && (asked ?? arm.mode === 1);
    const skill = findSkill(traits.skills, wanted);
    // Someone who lacks the weapon's skill rolls their Reflexes.
    const rolled = skill
      ? { label: verbatim(skill.name), value: skill.rank }
      : { label: phrase("cinematic.attribute.reflexes"), value: stats.reflexes };
    const damage = arm.damage + (melee ? stats.body : 0);
    const across = autofire ? stats.reflexes : Math.max(0, damage);
    const area: Area | undefined =
      blast || autofire
        ? { radius: across / 2, separate: true, sparesAttacker: autofire }
        : undefined;
    const ranged = !melee || !!area;
    return {
      attack: {
        parts: withModifier([rolled], modifier),
        damage,
        damageType,
        rangeStep: ranged ? rangeStep : undefined,
        critical: ifAny(critical),
        area: ifAny(!!area),
      },
      ...(ranged && { ranged }),
      ...(area && { area, cost: areaCost(attacker) }),
      ...(arm.autofire && { mode: Number(autofire) }),
      ...(weapon &&
        autofire && {
          rounds: AUTOFIRE_ROUNDS,
          title: phrase("cinematic.onAutofire", { weapon: weapon.name }),
        }),
      ...(!skill && weapon?.skill && { missingSkill: weapon.skill }),
    };
  },
  realDice: () => [
    { name: "attack", option: "dice", label: phrase("realDice.attack"), formula: DICE },
  ],
  dice: () => [{ name: "attack", formula: DICE }],
  resolve(planned, faces, situation) {
    const dice = rollNamed(faces, "attack");
    const sixes = dice.faces.length === 2 && dice.faces.every((die) => die[0] === 6);
    const dodges = situation.targetDodging || faces.dodge;
    return attackEvent(planned, situation, {
      total: opposedTotal(withFortune(attackTest(planned, situation), faces), faces),
      critical: sixes || planned.critical,
      dodging: dodges ? DODGING + (faces.dodgeFortune?.total ?? 0) : 0,
    });
  },
  chances(planned, _, situation) {
    const die = oneDie(6, true);
    const [plain, sixes] = [new Map<number, number>(), new Map<number, number>()];
    for (const [a, p] of die) {
      for (const [b, q] of die) addChance(a > 6 && b > 6 ? sixes : plain, a - b, p * q);
    }
    const added = sum(attackTest(planned, situation).parts);
    const dodging = situation.targetDodging ? DODGING : 0;
    return [plain, sixes].flatMap((totals): Chances<Cinematic> => {
      const critical = totals === sixes;
      return [...totals].map(([dice, p]) => [
        attackEvent(planned, situation, { total: added + dice, critical, dodging }),
        p,
      ]);
    });
  },
  explain: (planned, faces, situation) => ({
    checks: [checkOf(withFortune(attackTest(planned, situation), faces), faces)],
    ...(planned.critical && { verdict: phrase("cinematic.typedSixes") }),
  }),
};
