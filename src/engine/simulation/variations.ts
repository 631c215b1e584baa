import { apply } from "../apply";
import { lengthOf } from "../area";
import type { FightRules } from "../attack";
import { fighterFrom } from "../fighter";
import { fullyLoaded } from "../magazines";
import { withDefaults } from "../source";
import { Arena, type Outline, type Spot } from "./arena";
import type { Contender, Lineup } from "./lineup";
import { Memory } from "./memory";

/** What a lineup would be with rested fighters, or with more of them. */

/** As if nothing had happened to them: unhurt, with all their points, whole armor and full magazines. */
export function rested(rules: FightRules, contender: Contender, houseRules?: object): Contender {
  const who = fighterFrom(rules, contender, withDefaults(rules.defaults, houseRules));
  const { stats, weapons } = who;
  const whole = { ...who, state: { ...rules.unhurt(stats), ...fullyLoaded(who) } };
  // Some rules keep the ready weapon with the harm, and a wound may have made it drop.
  const dropped = who.state.marks?.find(({ weapon }) => weapons.some(({ id }) => id === weapon));
  const wield = rules.acts?.wield?.(who.ready || (dropped?.weapon ?? ""), whole);
  const { state } = wield ? apply(rules, whole, wield) : whole;
  return { ...contender, clocks: undefined, system: { ...contender.system, state } };
}

/** How many spaces from a fighter a place for a copy is looked for. */
const SEARCH = 15;

const NEARBY = Array.from({ length: (2 * SEARCH + 1) ** 2 }, (_, index) => ({
  x: (index % (2 * SEARCH + 1)) - SEARCH,
  y: Math.floor(index / (2 * SEARCH + 1)) - SEARCH,
})).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/**
 * Finds each copy the nearest free place to where it is given, with no wall between, and no nearer
 * the other side. If there is no such place, it gets the nearest that is free, or stays.
 * @param bystanders The tokens that are on the map, and not in the lineup.
 */
export function spreadOut(
  { map, fighters }: Lineup,
  copies: Contender[],
  bystanders: Outline[] = [],
): Contender[] {
  const arena = new Arena(map, new Memory());
  const taken = [...fighters, ...bystanders].map((one) => arena.startOf(one));
  const isFree = ({ x, y, size }: Spot): boolean =>
    arena.isOnMap(x, y) && taken.every((other) => arena.apart(x, y, size, other) > 0.9);
  return copies.map((copy) => {
    const home = arena.startOf(copy);
    const enemies = taken.filter((_, at) => (fighters[at]?.side ?? copy.side) !== copy.side);
    const gap = (spot: Spot): number =>
      Math.min(...enemies.map((enemy) => arena.distance(spot, enemy)));
    const least = gap(home);
    const nearest = (fits: (spot: Spot) => boolean): Spot | undefined => {
      for (const offset of NEARBY) {
        const { x, y } = arena.grid.snap(offset.x, offset.y);
        const spot = arena.spotAt(home.x + x, home.y + y, home.size);
        const isOpen = (): boolean =>
          !lengthOf(home, spot) || !arena.walls.solid(home.centre, spot.centre);
        if (isFree(spot) && fits(spot) && isOpen()) return spot;
      }
      return undefined;
    };
    const spot = nearest((one) => gap(one) >= least) ?? nearest(() => true) ?? home;
    taken.push(spot);
    return { ...copy, x: spot.footprint.x, y: spot.footprint.y, cover: undefined };
  });
}
