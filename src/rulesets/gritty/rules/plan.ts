import * as v from "valibot";
import type { AttackRules } from "../../../engine/attack";
import type { Cost } from "../../../engine/costs";
import type { Fighter } from "../../../engine/fighter";
import { resolveFormula } from "../../../engine/formula";
import { loadedIn } from "../../../engine/magazines";
import { type Phrase, phrase, refuse, verbatim } from "../../../engine/phrase";
import { count, metres, modifierOption, signed, whole } from "../../../engine/shapes";
import { ifAny } from "../../../engine/situation";
import { committedMark, defenceMark, dropsHold, fastMark } from "./acts";
import {
  type FireMode,
  type GrittyAmmoData,
  type GrittyWeaponData,
  skillFor,
  WEAPON,
} from "./fighter";
import { hindrance, limbsIn, limbsOption, limbsUsed } from "./limbs";
import { modifierShapes } from "./modifiers";
import { currentAttribute } from "./penalties";
import { ATTACK_TARGET, MOST_RANK, part, type Pool, poolShape, poolWith, skillPool } from "./skill";
import { ATTRIBUTES, type Gritty, hitShape } from "./types";

/** G3 */
const FISTS = { ...WEAPON, damage: "@str - 2" };

/** G38, in metres. */
export const SCATTER = { near: 5, far: 10 };

function throwingRange(strength: number): number {
  return Math.min(40, 15 + 5 * strength);
}

const d10 = whole(1, 10);

/** The faces of real Skill Dice: a list, or text such as "8 3 10". */
const skillDice = v.pipe(
  v.union([v.string(), v.array(v.number())]),
  v.transform((faces) =>
    Array.isArray(faces) ? faces : (faces.match(/[^\s,;]+/g) ?? []).map(Number),
  ),
  v.array(d10),
  v.maxLength(MOST_RANK + 1),
);

export const attackOptions = v.strictObject({
  modifier: modifierOption,
  successModifier: modifierOption,
  /** G31: points that are added to the Success Die. */
  luck: v.optional(whole(0, 99)),
  /** The place of a fire mode in the weapon's list. */
  mode: v.optional(count),
  limbs: limbsOption,
  successDie: v.optional(d10),
  skillDice: v.optional(skillDice),
  damage: v.optional(signed),
  ...modifierShapes,
});

export type AttackOptions = v.InferOutput<typeof attackOptions>;

export const planShape = v.object({
  pool: poolShape,
  /** The damage formula, with no `@names` left in it. */
  damage: v.string(),
  /** What the weapon and the attacker add to each hit. */
  hit: v.pick(hitShape, ["ad", "minDamage", "strength", "bonus", "ammo", "pierce", "incendiary"]),
  /** None in melee. */
  range: v.optional(metres),
  blast: v.optional(v.object({ inner: metres })),
});

export type AttackPlan = v.InferOutput<typeof planShape>;

function titleOf({ name }: GrittyWeaponData, mode?: FireMode, ammo?: GrittyAmmoData): Phrase {
  const fired = mode?.name
    ? phrase("gritty.inMode", { weapon: name, mode: mode.name })
    : verbatim(name);
  return ammo ? phrase("gritty.withAmmo", { weapon: fired, ammo: ammo.name }) : fired;
}

/** G31, G36, G38: what the weapon and the roller add to a skill's roll. */
function armed(pool: Pool, options: AttackOptions, mode?: FireMode, blind?: boolean): Pool {
  const { successModifier, luck } = options;
  const { triggers = 0, reroll = "none" } = mode ?? {};
  return {
    ...pool,
    everyDie: [...pool.everyDie, ...part("gritty.modifier.blind", blind ? -1 : 0)],
    successDie: [
      ...pool.successDie,
      ...part("roll.modifier", successModifier),
      ...part("gritty.luck", luck),
    ],
    ...(triggers > 0 && { bonusTriggers: triggers }),
    ...(reroll !== "none" && { reroll }),
    ...(!!luck && { lucky: true }),
  };
}

/** G29, G31, G33: beside the rounds and the action. */
function costOf(attacker: Fighter<Gritty>, melee: boolean, options: AttackOptions): Cost {
  const { place } = attacker;
  const { luck, charge, held } = options;
  const points = luck ? { points: luck } : {};
  if (!place) return points;
  const marks = [
    committedMark(place),
    melee && charge && fastMark(place),
    melee && held && defenceMark(place, "hold", held),
  ].filter((mark) => !!mark);
  return { ...points, marks, ...((!melee || held === 0) && dropsHold(attacker)) };
}

export const plan: AttackRules<Gritty>["plan"] = (attacker, weapon, options) => {
  const { attributes, ammo: kinds } = attacker.traits;
  const { kind, damage, ad, minDamage, modes, range, blast, incendiary } = weapon ?? FISTS;
  if (options.mode && !modes[options.mode]) refuse("noFireMode");
  const modeAt = options.mode ?? (weapon && modes[weapon.mode] ? weapon.mode : 0);
  const mode = modes[modeAt];
  const ammo = weapon && kinds.find(({ id }) => id === loadedIn(attacker, weapon.id));
  const explodes = blast.outer > 0;
  const melee = kind === "melee" && !explodes;
  const skill = skillFor(attacker, weapon);
  const skillName = skill?.name ?? (weapon && (weapon.skill || weapon.name));
  const limbs = options.limbs ? limbsIn(options.limbs) : limbsUsed(attacker, weapon, skill);
  const warning = hindrance(attacker, limbs);
  const current = Object.fromEntries(
    ATTRIBUTES.map((name) => [name, currentAttribute(attacker, attributes, name)]),
  );
  const bare = skillPool(attacker, attributes, {
    label: skillName ? verbatim(skillName) : phrase("gritty.skill.brawl"),
    attribute: melee || explodes ? "str" : "dex",
    rank: skill?.rank ?? 0,
    limbs,
    target: ATTACK_TARGET,
    modifier: options.modifier,
    successModifier: mode?.successDie,
  });
  const pool = armed(bare, options, mode, explodes && (options.blind ?? attacker.place?.blind));
  const hit = {
    // G37
    ad: ifAny(Math.max(0, ad + (ammo?.ad ?? 0))),
    minDamage: ifAny(minDamage),
    bonus: ifAny(mode?.damage),
    ammo: ifAny(ammo?.damage),
    pierce: ifAny(ammo?.pierce),
    incendiary: ifAny(incendiary || ammo?.incendiary),
    strength: melee ? current.str : undefined,
  };
  const attack = {
    pool: poolWith(pool, { thrown: ifAny(explodes) }),
    damage: resolveFormula(damage, current),
    hit,
    range: melee || explodes ? undefined : range,
    blast: explodes ? { inner: blast.inner } : undefined,
  };
  const planned = {
    rounds: mode?.rounds,
    cost: costOf(attacker, melee, options),
    ...(weapon && { title: titleOf(weapon, mode, ammo) }),
    ...(modes.length > 1 && { mode: modeAt }),
    ...(warning && { warning }),
    ...(!skill && weapon?.skill && { missingSkill: weapon.skill }),
  };
  if (melee) return { ...planned, attack };
  if (!explodes) return { ...planned, ranged: true, attack };
  return {
    ...planned,
    ranged: true,
    reach: throwingRange(current.str ?? 0),
    area: { radius: blast.outer, inner: blast.inner, scatters: Object.values(SCATTER) },
    attack,
  };
};
