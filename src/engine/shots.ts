import type { Place } from "./marks";
import { type Member, turnOrder, TURNS_A_ROUND, unitOf, unitsOf } from "./turns";

/**
 * C14: turns by shots. A round is the list of its steps, of which the last is under way. The shots
 * left are worked out from that list, so dropping a step gives back what it cost.
 */

const TURN_COST = 3;
const WAIT_COST = 1;

/** A member whose `initiative` is the round's roll. */
export interface ShotMember extends Member {
  /** On dodges and areas, this round. */
  spent: number;
}

/** One time that a member or a mob was up. */
export interface Step {
  ids: string[];
  /** The shots that they had as it began. */
  count: number;
  waited?: boolean;
}

/** The ids of those who are up. Whoever has joined their mob since acts with them. */
export function actingIn(roster: Member[], steps: Step[]): string[] {
  const ids = steps.at(-1)?.ids ?? [];
  const mobs = roster.flatMap(({ id, mob }) => (mob && ids.includes(id) ? mob : []));
  return roster.flatMap(({ id, mob }) =>
    ids.includes(id) || (mob && mobs.includes(mob)) ? id : [],
  );
}

/** A step is paid for as it ends. */
function paidFor(steps: Step[], id: string): number {
  return steps
    .slice(0, -1)
    .filter(({ ids }) => ids.includes(id))
    .reduce((sum, { waited }) => sum + (waited ? WAIT_COST : TURN_COST), 0);
}

/** What has come off the roll of one member, or of a mob, which pays once (C19). */
export function shotsUsed(unit: ShotMember[], steps: Step[]): number {
  return paidFor(steps, unit[0]?.id ?? "") + Math.max(...unit.map(({ spent }) => spent));
}

/** What is left of a roll after so many turns, and so many shots spent beside them. */
export function shotsAfter(roll: number, turns: number, spent: number): number {
  return Math.max(0, roll - turns * TURN_COST - spent);
}

/** Null until it is rolled. */
function shotsLeft(unit: ShotMember[], steps: Step[]): number | null {
  const roll = unit[0]?.initiative ?? null;
  return roll === null ? null : shotsAfter(roll, 0, shotsUsed(unit, steps));
}

function withShotsLeft<M extends ShotMember>(roster: M[], steps: Step[]): M[] {
  const left = new Map(
    unitsOf(roster).map((unit) => [unit[0].mob ?? unit[0].id, shotsLeft(unit, steps)]),
  );
  return roster.map((one) => ({ ...one, initiative: left.get(one.mob ?? one.id) ?? null }));
}

/** Those who are up, then the rest by their shots. Each has the shots left as their `initiative`. */
export function shotOrder<M extends ShotMember>(roster: M[], steps: Step[]): M[] {
  return turnOrder(withShotsLeft(roster, steps), actingIn(roster, steps));
}

export interface Ending {
  /** Those who are up wait, in place of a turn. */
  waited?: boolean;
  /** The id of whoever is to go next, if not the one with the most shots. */
  to?: string;
}

/** The round once the present step has ended and the next begun. Null if nobody has a shot left. */
export function stepOn(roster: ShotMember[], steps: Step[], ending: Ending = {}): Step[] | null {
  const { waited, to } = ending;
  const present = steps.slice(-1).map(({ count }) => ({ ids: actingIn(roster, steps), count }));
  const past = [
    ...steps.slice(0, -1),
    ...present.map((one) => (waited ? { ...one, waited } : one)),
  ];
  const order = turnOrder(withShotsLeft(roster, [...past, { ids: [], count: 0 }]));
  const able = order.filter(({ out, initiative }) => !out && (initiative ?? 0) > 0);
  const next = able.find(({ id }) => id === to) ?? able[0];
  if (!next) return null;
  return [...past, { ids: unitOf(order, next).map(({ id }) => id), count: next.initiative ?? 0 }];
}

/** The round back at the last of these steps whose takers haven't all left. Null if there is none. */
export function backTo(roster: Member[], steps: Step[]): Step[] | null {
  const at = steps.findLastIndex(({ ids }) => roster.some(({ id }) => ids.includes(id)));
  const step = steps[at];
  return step ? [...steps.slice(0, at), { ids: step.ids, count: step.count }] : null;
}

/** Whether those who are up had put this turn off by waiting. */
export function isResumed(steps: Step[]): boolean {
  const [first = ""] = steps.at(-1)?.ids ?? [];
  return !!steps.slice(0, -1).findLast(({ ids }) => ids.includes(first))?.waited;
}

/**
 * Where a fight by shots stands for one member. A turn that they waited away counts as begun, which
 * is how the shot that waiting costs ends an aim (C17).
 *
 * @param rounds Each round's steps, the present round's last.
 */
export function placeByShots(
  roster: ShotMember[],
  rounds: Step[][],
  member: ShotMember,
): Omit<Place, "fight"> {
  const steps = rounds.at(-1) ?? [];
  const acting = actingIn(roster, steps).includes(member.id);
  const turnsIn = (some: Step[]): number =>
    some.filter(({ ids }) => ids.includes(member.id)).length;
  const counts = steps.filter(({ count }, index) => count !== steps[index - 1]?.count).length;
  // In their mob's turn, each member can pay with the same shots.
  const unit = unitOf(roster, member).map((one) =>
    acting || one.id === member.id ? { ...one, spent: member.spent } : one,
  );
  return {
    round: rounds.length,
    turn: turnsIn([...rounds.slice(0, -1).flat(), ...steps.slice(0, -1)]) + Number(acting),
    count: rounds.length * TURNS_A_ROUND + counts,
    acting,
    shots: shotsLeft(unit, steps) ?? 0,
    ...(member.mob && { inMob: true }),
  };
}
