import { apply, is, withinMaxima } from "./apply";
import { advance, afterOutcome, delayed, type Die, type Moment, withClocks } from "./clocks";
import { refitted, withoutPast } from "./maxima";
import { type Difference, patched } from "./patch";
import type { Event, Outcome, Rules, RuleTypes, Subject } from "./rules";
import type { FightStart } from "./score";

export interface Entry<R extends RuleTypes = RuleTypes> {
  /** Empty for an entry that only carries time and stats, and can't be undone. */
  id: string;
  /** World time, in seconds. */
  time: number;
  event: Event<R>;
  /** Who or what did it, in the users' own words. */
  label?: string;
  /** In a combat, the tag of the attacker. */
  by?: string;
  /** The UUID of a character with an entry that stands and falls with this: a giver, or their patient. */
  partner?: string;
  /** For an event that takes time and was applied again, the seconds since it first began. */
  elapsed?: number;
  /** How the stats and settings differ from those of the entry before. */
  context?: Difference;
  /** A maximum that the context changes neither heals nor harms. In format 1 it cut the value. */
  refit?: true;
  /** The dice of the ticks that led up to this entry, each with its world time. */
  dice?: [time: number, total: number][];
  undone?: true;
}

/** What is stored: where a character began, and all that has happened since. */
export interface History<R extends RuleTypes = RuleTypes> {
  /** Goes up with every change, so that a request can say which history it saw. */
  revision: number;
  /** How many entries have been folded into `base`. */
  folded: number;
  base: Moment<R>;
  entries: Entry<R>[];
  /** What the items that it holds by id were last called, for when they have gone. */
  names?: Record<string, string>;
  fight?: FightStart;
}

/** An entry with what it did. An undone one did nothing, and has no outcome. */
export interface Played<R extends RuleTypes = RuleTypes> {
  entry: Entry<R>;
  before: Moment<R>;
  after: Moment<R>;
  ticks: Record<string, number>;
  outcome?: Outcome<R>;
}

/** A history played through. `played` runs parallel to the history's entries. */
export interface Timeline<R extends RuleTypes = RuleTypes> {
  rules: Rules<R>;
  history: History<R>;
  played: Played<R>[];
  now: Moment<R>;
}

export function begin<R extends RuleTypes>(
  rules: Rules<R>,
  subject: Subject<R>,
  time: number,
): Timeline<R> {
  const fresh = withoutPast(rules, { ...subject, state: withinMaxima(rules, subject) });
  const base = withClocks(rules, fresh, [], time);
  return replay(rules, { revision: 0, folded: 0, base, entries: [] });
}

/** Plays one entry. Dice that it needs and doesn't hold come from `die`, and are kept in it. */
export function replayEntry<R extends RuleTypes>(
  rules: Rules<R>,
  start: Moment<R>,
  given: Entry<R>,
  die?: Die,
): Played<R> {
  const { event, time, undone } = given;
  const dice = [...(given.dice ?? [])];
  const rolls = new Map<number, number>();
  const recorded: Die = (formula, at) => {
    const nth = rolls.get(at) ?? 0;
    rolls.set(at, nth + 1);
    const held = given.dice?.filter(([when]) => when === at) ?? [];
    // Format 1 kept one die for an instant, however many clocks rolled in it.
    const [, kept] = held[nth] ?? held[0] ?? [];
    const total = kept ?? die?.(formula, at, nth);
    if (total === undefined) throw new Error(`The history holds no dice for the tick at ${at}.`);
    if (kept === undefined) dice.push([at, total]);
    return total;
  };

  // A4: undone time doesn't count, so the clocks stand still across it.
  const counted = undone && is(event, "time") ? event.from : time;
  const { moment: reached, ticks } = advance(rules, start, counted, recorded);
  const entry = dice.length ? { ...given, dice } : given;
  let moment = counted < time ? delayed(reached, time - counted) : reached;
  if (entry.context) {
    const subject = patched(moment, entry.context);
    const fitted = entry.refit
      ? refitted(rules, moment, subject)
      : { ...subject, state: withinMaxima(rules, subject) };
    moment = withClocks(rules, fitted, moment.clocks, time);
  }
  if (undone) return { entry, before: moment, after: moment, ticks };

  const outcome = apply(rules, moment, event);
  const after = afterOutcome(rules, moment, outcome, time);
  return { entry, before: is(event, "time") ? start : moment, after, ticks, outcome };
}

export function replay<R extends RuleTypes>(
  rules: Rules<R>,
  history: History<R>,
  die?: Die,
): Timeline<R> {
  let now = history.base;
  const played = history.entries.map((entry) => {
    const result = replayEntry(rules, now, entry, die);
    now = result.after;
    return result;
  });
  return { rules, history: { ...history, entries: played.map((p) => p.entry) }, played, now };
}

export function find<R extends RuleTypes>(
  { played }: Timeline<R>,
  id: string,
): Played<R> | undefined {
  return id ? played.find(({ entry }) => entry.id === id) : undefined;
}

/** How many entries there have ever been. */
export function length({ folded, entries }: History): number {
  return folded + entries.length;
}
