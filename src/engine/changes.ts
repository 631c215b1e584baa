import { conditions, isDead } from "./apply";
import { pointsLeft } from "./costs";
import type { Timeline } from "./history";
import { supplyReadings } from "./magazines";
import { type Key, type Phrase, phrase } from "./phrase";
import type { Reading, Rules, RuleTypes, Subject } from "./rules";

export interface Change {
  label: Phrase;
  from: Reading["value"];
  to: Reading["value"];
}

export function conditionName(id: string): Phrase {
  return phrase(`condition.${id}.name` as Key);
}

/** Every reading of a state, by its label's JSON. */
function readingsOf<R extends RuleTypes>(
  rules: Rules<R>,
  subject: Subject<R>,
): Map<string, Reading> {
  const all = [...rules.readings(subject), ...supplyReadings(subject)];
  if (rules.points) all.push({ label: rules.points.label, value: pointsLeft(rules, subject) });
  return new Map(all.map((reading) => [JSON.stringify(reading.label), reading]));
}

function differs({ from, to }: Change): boolean {
  return JSON.stringify(from) !== JSON.stringify(to);
}

/** Each reading of `after`, changed or not, by its label's JSON. */
function compared<R extends RuleTypes>(
  rules: Rules<R>,
  before: Subject<R>,
  after: Subject<R>,
): [string, Change][] {
  const was = readingsOf(rules, before);
  return [...readingsOf(rules, after)].map(([key, { label, value: to }]) => [
    key,
    { label, from: was.get(key)?.value ?? to, to },
  ]);
}

/** The readings that differ between two states. */
export function readingChanges<R extends RuleTypes>(
  rules: Rules<R>,
  before: Subject<R>,
  after: Subject<R>,
): Change[] {
  return compared(rules, before, after)
    .map(([, change]) => change)
    .filter(differs);
}

/**
 * How a second course of one history would have left the items that the character has lost since.
 * They took their state with them, so no undo can change it.
 */
export function strandedChanges<R extends RuleTypes>(was: Timeline<R>, is: Timeline<R>): Change[] {
  const { rules } = was;
  const present = readingsOf(rules, is.now);
  const lastSeen = new Map(
    was.played.flatMap(({ after }, i) => compared(rules, after, is.played[i]?.after ?? after)),
  );
  return [...lastSeen].flatMap(([key, change]) =>
    !present.has(key) && differs(change) ? change : [],
  );
}

/** The conditions gained and lost. Death hides the others, which is not their ending. */
export function conditionChanges<R extends RuleTypes>(
  rules: Rules<R>,
  before: Subject<R>,
  after: Subject<R>,
): Change[] {
  const [was, is] = [conditions(rules, before), conditions(rules, after)];
  const gained = is.filter((id) => !was.includes(id));
  const lost = isDead(rules, after) ? [] : was.filter((id) => !is.includes(id));
  return [...gained, ...lost].map((id) => {
    const to = gained.includes(id);
    return { label: conditionName(id), from: !to, to };
  });
}

export type VisibleEffect = "dead" | "down" | "wounded" | "hurt" | "better" | "unchanged";

/** What an onlooker would see has happened, with no number in it. */
export function visibleEffect<R extends RuleTypes>(
  rules: Rules<R>,
  before: Subject<R>,
  after: Subject<R>,
): VisibleEffect {
  if (isDead(rules, after)) return "dead";
  const wounds = rules.wounds(after) - rules.wounds(before);
  const loss = rules.health(before).value - rules.health(after).value;
  if ((wounds > 0 || loss > 0) && rules.down(after)) return "down";
  if (wounds > 0) return "wounded";
  if (loss > 0) return "hurt";
  return wounds < 0 || loss < 0 ? "better" : "unchanged";
}
