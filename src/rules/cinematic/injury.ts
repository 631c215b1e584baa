import { type Phrase, say } from "../../core/phrase";
import type { Outcome } from "../../core/rules";
import { Working } from "../../core/working";
import {
  type Attack,
  type Character,
  type Cinematic,
  INJURIES,
  type Injury,
  type State,
} from "./types";

export function injuryName(injury: Injury): Phrase {
  return say(`cinematic.injury.${injury}`);
}

export function withConditions(state: State, set: Partial<State["conditions"]>): State {
  return { ...state, conditions: { ...state.conditions, ...set } };
}

/** C2, C4 */
function resist({ stats }: Character, attack: Attack, working: Working): void {
  const { damageType = "impact", ignoreArmor } = attack;
  const values = { type: say(`cinematic.damageType.${damageType}`), ...stats };
  if (damageType === "concussion") working.stop(stats.reflexes, "C4", "reflexes", values);
  else if (damageType === "psychic") working.stop(stats.mind, "C4", "mind", values);
  else if (damageType === "biological" || ignoreArmor) {
    working.stop(stats.body, "C4", "body", values);
  } else working.stop(stats.body + stats.armor, "C2", "toughness", values);
  if (ignoreArmor) working.armorIgnored();
}

/** C8, C10 */
function readInjuryTable(state: State, points: number, working: Working): State {
  const row = Math.min(5, 1 + Math.floor(points / 5));
  const result = INJURIES[row] ?? "maimed";
  working.note("C8", "table", { points, wounds: row, injury: injuryName(result) });
  const injury = row > INJURIES.indexOf(state.injury) ? result : state.injury;
  const bleeding = state.conditions.bleeding || row >= INJURIES.indexOf("lethal");
  const hurt = { ...state, wounds: state.wounds + row, injury };
  return withConditions(hurt, { unconscious: true, bleeding });
}

export function takeAttack(target: Character, attack: Attack): Outcome<Cinematic> {
  const working = new Working("cinematic.step");
  const { steps } = working;
  const { body, dodge } = target.stats;
  let { state } = target;

  // C1, C3
  const { total } = attack;
  const missed = total !== undefined && total < dodge;
  if (missed && attack.amount === undefined) {
    working.note("C1", "dodged", { total, dodge });
    return { state, steps, hit: false, damage: 0 };
  }
  if (total !== undefined) working.show(total - dodge, "C1", "outcome", { total, dodge });
  working.show(attack.damage, "C3", "damage");
  working.floor();
  resist(target, attack, working);
  working.overrule(attack);
  const points = working.total;

  // C5
  working.note("C5", points > 0 ? "costsHit" : "noPoints");
  if (points > 0) state = { ...state, hits: Math.max(0, state.hits - 1) };
  const readsTable = points > 0 && state.hits === 0;

  // C7
  const grave = points > 0 && points >= body;
  const critical = attack.critical && !missed;
  if ((critical || grave) && (!readsTable || target.settings.criticalStacksWithInjury)) {
    working.note("C7", critical ? "critical" : "grave", { points, body });
    state = { ...state, wounds: state.wounds + 1 };
  }

  if (!readsTable) return { state, steps, hit: true, damage: points };
  state = readInjuryTable(state, points, working);
  return { state, steps, hit: true, damage: points, restart: ["knockout"] };
}
