import { isOut } from "./apply";
import type { Played, Timeline } from "./history";
import type { Event, Health, Outcome, Rules, RuleTypes } from "./rules";

/** What one character's history says of one fight. An undone entry counts for nothing. */
export interface Score {
  taken: number;
  wounds: number;
  /** Of ammunition. */
  rounds: number;
  /** The blows that hurt them, by each attacker's tag. */
  blows: Record<string, { landed: number; damage: number }>;
  /** The least that harm left them. */
  lowest?: Health;
  /** The tag of whoever last put them out. */
  droppedBy?: string;
}

/** Where in a history a fight began. */
export interface FightStart {
  /** The id of the combat. */
  id: string;
  /** The tag of the character, since a copied token brings a history along. */
  of: string;
  /** How many entries the history had seen. */
  since: number;
  /** The score of the fight's entries that have been folded. */
  folded?: Score;
}

export const NO_SCORE: Score = { taken: 0, wounds: 0, rounds: 0, blows: {} };

/** A few letters that stand for a UUID, where there is no room for it. */
export function tagOf(uuid: string): string {
  let hash = 0;
  for (let i = 0; i < uuid.length; i++) hash = (Math.imul(hash, 31) + uuid.charCodeAt(i)) >>> 0;
  return hash.toString(36);
}

function roundsSpent(event: Event): number {
  const cost = "cost" in event ? event.cost : event.type === "spend" ? event : {};
  return "rounds" in cost ? (cost.rounds ?? 0) : 0;
}

/** The damage that an outcome counts for, given the health before and after it. */
export function damageIn<R extends RuleTypes>(
  rules: Rules<R>,
  outcome: Outcome<R>,
  before: number,
  after: number,
): number {
  return rules.damageTaken?.(outcome) ?? Math.max(0, before - after);
}

export function scored<R extends RuleTypes>(
  rules: Rules<R>,
  score: Score,
  { entry: { event, by }, before, after, outcome }: Played<R>,
): Score {
  if (!outcome) return score;
  const health = rules.health(after);
  const damage = damageIn(rules, outcome, rules.health(before).value, health.value);
  const wounds = Math.max(0, rules.wounds(after) - rules.wounds(before));
  const next = {
    ...score,
    taken: score.taken + damage,
    wounds: score.wounds + wounds,
    rounds: score.rounds + roundsSpent(event),
  };
  if (damage && health.value < (score.lowest?.value ?? Infinity)) next.lowest = health;
  if (by && (damage || wounds)) {
    const earlier = score.blows[by] ?? { landed: 0, damage: 0 };
    const blows = { landed: earlier.landed + 1, damage: earlier.damage + damage };
    next.blows = { ...score.blows, [by]: blows };
  }
  if (isOut(rules, after) && !isOut(rules, before)) next.droppedBy = by;
  return next;
}

/** The score of the fight that a history was last written in. */
export function scoreOf<R extends RuleTypes>({ rules, history, played }: Timeline<R>): Score {
  const { fight, folded } = history;
  if (!fight) return NO_SCORE;
  return played
    .slice(Math.max(0, fight.since - folded))
    .reduce((score, one) => scored(rules, score, one), fight.folded ?? NO_SCORE);
}

/** What one attacker did to all of these. */
export function dealtBy(tag: string, victims: Score[]): { landed: number; damage: number } {
  const blows = victims.flatMap((score) => score.blows[tag] ?? []);
  return {
    landed: blows.reduce((sum, { landed }) => sum + landed, 0),
    damage: blows.reduce((sum, { damage }) => sum + damage, 0),
  };
}

/** Whoever was left the least share of their health. Of equals, the one with more wounds. */
export function closestCall<T extends { score: Score }>(survivors: T[]): T | undefined {
  const share = ({ score: { lowest } }: T): number => (lowest ? lowest.value / lowest.max : 1);
  return survivors
    .filter((one) => share(one) < 1)
    .sort((a, b) => share(a) - share(b) || b.score.wounds - a.score.wounds)[0];
}
