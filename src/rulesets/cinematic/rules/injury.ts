import { Breakdown } from "../../../engine/breakdown";
import { type Phrase, phrase } from "../../../engine/phrase";
import type { Outcome, Terse, Whole } from "../../../engine/rules";
import {
  type Attack,
  type Character,
  type Cinematic,
  INJURIES,
  type Injury,
  type State,
} from "./types";

export function injuryName(injury: Injury): Phrase {
  return phrase(`cinematic.injury.${injury}`);
}

export function copy(state: State & Terse): State {
  if (!state.terse) return { ...state };
  const { hits, wounds, injury, note, conditions, magazines, spares, loaded, spent, marks } = state;
  // prettier-ignore
  const whole: Whole<State & Terse> = {
    hits, wounds, injury, note, conditions, magazines, spares, loaded, spent, marks, terse: true,
  };
  return whole;
}

export function withConditions(state: State, set: Partial<State["conditions"]>): State {
  const next = copy(state);
  next.conditions = { ...state.conditions, ...set };
  return next;
}

/** C8 */
export function isDown({ state }: Character): boolean {
  return state.hits === 0 || state.conditions.unconscious;
}

/** C2, C4 */
function resist(
  { stats }: Character,
  attack: Attack,
  breakdown: Breakdown<"cinematic.step">,
): void {
  const { damageType = "impact", ignoreArmor } = attack;
  const { body, mind, reflexes, armor } = stats;
  const values = {
    type: phrase(`cinematic.damageType.${damageType}`),
    body,
    mind,
    reflexes,
    armor,
  };
  if (damageType === "concussion") breakdown.stop(reflexes, "C4", "reflexes", values);
  else if (damageType === "psychic") breakdown.stop(mind, "C4", "mind", values);
  else if (damageType === "biological" || ignoreArmor) {
    breakdown.stop(body, "C4", "body", values);
  } else breakdown.stop(body + armor, "C2", "toughness", values);
  if (ignoreArmor) breakdown.armorIgnored();
}

/** C8, C10 */
function readInjuryTable(
  state: State,
  points: number,
  breakdown: Breakdown<"cinematic.step">,
): State {
  const row = Math.min(5, 1 + Math.floor(points / 5));
  const result = INJURIES[row] ?? "maimed";
  breakdown.note("C8", "table", { wounds: row, points, injury: injuryName(result) });
  const injury = row > INJURIES.indexOf(state.injury) ? result : state.injury;
  const bleeding = state.conditions.bleeding || row >= INJURIES.indexOf("lethal");
  const hurt = withConditions(state, { unconscious: true, bleeding });
  hurt.wounds += row;
  hurt.injury = injury;
  return hurt;
}

/** C20 */
export function fallEvent(height: number): Attack {
  return { type: "attack", damage: Math.floor(height), damageType: "concussion" };
}

/** C15, C17: it stands for Dodge in C1. */
export function difficultyOf(
  { stats }: Character,
  { dodging = 0, cover = 0 }: Pick<Attack, "dodging" | "cover">,
): number {
  return Math.max(stats.dodge + dodging, cover);
}

export function takeAttack(target: Character, attack: Attack): Outcome<Cinematic> {
  const breakdown = new Breakdown("cinematic.step", target.terse);
  const { steps } = breakdown;
  const { body, immune } = target.stats;
  const dodge = difficultyOf(target, attack);
  const covered = dodge > difficultyOf(target, { dodging: attack.dodging });
  let { state } = target;

  // C1, C3
  const { total } = attack;
  const missed = total !== undefined && total < dodge;
  if (missed && attack.amount === undefined) {
    breakdown.note(covered ? "C17" : "C1", covered ? "stoppedByCover" : "dodged", { total, dodge });
    return { state, steps, hit: false, damage: 0 };
  }
  const { damageType = "impact" } = attack;
  if (immune?.includes(damageType) && attack.amount === undefined) {
    breakdown.note("C20", "immune", { type: phrase(`cinematic.damageType.${damageType}`) });
    return { state, steps, hit: true, damage: 0 };
  }
  if (total !== undefined) {
    const [rule, key] = covered ? (["C17", "pastCover"] as const) : (["C1", "outcome"] as const);
    breakdown.show(total - dodge, rule, key, { total, dodge });
  }
  breakdown.show(attack.damage, "C3", "damage");
  breakdown.floor();
  resist(target, attack, breakdown);
  breakdown.overrule(attack);
  const points = breakdown.total;

  // C5
  breakdown.note("C5", points > 0 ? "costsHit" : "noPoints");
  if (points > 0 || attack.critical) state = copy(state);
  if (points > 0) state.hits = Math.max(0, state.hits - 1);
  const readsTable = points > 0 && state.hits === 0;

  // C7
  const grave = points > 0 && points >= body;
  const critical = attack.critical && !missed;
  if ((critical || grave) && (!readsTable || target.settings.criticalStacksWithInjury)) {
    breakdown.note("C7", critical ? "critical" : "grave", { points, body });
    state.wounds++;
  }

  if (!readsTable) return { state, steps, hit: true, damage: points };
  state = readInjuryTable(state, points, breakdown);
  return { state, steps, hit: true, damage: points, restart: ["knockout"] };
}
