import { type Area, depthIn, type Point } from "../area";
import type { Approach, Field, Move } from "../automatic";
import { centimetres, isBeyond } from "../situation";
import type { Arena, Spot } from "./arena";
import type { Member } from "./member";

/** A16: in a simulation a move is straight, and nothing stops it. It ends where nobody else stands. */

export interface Stride extends Move {
  /** None if they stay. */
  to?: Spot;
}

const STAY: Stride = { metres: 0, to: undefined };

/** How many spaces to one side a free place is looked for, and one from which a shot is clear. */
const SIDESTEP = 3;
const SHOT_SIDESTEP = 6;

/** Tokens whose nearest spaces are closer than this are on top of each other. */
const CROWDED = 0.75;

/** The offsets at each distance from a space, up to the longest sidestep. */
const RINGS = Array.from({ length: SHOT_SIDESTEP + 1 }, (_, radius) => {
  const side = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return side
    .flatMap((y) => side.map((x) => ({ x, y })))
    .filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) === radius)
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
});

/** The least whole number up to `most` that passes a test which all larger ones pass too. */
function firstOf(most: number, passes: (n: number) => boolean): number {
  let low = 0;
  for (let high = most; low < high;) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The map as one member finds it, on the way to their target. A point is an offset from the mover. */
export class Moves implements Field<Stride> {
  readonly #from: Spot;
  readonly #to: Spot;

  constructor(
    private readonly arena: Arena,
    private readonly members: readonly Member[],
    private readonly mover: Member,
    target: Member,
  ) {
    this.#from = mover.spot;
    this.#to = target.spot;
  }

  #spotAt({ x, y }: Point): Spot {
    const from = this.#from;
    return x || y ? this.arena.spotAt(from.x + x, from.y + y, from.size) : from;
  }

  /** In metres. An area is measured flat and straight, to the target's centre. */
  #distance({ x, y }: Point, area?: boolean): number {
    const from = this.#from;
    const to = this.#to;
    const spaces = area
      ? Math.hypot(from.x + x - to.x, from.y + y - to.y)
      : this.arena.apart(from.x + x, from.y + y, from.size, to);
    return this.arena.inMetres(spaces);
  }

  #reaches(at: Point, { reach, area }: Approach): boolean {
    const space = area ? 0 : this.arena.space;
    return !isBeyond({ distance: this.#distance(at, area), space }, reach);
  }

  #suffices(at: Point, approach: Approach): boolean {
    const { ranged, area, fits } = approach;
    if (!this.#reaches(at, approach)) return false;
    if (fits?.({ distance: this.#distance(at, area) }) === false) return false;
    return !ranged || this.arena.coverBetween(this.#spotAt(at), this.#to) !== "full";
  }

  #metres({ x, y }: Point): number {
    return this.arena.inMetres(this.arena.grid.length(x, y));
  }

  #allows(at: Point, { metres }: Approach): boolean {
    return centimetres(this.#metres(at)) <= centimetres(metres);
  }

  /** How many strides the straight line to the target has. */
  get #strides(): number {
    const across = Math.abs(this.#to.x - this.#from.x);
    const down = Math.abs(this.#to.y - this.#from.y);
    return Math.max(1, Math.ceil(Math.max(across, down) / this.arena.grid.stride));
  }

  #along(strides: number): Point {
    const share = strides / this.#strides;
    const { x, y } = this.#from;
    return this.arena.grid.snap(share * (this.#to.x - x), share * (this.#to.y - y));
  }

  /** One can stop on the fallen, or a heap of them would shield whoever felled them. */
  #isFree(at: Point, others: readonly Member[]): boolean {
    const { arena, mover } = this;
    const { size } = this.#from;
    const x = this.#from.x + at.x;
    const y = this.#from.y + at.y;
    for (const other of others) {
      const { spot } = other;
      const isClose = Math.abs(spot.x - x) < size.across + spot.size.across;
      if (isClose && other.isIn && other !== mover && arena.apart(x, y, size, spot) < CROWDED) {
        return false;
      }
    }
    const isOff = (spot: Spot): boolean => !arena.isOnMap(spot.x, spot.y);
    return arena.isOnMap(x, y) || isOff(this.#from) || isOff(this.#to);
  }

  #neighbours(middle: Point, radius: number): Member[] {
    const { x, y, size } = this.#from;
    return this.members.filter(
      ({ spot, isIn }) =>
        isIn &&
        Math.abs(spot.x - x - middle.x) < radius + size.across + spot.size.across &&
        Math.abs(spot.y - y - middle.y) < radius + size.down + spot.size.down,
    );
  }

  /** Of the free places nearest a point that the move allows, the one with the lowest finite `rank`. */
  #near(
    middle: Point,
    radius: number,
    approach: Approach,
    rank: (at: Point) => number,
  ): Stride | undefined {
    let others = this.members;
    for (let ring = 0; ring <= radius; ring++) {
      if (ring === 1) others = this.#neighbours(middle, radius);
      let best: Point | undefined;
      let least = Infinity;
      for (const { x, y } of RINGS[ring] ?? []) {
        const at = this.arena.grid.snap(middle.x + x, middle.y + y);
        const value = this.#allows(at, approach) ? rank(at) : Infinity;
        if (value < least && this.#isFree(at, others)) {
          best = at;
          least = value;
        }
      }
      if (best) return { metres: this.#metres(best), to: this.#spotAt(best) };
    }
    return undefined;
  }

  into(approach: Approach): Stride | undefined {
    const here = { x: 0, y: 0 };
    if (this.#suffices(here, approach)) return STAY;
    const { reach, metres, ranged, area } = approach;
    if (this.#distance(here, area) > reach + metres + this.arena.space) return undefined;
    const inReach = firstOf(this.#strides, (n) => this.#reaches(this.#along(n), approach));
    return this.#near(this.#along(inReach), ranged ? SHOT_SIDESTEP : SIDESTEP, approach, (at) =>
      this.#suffices(at, approach) ? this.#metres(at) : Infinity,
    );
  }

  towards(approach: Approach): Stride {
    const most = firstOf(this.#strides, (n) => !this.#allows(this.#along(n + 1), approach));
    let strides = firstOf(most, (n) => this.#reaches(this.#along(n), approach));
    while (strides < most && !this.#suffices(this.#along(strides), approach)) strides++;
    const now = this.#distance({ x: 0, y: 0 });
    const end = this.#near(this.#along(strides), SIDESTEP, approach, (at) => {
      const distance = this.#distance(at);
      return distance < now ? distance : Infinity;
    });
    return end ?? STAY;
  }

  catchesOwnSide({ radius, sparesAttacker }: Area, { to = this.#from }: Stride): boolean {
    const { arena, mover } = this;
    return this.members.some((one) => {
      if (one.side !== mover.side || one.isDead || (one === mover && sparesAttacker)) return false;
      const { footprint } = one === mover ? to : one.spot;
      return depthIn(this.#to.centre, radius, footprint, arena.walls.solid) !== undefined;
    });
  }
}
