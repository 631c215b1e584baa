import { Breakdown } from "../../../engine/breakdown";
import { withoutMarks } from "../../../engine/marks";
import type { Outcome, Whole } from "../../../engine/rules";
import { centimetres } from "../../../engine/situation";
import { markLethal, markNonLethal } from "./track";
import type { Attack, Boxes, Character, Damage, Fall } from "./types";

type Harm = Attack | Damage | Fall;

/** B7: a firearm's damage is always lethal. B14: a fall's never is. */
export function isLethal(harm: Harm): boolean {
  if (harm.type === "fall") return false;
  return !!harm.lethal || (harm.type === "attack" && harm.kind === "firearm");
}

/** B9. Gives the part of the total that is still lethal. */
function meetArmor(
  { stats }: Character,
  harm: Attack | Damage,
  breakdown: Breakdown<"boxes.step">,
): number {
  if (harm.ignoreArmor) breakdown.armorIgnored();
  else breakdown.stop(stats.absorb, "B9", "absorb", { absorb: stats.absorb });
  if (!isLethal(harm)) return 0;
  const converted = harm.ignoreArmor ? 0 : Math.min(stats.convert, breakdown.total);
  if (converted) breakdown.note("B9", "convert", { converted });
  return breakdown.total - converted;
}

/** B10–B12, for a total of which `lethalPart` is lethal. */
function soakAndMark(
  { state, stats }: Character,
  harm: Harm,
  lethalPart: number,
  breakdown: Breakdown<"boxes.step">,
): Outcome<Boxes> {
  const { soakDice: dice = 0, scale = 1, amount } = harm;
  const soakable = breakdown.total - lethalPart;
  if (soakable > 0) {
    const soak = Math.max(0, stats.endurance + dice);
    breakdown.show(-Math.min(soak, soakable), "B10", "soak", { endurance: stats.endurance, soak });
  }
  breakdown.overrule(harm);
  const damage = breakdown.total;
  // A typed amount is all of the harm's own kind.
  const lethal =
    amount === undefined ? Math.floor(lethalPart * scale) : isLethal(harm) ? amount : 0;
  const nonLethal = damage - lethal;
  if (lethal) breakdown.note("B12", "lethal", { lethal });
  if (nonLethal) breakdown.note("B11", "nonLethal", { nonLethal });
  const marked = markNonLethal(markLethal(state, lethal, stats.boxes), nonLethal, stats.boxes);
  // B18
  const after = damage ? withoutMarks(marked, ["aim"]) : marked;
  return { state: after, steps: breakdown.steps, hit: true, damage };
}

/** Written out, since an event is copied for its dice and again for the target's. */
export function copyAttack(event: Attack): Whole<Attack> {
  const { type, kind, attack, defense, defenseBonus, strength, weapon, dice, lethal } = event;
  const { distance, reach, fullUpClose, ignoresStrength, soakDice, scale, amount, ignoreArmor } =
    event;
  // prettier-ignore
  return {
    type, kind, attack, defense, defenseBonus, strength, weapon, dice, lethal,
    distance, reach, fullUpClose, ignoresStrength, soakDice, scale, amount, ignoreArmor,
  };
}

/** B18: what the attack has to beat. */
export function defenseOf({ defense = 0, defenseBonus = 0 }: Attack): number {
  return defense + defenseBonus;
}

/** B2 */
export function lands(event: Attack, { tiesHit }: Boxes["settings"]): boolean {
  const margin = event.attack - defenseOf(event);
  return margin > 0 || (margin === 0 && tiesHit);
}

/** B3, B6, B7 */
export function attackBonus(event: Attack): number {
  const { attack, kind, strength } = event;
  const margin = Math.max(0, attack - defenseOf(event));
  return kind === "firearm" ? margin : Math.min(margin, strength);
}

/** B4, B7 */
export function addsStrength({
  kind,
  ignoresStrength,
}: Pick<Attack, "kind" | "ignoresStrength">): boolean {
  return kind !== "firearm" || !ignoresStrength;
}

/** B5, B6 */
export function halvesUpClose({
  kind,
  fullUpClose,
}: Pick<Attack, "kind" | "fullUpClose">): boolean {
  return (kind === "melee" || kind === "unarmed") && !fullUpClose;
}

export function takeAttack(target: Character, event: Attack): Outcome<Boxes> {
  const breakdown = new Breakdown("boxes.step", target.terse);
  const { attack, strength, reach, distance = reach } = event;
  const defense = defenseOf(event);
  if (!lands(event, target.settings) && event.amount === undefined) {
    breakdown.note("B2", "dodged", { attack, defense });
    return { state: target.state, steps: breakdown.steps, hit: false, damage: 0 };
  }

  if (addsStrength(event)) breakdown.show(strength, "B4", "strength");
  breakdown.show(event.dice, "B4", "dice");
  const bonus = attackBonus(event);
  const capped = bonus < attack - defense;
  breakdown.show(bonus, "B3", capped ? "cappedBonus" : "bonus", { attack, defense });
  breakdown.add(event.weapon, "B4", "weapon");
  breakdown.floor();

  if (halvesUpClose(event) && distance < reach) {
    const lengths = { distance: centimetres(distance) / 100, reach: centimetres(reach) / 100 };
    breakdown.show(-Math.ceil(breakdown.total / 2), "B5", "tooClose", lengths);
  }
  return soakAndMark(target, event, meetArmor(target, event, breakdown), breakdown);
}

export function takeDamage(target: Character, damage: Damage): Outcome<Boxes> {
  const breakdown = new Breakdown("boxes.step");
  breakdown.show(damage.roll, "B4", "rolled");
  breakdown.floor();
  return soakAndMark(target, damage, meetArmor(target, damage, breakdown), breakdown);
}

/** B14 */
export function fallDice(height: number): number {
  return Math.floor(height / 2);
}

/** B15 */
export function allowsSave(height: number): boolean {
  return height < 6;
}

export function takeFall(target: Character, fall: Fall): Outcome<Boxes> {
  const breakdown = new Breakdown("boxes.step");
  breakdown.show(fall.roll, "B14", "fall", { height: fall.height, dice: fallDice(fall.height) });
  if (fall.saved && allowsSave(fall.height)) {
    const { reflexSave } = target.settings;
    const spared = reflexSave === "negates" ? fall.roll : Math.ceil(fall.roll / 2);
    breakdown.show(-spared, "B15", reflexSave);
  }
  return soakAndMark(target, fall, 0, breakdown);
}
