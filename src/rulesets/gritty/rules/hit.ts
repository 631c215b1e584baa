import { Breakdown } from "../../../engine/breakdown";
import { withoutMarks } from "../../../engine/marks";
import type { Outcome } from "../../../engine/rules";
import { type Cover, coverName } from "../../../engine/situation";
import { bestArmor, currentPv, resistanceOf, withResistance } from "./armor";
import { withCondition, withHp } from "./body";
import type { Armor, Character, Gritty, Hit, Trigger } from "./types";
import { woundsFrom } from "./wounds";

/** G4, G9: how many Triggers each result takes, and the damage that it adds. */
export const TRIGGER_TABLE: Record<Trigger, { cost: number; damage: number }> = {
  none: { cost: 0, damage: 0 },
  "+1": { cost: 1, damage: 1 },
  "+2": { cost: 2, damage: 2 },
  arm: { cost: 2, damage: 0 },
  "+4": { cost: 3, damage: 4 },
  leg: { cost: 3, damage: 0 },
  head: { cost: 4, damage: 6 },
};

/** G11 */
function strengthBonus(strength: number): number {
  if (strength >= 7) return 4;
  return Math.max(0, strength - 4);
}

/** G39 */
export function coverStops(cover: Cover): number {
  return { none: 0, light: 2, heavy: 4, full: 4 }[cover];
}

/** G40: the formula of a fall's damage. */
export function fallDamage(height: number): string {
  const dice = Math.floor(height / 3);
  return dice ? `${dice}d10` : "0";
}

/** G12, up to the armor. */
function addDamage(hit: Hit, breakdown: Breakdown<"gritty.step">): void {
  const { trigger = "none", strength = 0, bonus = 0, minDamage = 0, cover = "none" } = hit;
  breakdown.show(hit.roll, hit.fall ? "G40" : "G12", "rolled");
  breakdown.add(bonus, "G3", "fireMode");
  breakdown.add(hit.ammo ?? 0, "G37", "ammo");
  breakdown.add(hit.inner ? 2 : 0, "G39", "inner");
  const { damage } = TRIGGER_TABLE[trigger];
  if (trigger === "head") breakdown.add(damage, "G9", "headshot");
  else breakdown.add(damage, "G4", "triggers");
  breakdown.add(strengthBonus(strength), "G11", "strength", { strength });
  if (minDamage > 0) {
    breakdown.add(Math.max(0, minDamage - breakdown.total), "G12", "minimum", { minDamage });
  }
  breakdown.floor();
  if (cover === "none") return;
  breakdown.stop(coverStops(cover), "G39", "cover", { cover: coverName(cover) });
}

export function damageBeforeArmor(hit: Hit): number {
  const breakdown = new Breakdown("gritty.step");
  addDamage(hit, breakdown);
  return breakdown.total;
}

function subtractPv(
  piece: Armor,
  { state }: Character,
  { pierce = 0 }: Hit,
  breakdown: Breakdown<"gritty.step">,
): void {
  const pv = currentPv(piece, state);
  const values = { armor: { item: piece.id }, pv, full: piece.pv };
  if (pierce && pv) {
    const stopped = Math.min(Math.max(0, pv - pierce), breakdown.total);
    breakdown.show(-stopped, "G37", "pierced", { ...values, pierce });
  } else if (pv < piece.pv)
    breakdown.show(-Math.min(pv, breakdown.total), "G14", "wornArmor", values);
  else breakdown.stop(pv, "G12", "armor", values);
}

export function takeHit(target: Character, hit: Hit): Outcome<Gritty> {
  const breakdown = new Breakdown("gritty.step", target.terse);
  const { steps } = breakdown;
  let { state } = target;
  if (hit.miss && hit.amount === undefined) return { state, steps, hit: false, damage: 0 };

  addDamage(hit, breakdown);
  const piece = hit.ignoreArmor || hit.fall ? undefined : bestArmor(target);
  if (piece) subtractPv(piece, target, hit, breakdown);
  if (hit.ignoreArmor) breakdown.armorIgnored();
  const reduction = state.doses.reduce((most, dose) => Math.max(most, dose.reduction), 0);
  breakdown.stop(reduction, "G25", "drug");
  breakdown.overrule(hit);
  breakdown.add(Math.min(0, state.hp - breakdown.total), "G12", "overkill", { hp: state.hp });

  const lost = breakdown.total;
  if (lost > 0) {
    state = woundsFrom(target, hit, lost, breakdown);
    state = withHp(state, state.hp - lost);
    if (state.conditions.resting) state = withCondition(state, "resting", false);
    // G35
    state = withoutMarks(state, ["aim"]);
    if (hit.fall) {
      breakdown.note("G40", "falls");
      state = withCondition(state, "prone", true);
    }
  } else breakdown.note("G12", "negated");

  if (hit.incendiary) {
    breakdown.note("G40", "incendiary");
    state = withCondition(state, "burning", true);
  }

  if (piece && hit.ad && (lost > 0 || target.settings.stoppedHitsWearArmor)) {
    breakdown.note("G13", "wear", { armor: { item: piece.id }, ad: hit.ad });
    state = withResistance(state, piece, resistanceOf(piece, state) - hit.ad);
  }
  return { state, steps, hit: true, damage: lost };
}
