import type { Outcome } from "../../core/rules";
import { Working } from "../../core/working";
import { bestArmor, currentPv, resistanceOf, withResistance } from "./armor";
import { withConditions, withHp } from "./body";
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

/** G12, up to the armor. */
function addDamage(hit: Hit, working: Working): void {
  const { trigger = "none", strength = 0, bonus = 0, minDamage = 0 } = hit;
  working.show(hit.roll, "G12", "rolled");
  working.add(bonus, "G3", "fireMode");
  const { damage } = TRIGGER_TABLE[trigger];
  if (trigger === "head") working.add(damage, "G9", "headshot");
  else working.add(damage, "G4", "triggers");
  working.add(strengthBonus(strength), "G11", "strength", { strength });
  if (minDamage > 0) {
    working.add(Math.max(0, minDamage - working.total), "G12", "minimum", { minDamage });
  }
  working.floor();
}

function subtractPv(piece: Armor, { state }: Character, working: Working): void {
  const pv = currentPv(piece, state);
  const values = { armor: { item: piece.id }, pv, full: piece.pv };
  if (pv < piece.pv) working.show(-Math.min(pv, working.total), "G14", "wornArmor", values);
  else working.stop(pv, "G12", "armor", values);
}

export function takeHit(target: Character, hit: Hit): Outcome<Gritty> {
  const working = new Working("gritty.step");
  const { steps } = working;
  let { state } = target;
  if (hit.miss && hit.amount === undefined) return { state, steps, hit: false, damage: 0 };

  addDamage(hit, working);
  const piece = hit.ignoreArmor ? undefined : bestArmor(target);
  if (piece) subtractPv(piece, target, working);
  if (hit.ignoreArmor) working.armorIgnored();
  const reduction = Math.max(0, ...state.doses.map((dose) => dose.reduction));
  working.stop(reduction, "G25", "drug");
  working.overrule(hit);
  working.add(Math.min(0, state.hp - working.total), "G12", "overkill", { hp: state.hp });

  const lost = working.total;
  if (lost > 0) {
    state = woundsFrom(target, hit, lost, working);
    state = withConditions(withHp(state, state.hp - lost), { resting: false });
  } else working.note("G12", "negated");

  if (piece && hit.ad && (lost > 0 || target.settings.stoppedHitsWearArmor)) {
    working.note("G13", "wear", { armor: { item: piece.id }, ad: hit.ad });
    state = withResistance(state, piece, resistanceOf(piece, state) - hit.ad);
  }
  return { state, steps, hit: true, damage: lost };
}
