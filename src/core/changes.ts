import { conditions, isDead } from "./apply";
import { type Phrase, say } from "./phrase";
import type { Game, Reading, Rules, Subject } from "./rules";

export interface Change {
  label: Phrase;
  from: Reading["value"];
  to: Reading["value"];
}

export function conditionName(id: string): Phrase {
  return say(`condition.${id}.name`);
}

/** The readings that differ between two states. */
export function readingChanges<G extends Game>(
  rules: Rules<G>,
  before: Subject<G>,
  after: Subject<G>,
): Change[] {
  const was = new Map(rules.readings(before).map((r) => [JSON.stringify(r.label), r.value]));
  return rules.readings(after).flatMap(({ label, value: to }) => {
    const from = was.get(JSON.stringify(label)) ?? to;
    return JSON.stringify(from) === JSON.stringify(to) ? [] : [{ label, from, to }];
  });
}

/** The conditions gained and lost. Death hides the others, which is not their ending. */
export function conditionChanges<G extends Game>(
  rules: Rules<G>,
  before: Subject<G>,
  after: Subject<G>,
): Change[] {
  const [was, is] = [conditions(rules, before), conditions(rules, after)];
  const gained = is.filter((id) => !was.includes(id));
  const lost = isDead(rules, after) ? [] : was.filter((id) => !is.includes(id));
  return [...gained, ...lost].map((id) => {
    const to = gained.includes(id);
    return { label: conditionName(id), from: !to, to };
  });
}

export type Sight = "dead" | "down" | "wounded" | "hurt" | "better" | "unchanged";

/** What an onlooker would see has happened, with no number in it. */
export function sight<G extends Game>(
  rules: Rules<G>,
  before: Subject<G>,
  after: Subject<G>,
): Sight {
  if (isDead(rules, after)) return "dead";
  const wounds = rules.wounds(after) - rules.wounds(before);
  const loss = rules.health(before).value - rules.health(after).value;
  if ((wounds > 0 || loss > 0) && rules.down(after)) return "down";
  if (wounds > 0) return "wounded";
  if (loss > 0) return "hurt";
  return wounds < 0 || loss < 0 ? "better" : "unchanged";
}
