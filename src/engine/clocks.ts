import { isDead } from "./apply";
import { stillUncapped } from "./maxima";
import { difference } from "./patch";
import type { Clock, Outcome, Rules, RuleTypes, Subject } from "./rules";

export interface Running extends Clock {
  /** The world time of the next tick. */
  due: number;
}

/** A character at one point in their history, with the clocks then running. */
export interface Moment<R extends RuleTypes = RuleTypes> extends Subject<R> {
  clocks: Running[];
}

/** Gives the total of the dice that a tick at some world time needs. `nth` counts that instant's rolls from 0. */
export type Die = (formula: string, time: number, nth?: number) => number;

export interface Advance<R extends RuleTypes = RuleTypes> {
  moment: Moment<R>;
  /** How often each clock ticked. */
  ticks: Record<string, number>;
  /** The world time of the last tick. */
  last?: number;
}

/** A1: clocks whose cause remains keep their beat, new ones start now, the rest are forgotten. */
export function withClocks<R extends RuleTypes>(
  rules: Rules<R>,
  subject: Subject<R>,
  running: Running[],
  time: number,
): Moment<R> {
  const { state, stats, settings } = subject;
  const moment: Moment<R> = { state, stats, settings, clocks: [] };
  const uncapped = stillUncapped(rules, subject);
  if (uncapped) moment.uncapped = uncapped;
  if (isDead(rules, moment)) return moment;
  for (const clock of rules.clocks(moment)) {
    const kept = running.find(({ id }) => id === clock.id);
    moment.clocks.push(kept ?? dueAt(clock, time + clock.every));
  }
  return moment;
}

/** A character once an event at some world time has had its outcome. */
export function afterOutcome<R extends RuleTypes>(
  rules: Rules<R>,
  { stats, settings, uncapped, clocks }: Moment<R>,
  { state, restart, restored }: Outcome<R>,
  time: number,
): Moment<R> {
  const running = restart ? clocks.filter(({ id }) => !restart.includes(id)) : clocks;
  const changed = { state, stats, settings, uncapped };
  changed.uncapped = stillUncapped(rules, changed, restored);
  return withClocks(rules, changed, running, time);
}

export function nextClock({ clocks }: Moment): Running | undefined {
  let next: Running | undefined;
  for (const clock of clocks) if (!next || clock.due < next.due) next = clock;
  return next;
}

/** Written out, because spreading an object on every tick doubles the cost of passing time. */
function dueAt({ id, every, roll }: Clock, due: number): Running {
  return roll ? { id, every, roll, due } : { id, every, due };
}

export function ticked<R extends RuleTypes>(
  rules: Rules<R>,
  moment: Moment<R>,
  clock: Running,
  dice: number,
): Moment<R> {
  const { stats, settings, uncapped } = moment;
  const state = rules.tick(moment, clock.id, dice);
  const running = moment.clocks.map((c) => (c === clock ? dueAt(c, c.due + c.every) : c));
  return withClocks(rules, { state, stats, settings, uncapped }, running, clock.due);
}

export function delayed<R extends RuleTypes>(moment: Moment<R>, seconds: number): Moment<R> {
  return { ...moment, clocks: moment.clocks.map((c) => dueAt(c, c.due + seconds)) };
}

/** Whether `later` is `earlier` again, `period` seconds on. */
function repeats(earlier: Moment, later: Moment, period: number): boolean {
  return (
    period > 0 &&
    earlier.clocks.length === later.clocks.length &&
    earlier.clocks.every(({ id, due }, i) => {
      const clock = later.clocks[i];
      return clock?.id === id && clock.due === due + period;
    }) &&
    !difference(earlier.state, later.state)
  );
}

/** Ticks before it pays to look for a cycle. */
const FIRST_MARK = 128;

/**
 * A2: fires every tick up to `until`, in time order. Without a `die` it stops short of the first
 * tick that needs dice. A creature that bleeds and regenerates for ever soon repeats itself, so
 * whole cycles are skipped (Brent's method), and ten years cost about what a day does.
 */
export function advance<R extends RuleTypes>(
  rules: Rules<R>,
  start: Moment<R>,
  until: number,
  die?: Die,
): Advance<R> {
  const ticks: Record<string, number> = {};
  let moment = start;
  let last: number | undefined;
  let mark: Required<Advance<R>> | undefined;
  for (let n = 1, markAt = FIRST_MARK; ; n++) {
    const clock = nextClock(moment);
    if (!clock || clock.due > until) break;
    let dice = 0;
    if (clock.roll) {
      if (!die) break;
      dice = die(clock.roll, clock.due);
      mark = undefined;
    }
    moment = ticked(rules, moment, clock, dice);
    last = clock.due;
    ticks[clock.id] = (ticks[clock.id] ?? 0) + 1;

    if (mark && repeats(mark.moment, moment, last - mark.last)) {
      const period = last - mark.last;
      const cycles = Math.floor((until - last) / period);
      for (const [id, total] of Object.entries(ticks)) {
        ticks[id] = total + cycles * (total - (mark.ticks[id] ?? 0));
      }
      moment = delayed(moment, cycles * period);
      last += cycles * period;
      mark = undefined;
    } else if (n >= markAt) {
      mark = { moment, ticks: { ...ticks }, last };
      markAt *= 2;
    }
  }
  return { moment, ticks, last };
}
