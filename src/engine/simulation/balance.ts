import { sumOf } from "../dice";

/** Finding how many of each kind of foe give the other side a wanted chance of winning. */

export interface Search {
  /** How many there are of each kind. A kind with none stays out. */
  counts: number[];
  /** The most that there may be of each kind, and of all. */
  limits: number[];
  most: number;
  wanted: number;
  /** The chance of winning against so many. With `isRough` it may come of fewer runs. */
  chanceAgainst(counts: number[], isRough: boolean): Promise<number>;
}

export interface Balanced {
  counts: number[];
  chance: number;
}

/** A chance this close to the wanted one is as good as sampling can tell. */
const CLOSE = 0.025;

/** How often a mix is changed by one foe, and the most kinds among which one is swapped for another. */
const MOST_CHANGES = 3;
const MOST_KINDS = 5;

/** Mixes of one foe, two, and so on, each as near as can be to the present proportions (Sainte-Laguë). */
function ladderOf({ counts, limits, most }: Search): number[][] {
  const ladder: number[][] = [];
  for (let mix = counts.map(() => 0); ladder.length < most;) {
    const claims = mix.map((has, kind) =>
      has < (limits[kind] ?? 0) ? (counts[kind] ?? 0) / (2 * has + 1) : 0,
    );
    const strongest = Math.max(...claims);
    if (strongest <= 0) break;
    mix = mix.map((has, kind) => has + Number(kind === claims.indexOf(strongest)));
    ladder.push(mix);
  }
  return ladder;
}

/** The mixes with one foe more or fewer, or one swapped for another. */
function neighboursOf(mix: number[], { counts, limits, most }: Search): number[][] {
  const kinds = [...counts.keys()].filter((kind) => counts[kind]);
  const changed = (more?: number, fewer?: number): number[] =>
    mix.map((has, kind) => has + Number(kind === more) - Number(kind === fewer));
  const swaps = kinds.length > MOST_KINDS ? [] : kinds;
  return [
    ...kinds.flatMap((kind) => [changed(kind), changed(undefined, kind)]),
    ...swaps.flatMap((more) =>
      swaps.filter((one) => one !== more).map((one) => changed(more, one)),
    ),
  ].filter(
    (one) =>
      sumOf(one) > 0 &&
      sumOf(one) <= most &&
      one.every((has, kind) => has >= 0 && has <= (limits[kind] ?? 0)),
  );
}

/** The first rung that is too hard. It climbs from the present one, since small fights are quick. */
async function firstTooHard(ladder: number[][], search: Search): Promise<number> {
  const isTooHard = async (rung: number): Promise<boolean> =>
    (await search.chanceAgainst(ladder[rung] ?? [], true)) < search.wanted;
  let [low, high] = [0, Math.min(sumOf(search.counts), ladder.length) - 1];
  while (high < ladder.length - 1 && !(await isTooHard(high))) {
    [low, high] = [high + 1, Math.min(ladder.length - 1, Math.ceil(1.5 * (high + 1)))];
  }
  while (low < high) {
    const middle = (low + high) >> 1;
    if (await isTooHard(middle)) high = middle;
    else low = middle + 1;
  }
  return high;
}

/** Scales the foes in proportion, and then changes them one at a time while that comes closer. */
export async function balance(search: Search): Promise<Balanced | undefined> {
  const ladder = ladderOf(search);
  if (!ladder.length) return undefined;
  const off = ({ chance }: Balanced): number => Math.abs(chance - search.wanted);
  const tried = new Set<string>();
  const bestOf = async (mixes: number[][], given?: Balanced): Promise<Balanced | undefined> => {
    let best = given;
    for (const counts of mixes.filter((mix) => !tried.has(String(mix)))) {
      tried.add(String(counts));
      const mix = { counts, chance: await search.chanceAgainst(counts, false) };
      if (!best || off(mix) < off(best)) best = mix;
      if (given && off(best) <= CLOSE) break;
    }
    return best;
  };
  const rung = await firstTooHard(ladder, search);
  let best = await bestOf(ladder.slice(Math.max(0, rung - 1), rung + 1));
  for (let changes = 0; best && off(best) > CLOSE && changes < MOST_CHANGES; changes++) {
    const better = await bestOf(neighboursOf(best.counts, search), best);
    if (better === best) break;
    best = better;
  }
  return best;
}
