import { paid, refreshed, shortfall } from "./costs";
import { magazinePath, reloaded, reloadObjection, withOwnSupplies } from "./magazines";
import { withoutMarks } from "./marks";
import { moneyObjection, withMoney } from "./money";
import { patched } from "./patch";
import { type Phrase, phrase } from "./phrase";
import type { CommonEvent, Event, Outcome, Rules, RuleTypes, Subject } from "./rules";

export function is<T extends CommonEvent["type"]>(
  event: { type: string },
  type: T,
): event is Extract<CommonEvent, { type: T }> {
  return event.type === type;
}

export function isDead<R extends RuleTypes>(rules: Rules<R>, subject: Subject<R>): boolean {
  return subject.state.conditions.dead || rules.killed(subject);
}

/** A9: the dead and the downed get no turns. */
export function isOut<R extends RuleTypes>(rules: Rules<R>, subject: Subject<R>): boolean {
  return isDead(rules, subject) || rules.down(subject);
}

/** Every condition that shows, in alphabetical order. The dead show only `dead` (A3). */
export function conditions<R extends RuleTypes>(rules: Rules<R>, subject: Subject<R>): string[] {
  if (isDead(rules, subject)) return ["dead"];
  const all = [subject.state.conditions, rules.derivedConditions(subject)].flatMap((flags) =>
    Object.keys(flags).filter((id) => flags[id]),
  );
  return [...new Set(all)].sort();
}

/** A5: the nearest state that the stats allow. */
export function withinMaxima<R extends RuleTypes>(
  rules: Rules<R>,
  subject: Subject<R>,
): R["state"] {
  return withOwnSupplies(rules.settle(subject), subject.stats);
}

/** Why an event shouldn't happen now, if there is a reason. A replay never asks. */
export function objectionTo<R extends RuleTypes>(
  rules: Rules<R>,
  subject: Subject<R>,
  event: Event<R>,
): Phrase | undefined {
  if (is(event, "spend")) return shortfall(rules, subject, event);
  if (is(event, "reload")) return reloadObjection(subject, event);
  if (is(event, "money")) return moneyObjection(subject.state, event.amounts);
  if (is(event, "act")) {
    const { cost, then } = event;
    return shortfall(rules, subject, cost) ?? (then && objectionTo(rules, subject, then));
  }
  return rules.objection?.(subject, event);
}

const STANCES = ["aim", "defence"];

/** What an event does to a character, and why. Preview, odds, apply and undo all come here. */
export function apply<R extends RuleTypes>(
  rules: Rules<R>,
  subject: Subject<R>,
  event: Event<R>,
): Outcome<R> {
  const outcome = outcomeOf(rules, subject, event);
  // A10: aim and defence end when their owner is out.
  const state = withoutMarks(outcome.state, STANCES);
  const ends = state !== outcome.state && isOut(rules, withState(subject, outcome.state));
  return ends ? { ...outcome, state } : outcome;
}

function withState<R extends RuleTypes>(
  { stats, settings, uncapped }: Subject<R>,
  state: R["state"],
): Subject<R> {
  return { state, stats, settings, uncapped };
}

const COMMON = new Set<string>([
  "time",
  "stats",
  "edit",
  "money",
  "set",
  "spend",
  "refresh",
  "act",
  "reload",
] satisfies CommonEvent["type"][]);

function isCommon(event: { type: string }): event is CommonEvent {
  return COMMON.has(event.type);
}

function outcomeOf<R extends RuleTypes>(
  rules: Rules<R>,
  subject: Subject<R>,
  event: Event<R>,
): Outcome<R> {
  const { state } = subject;
  if (isDead(rules, subject) && !reachesTheDead(event)) {
    return { state, steps: [{ ...phrase("step.dead"), rule: "A3" }] };
  }
  if (!isCommon(event)) return rules.apply(subject, event);
  switch (event.type) {
    case "time":
    case "stats":
      return { state, steps: [] };
    case "edit":
      return {
        state: withinMaxima(rules, withState(subject, patched(state, event.patch))),
        steps: [],
      };
    case "money":
      return { state: withMoney(state, event.amounts), steps: [] };
    case "set":
      return { state: patched(state, { conditions: { [event.condition]: event.on } }), steps: [] };
    case "spend":
      return { state: paid(rules, subject, event), steps: [] };
    case "refresh":
      return { state: refreshed(state), steps: [] };
    case "act": {
      const after = withState(subject, paid(rules, subject, event.cost));
      return outcomeOf(rules, after, event.then ?? { type: "stats" });
    }
    case "reload":
      return {
        state: reloaded(rules, subject, event),
        steps: [],
        restored: [magazinePath(event.weapon)],
      };
  }
}

/** A3. A purse is no part of its owner, and marking someone dead or alive is a hand edit. */
function reachesTheDead(event: { type: string }): boolean {
  if (is(event, "set")) return event.condition === "dead";
  return ["time", "stats", "edit", "money"].includes(event.type);
}
