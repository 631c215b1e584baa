import { MOST_FIGHTERS } from "../../src/engine/simulation/lineup";
import { simulate } from "../../src/simulate";
import type { ActorSource } from "../build/packs/actors";
import { inTheOpen } from "../lineups";

/** The chance that some heroes beat so many of one foe, on open ground. */
export async function chanceAgainst(
  foe: ActorSource,
  count: number,
  heroes: ActorSource[],
  runs: number,
): Promise<number> {
  const foes = Array.from({ length: count }, () => foe);
  return count ? simulate(await inTheOpen(heroes, foes), { runs }).wins.friendly : 1;
}

/**
 * How many heroes one of a foe is a match for: the number of heroes, over the number of that foe
 * which they beat half of the time. That lies between two whole numbers, and is interpolated.
 */
export async function threatOf(
  foe: ActorSource,
  heroes: ActorSource[],
  runs: number,
): Promise<number> {
  const chance = (count: number, some = runs): Promise<number> =>
    chanceAgainst(foe, count, heroes, some);
  let beaten = 0;
  while (beaten + heroes.length < MOST_FIGHTERS && (await chance(beaten + 1, runs / 10)) > 0.5)
    beaten++;
  const [above, below] = [await chance(beaten), await chance(beaten + 1)];
  const even = beaten + (above - 0.5) / (above - below);
  return Number((heroes.length / even).toPrecision(2));
}
