import { MOST_ROUNDS } from "./fight";
import type { Lineup } from "./lineup";
import type { Winner } from "./story";

/** What some runs came to. It holds only counts, so tallies add up alike in any order. */
export interface Tally {
  runs: number;
  attacks: number;
  wins: Record<Winner, number>;
  /** How many fights took each number of rounds. */
  lengths: number[];
  /** By fighter: how often they ended out, how often dead, and the damage that they did. */
  out: number[];
  dead: number[];
  dealt: number[];
}

/** Each chance is from 0 to 1. */
export interface SimulationResult {
  runs: number;
  /** How many were rolled in all. */
  attacks: number;
  /** The mean. */
  rounds: number;
  wins: Record<Winner, number>;
  /** In the lineup's order. The dead are out too. */
  fighters: { name: string; out: number; dead: number }[];
}

function zeros(length: number): number[] {
  return Array.from({ length }, () => 0);
}

export function emptyTally(fighters: number): Tally {
  return {
    runs: 0,
    attacks: 0,
    wins: { friendly: 0, hostile: 0, draw: 0 },
    lengths: zeros(MOST_ROUNDS + 1),
    out: zeros(fighters),
    dead: zeros(fighters),
    dealt: zeros(fighters),
  };
}

export function addTallies(a: Tally, b: Tally): Tally {
  const lists = (key: "lengths" | "out" | "dead" | "dealt"): number[] =>
    a[key].map((count, index) => count + (b[key][index] ?? 0));
  const wins = (winner: Winner): number => a.wins[winner] + b.wins[winner];
  return {
    runs: a.runs + b.runs,
    attacks: a.attacks + b.attacks,
    wins: { friendly: wins("friendly"), hostile: wins("hostile"), draw: wins("draw") },
    lengths: lists("lengths"),
    out: lists("out"),
    dead: lists("dead"),
    dealt: lists("dealt"),
  };
}

export function resultOf(tally: Tally, { fighters }: Pick<Lineup, "fighters">): SimulationResult {
  const { runs, attacks, wins, lengths, out, dead } = tally;
  const share = (count = 0): number => count / runs;
  return {
    runs,
    attacks,
    rounds: share(lengths.reduce((sum, count, rounds) => sum + count * rounds, 0)),
    wins: { friendly: share(wins.friendly), hostile: share(wins.hostile), draw: share(wins.draw) },
    fighters: fighters.map(({ name }, at) => ({
      name,
      out: share(out[at]),
      dead: share(dead[at]),
    })),
  };
}

/** The normal deviate of 95% confidence. */
const Z = 1.96;

/**
 * How far the true chance may lie from one that was counted, 95 times in 100. It is the wider side
 * of Wilson's interval, which isn't 0 when every run ended alike.
 */
export function marginOf(chance: number, runs: number): number {
  const pull = (Z * Z) / runs;
  const half = Z * Math.sqrt((chance * (1 - chance) + pull / 4) / runs);
  return (half + pull * Math.abs(0.5 - chance)) / (1 + pull);
}
