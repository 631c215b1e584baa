import type { Place } from "./marks";

/** A9, A15: who acts when. */

export const SIDES = ["friendly", "hostile"] as const;

export type Side = (typeof SIDES)[number];

/** What places a member of a combat, beside their initiative. */
export interface Standing {
  /** Blank for a member who is no character. */
  ruleSet: string;
  /** The rule set's tie-breakers, weightiest first. The higher acts first. */
  ties: number[];
  playerCharacter: boolean;
  out: boolean;
}

export interface Member extends Standing {
  id: string;
  /** Null until it is rolled. */
  initiative: number | null;
  /** A15: the same for all the members of a mob. */
  mob?: string;
}

/** A place in a combat: `turn` counts from 0 along the round's order. Round 0 is before it begins. */
export interface Turn {
  round: number;
  turn: number | null;
}

export type Precedence = Pick<Member, "initiative" | "ties" | "playerCharacter">;

/** A9: below 0 if the first acts before the second, and 0 if only the roster can tell. */
export function byPrecedence(a: Precedence, b: Precedence): number {
  if (a.initiative !== b.initiative)
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity);
  for (let at = 0; at < Math.max(a.ties.length, b.ties.length); at++) {
    const lead = (b.ties[at] ?? 0) - (a.ties[at] ?? 0);
    if (lead) return lead;
  }
  return Number(b.playerCharacter) - Number(a.playerCharacter);
}

/** A15: whoever acts with a member, in the order given: their mob, or themselves alone. */
export function unitOf<M extends Pick<Member, "mob">>(roster: M[], member: M): M[] {
  return member.mob ? roster.filter(({ mob }) => mob === member.mob) : [member];
}

/** A15: the mobs, and each of the others alone, in the order of their first members. */
export function unitsOf<M extends Pick<Member, "id" | "mob">>(roster: M[]): [M, ...M[]][] {
  const units = new Map<string, [M, ...M[]]>();
  for (const member of roster) {
    const unit = units.get(member.mob ?? member.id);
    if (unit) unit.push(member);
    else units.set(member.mob ?? member.id, [member]);
  }
  return [...units.values()];
}

/**
 * The order of one round: those whose turn has begun, as they came; then the rest by initiative;
 * then those who are out. No change to a member can therefore move a turn that has begun. A mob
 * stands together, where its first member would.
 *
 * @param roster In the order of joining.
 * @param begun The ids of those whose turn has begun this round, the present one last.
 */
export function turnOrder<M extends Member>(roster: M[], begun: string[] = []): M[] {
  // One rule set's tie-breakers mean nothing beside another's.
  const mixed = new Set(roster.flatMap(({ ruleSet }) => ruleSet || [])).size > 1;
  const places = new Map(begun.map((id, place) => [id, place]));
  const placeOf = ({ id }: M): number => places.get(id) ?? begun.length;
  return unitsOf(roster)
    .map((unit) => ({
      unit,
      // Whoever joins the mob that is acting acts with it.
      acts: Number(unit.some(({ id }) => id === begun.at(-1))),
      isIn: Number(unit.some(({ out }) => !out)),
      first: mixed ? { ...unit[0], ties: [] } : unit[0],
    }))
    .sort((a, b) => b.acts - a.acts || b.isIn - a.isIn || byPrecedence(a.first, b.first))
    .flatMap(({ unit }) => unit)
    .sort((a, b) => placeOf(a) - placeOf(b));
}

type Lined = Pick<Member, "out" | "mob">;

/** A15: the first and last place of those who take the turn at this place together. */
export function turnSpan(order: Pick<Member, "mob">[], turn: number): [number, number] {
  const mob = order[turn]?.mob;
  let [first, last] = [turn, turn];
  while (mob && order[first - 1]?.mob === mob) first--;
  while (mob && order[last + 1]?.mob === mob) last++;
  return [first, last];
}

/** The ids of those whose turn has begun, when it is `turn` in this order. */
export function begunBy(order: Pick<Member, "id" | "mob">[], turn: number | null): string[] {
  const [, last] = turnSpan(order, turn ?? -1);
  return order.slice(0, last + 1).map(({ id }) => id);
}

/** The turn after this one in a round's order, or its first after null. Null if none is left. */
export function turnAfter(order: Lined[], turn: number | null): number | null {
  const [, last] = turnSpan(order, turn ?? -1);
  const found = order.findIndex(({ out }, index) => !out && index > last);
  return found < 0 ? null : found;
}

/** The turn before this one in a round's order, or its last before null. Null if there is none. */
export function turnBefore(order: Lined[], turn: number | null): number | null {
  const [first] = turnSpan(order, turn ?? order.length);
  const found = order.findLastIndex(({ out }, index) => !out && index < first);
  if (found < 0) return null;
  const [start] = turnSpan(order, found);
  return order.findIndex(({ out }, index) => !out && index >= start);
}

/** More than any round has. */
export const TURNS_A_ROUND = 10_000;

/** Where a fight of one turn a round stands for one member. */
export function placeInOrder(
  order: Pick<Member, "id" | "mob">[],
  { round, turn }: Turn,
  id: string,
): Omit<Place, "fight"> {
  const [first, last] = turnSpan(order, turn ?? -1);
  const own = order.findIndex((member) => member.id === id);
  return {
    round,
    turn: own <= last ? round : round - 1,
    count: round * TURNS_A_ROUND + Math.max(first, 0),
    acting: first <= own && own <= last,
    ...(order[own]?.mob && { inMob: true }),
  };
}

/** The sides that have anyone in. A fight is decided when there is at most one. */
export function sidesIn(members: { side?: Side; out: boolean }[]): Side[] {
  return [
    ...new Set(members.flatMap(({ side, out }) => (out || side === undefined ? [] : [side]))),
  ];
}

/** How many rounds of time lie between two rounds. The first begins at once. */
export function roundsBetween(from: number, to: number): number {
  return Math.max(to, 1) - Math.max(from, 1);
}
