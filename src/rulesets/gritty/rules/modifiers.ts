import * as v from "valibot";
import type { Fighter } from "../../../engine/fighter";
import { markOf } from "../../../engine/marks";
import { type KeyUnder, type Phrase, phrase } from "../../../engine/phrase";
import { rememberedPair } from "../../../engine/remembered";
import { flag, whole } from "../../../engine/shapes";
import {
  asParts,
  coverName,
  inForce,
  isBeyondHalf,
  type Modifier,
  type ModifierField,
  type ModifierRules,
  type Situation,
} from "../../../engine/situation";
import { isImmobile, isStunned } from "./body";
import type { GrittyWeaponData } from "./fighter";
import { coverStops } from "./hit";
import type { AttackPlan } from "./plan";
import { MOST_RANK, type Pool, poolWith } from "./skill";
import type { Gritty } from "./types";

/** G32–G35: what the situation does to an attack's roll. */

const ranks = v.optional(whole(0, MOST_RANK));

export const modifierShapes = {
  blind: flag,
  charge: flag,
  /** Fists, or another natural weapon. */
  natural: flag,
  hitLastRound: flag,
  /** The attacker's own ranks that are held back for defence. */
  held: ranks,
  aim: v.optional(v.strictObject({ successDie: ranks, triggers: ranks })),
  targetFast: flag,
  /** Prone, Stunned or Immobile. */
  targetDown: flag,
  /** The ranks that the target holds, and those of Acrobatics with which they evade. */
  targetDefence: ranks,
  targetEvades: ranks,
};

type Own = Situation<Gritty>;
type Name = KeyUnder<"gritty.modifier">;

/** A modifier, and the part of the roll that it changes. */
interface Effect extends Modifier {
  on: "successDie" | "everyDie" | "bonusTriggers" | "size";
  by: number;
}

function named(name: Name): Phrase {
  return phrase(`gritty.modifier.${name}`);
}

function effect(label: Phrase, on: Effect["on"], by = 0, ofTarget = false): Effect[] {
  const source = { on, by, ...(ofTarget && { ofTarget }) };
  if (!by) return [];
  if (on === "successDie") return [{ label, value: by, ...source }];
  if (on === "everyDie") {
    return [{ label: phrase("gritty.onEveryDie", { label }), value: by, ...source }];
  }
  const key = on === "size" ? "gritty.fewerDice" : "gritty.bonusTriggers";
  return [{ label: phrase(key, { n: Math.abs(by), label }), ...source }];
}

/** G32, G33. Holding and evading don't add up. */
function meleeEffects(situation: Own): Effect[] {
  const { charge, natural, hitLastRound, held = 0, targetFast, targetDown } = situation;
  const { targetDefence = 0, targetEvades = 0 } = situation;
  const evades = 2 * targetEvades > targetDefence;
  const defence = Math.max(targetDefence, 2 * targetEvades);
  return [
    ...effect(named("charge"), "successDie", charge ? -1 : 0),
    ...effect(named("charge"), "bonusTriggers", charge ? 1 : 0),
    ...effect(named("natural"), "successDie", natural ? 1 : 0),
    ...effect(named("hitLastRound"), "successDie", hitLastRound ? 1 : 0, true),
    ...effect(named("held"), "size", -held),
    ...effect(named("targetFast"), "successDie", targetFast ? -1 : 0, true),
    ...effect(named("targetDown"), "successDie", targetDown ? 2 : 0, true),
    ...effect(named(evades ? "targetEvades" : "targetDefence"), "everyDie", -defence, true),
  ];
}

/** G34 */
function blindness(blind?: boolean): Effect[] {
  return effect(named("blind"), "everyDie", blind ? -1 : 0);
}

/** G34, G35 */
function rangedEffects(situation: Own, range: number): Effect[] {
  const { cover = "none", blind, aim, targetFast } = situation;
  const penalty = { none: 0, light: -1, heavy: -2, full: -2 }[cover];
  const doubt = cover === "full" && { warning: phrase("gritty.warning.fullCover") };
  return [
    ...effect(coverName(cover), "successDie", penalty, true).map((one) => ({ ...one, ...doubt })),
    ...effect(named("targetFast"), "successDie", targetFast ? -1 : 0, true),
    ...blindness(blind),
    ...effect(phrase("fight.beyondHalf"), "size", isBeyondHalf(situation, range) ? -1 : 0),
    ...effect(phrase("fight.aim"), "successDie", aim?.successDie),
    ...effect(phrase("fight.aim"), "bonusTriggers", aim?.triggers),
  ];
}

/** G38: a throw meets only firing blind, which is in its pool already. */
function effects({ range, blast }: AttackPlan, situation: Own): Effect[] {
  if (blast) return [];
  return range === undefined ? meleeEffects(situation) : rangedEffects(situation, range);
}

/** G30: the roll against one target. */
export const poolIn = rememberedPair((attack: AttackPlan, situation: Own): Pool => {
  const { pool } = attack;
  const all = effects(attack, situation);
  const on = (part: Effect["on"]): Effect[] => all.filter((one) => one.on === part);
  const total = (part: Effect["on"]): number => on(part).reduce((sum, { by }) => sum + by, 0);
  if (!all.length) return pool;
  return poolWith(pool, {
    size: Math.max(0, pool.size + total("size")),
    cut: total("size") < 0,
    bonusTriggers: (pool.bonusTriggers ?? 0) + total("bonusTriggers"),
    everyDie: [...pool.everyDie, ...asParts(on("everyDie"))],
    successDie: [...pool.successDie, ...asParts(on("successDie"))],
  });
});

function readMelee(
  attacker: Fighter<Gritty>,
  weapon?: GrittyWeaponData,
  target?: Fighter<Gritty>,
): Own {
  const { place } = attacker;
  const own: Own = {};
  // Being fast lasts until the next turn, so only on their own has a move led up to this.
  if (place?.charged || (place?.acting && markOf(attacker, "fast"))) own.charge = true;
  if (weapon?.natural ?? true) own.natural = true;
  const holds = markOf(attacker, "defence");
  if (holds?.target === "hold" && holds.value) own.held = holds.value;
  if (!target) return own;
  if (place?.hitLastRound?.includes(target.id ?? "")) own.hitLastRound = true;
  if (target.state.conditions.prone || isStunned(target) || isImmobile(target))
    own.targetDown = true;
  // G33: neither works while Immobile.
  const defence = markOf(target, "defence");
  if (!defence?.value || isImmobile(target)) return own;
  own[defence.target === "evade" ? "targetEvades" : "targetDefence"] = defence.value;
  return own;
}

function readRanged(
  attacker: Fighter<Gritty>,
  weapon: GrittyWeaponData,
  target?: Fighter<Gritty>,
): Own {
  const own: Own = attacker.place?.blind ? { blind: true } : {};
  const aim = markOf(attacker, "aim");
  if (target && aim && aim.target === target.id && aim.weapon === weapon.id) {
    own.aim = { successDie: aim.value, triggers: 0 };
  }
  return own;
}

function field(name: Name, counts?: boolean): ModifierField {
  return { field: name, label: named(name), counts };
}

export const modifiers: ModifierRules<Gritty> = {
  shapes: modifierShapes,
  fields({ range, blast }) {
    if (blast) return [{ ...field("blind"), early: true }];
    if (range === undefined) {
      const flags = ["charge", "natural", "hitLastRound", "targetFast", "targetDown"] as const;
      const counts = ["targetDefence", "targetEvades", "held"] as const;
      return [...flags.map((name) => field(name)), ...counts.map((name) => field(name, true))];
    }
    return [
      field("targetFast"),
      field("blind"),
      { ...field("aimSuccessDie", true), field: "aim.successDie" },
      { ...field("aimTriggers", true), field: "aim.triggers" },
    ];
  },
  read(attacker, weapon, target) {
    if (weapon?.blast.outer) return inForce({ blind: attacker.place?.blind });
    const own =
      weapon?.kind === "ranged"
        ? readRanged(attacker, weapon, target)
        : readMelee(attacker, weapon, target);
    if (target && markOf(target, "fast")) own.targetFast = true;
    return own;
  },
  named(attack, situation) {
    const { cover = "none", blind } = situation;
    const onTheRoll = attack.blast ? blindness(blind) : effects(attack, situation);
    const all = onTheRoll.map(({ on, by, ...modifier }) => modifier);
    const label = phrase("gritty.offDamage", { label: coverName(cover), n: coverStops(cover) });
    return attack.blast && coverStops(cover) ? [...all, { label, ofTarget: true }] : all;
  },
};
