import { phrase } from "../../src/engine/phrase";
import type { Job } from "../../src/engine/simulation/simulation";
import { marginOf, resultOf, type Tally } from "../../src/engine/simulation/tally";
import { inEnglish } from "../../src/simulate";

/** A simulation's result, for a terminal. */

function percent(chance: number): string {
  return `${(100 * chance).toFixed(1)}%`;
}

/** A name could hold a line break, or a terminal's escape code. */
export function printable(words: string): string {
  return words.replace(/\p{Cc}/gu, " ");
}

/** The first `left` columns are words, and the rest numbers. */
function columns(rows: string[][], left: number): string {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const padded = (cell: string, at: number): string =>
    at < left ? cell.padEnd(width(at)) : cell.padStart(width(at));
  return rows.map((row) => row.map(padded).join("  ")).join("\n");
}

export function tableOf(tally: Tally, { lineup, seed, policies }: Job): string {
  const { runs, attacks, rounds, wins, fighters } = resultOf(tally, lineup);
  const winners = (["friendly", "hostile", "draw"] as const).map((winner) => [
    inEnglish(phrase(`simulation.wins.${winner}`)),
    percent(wins[winner]),
    `±${(Math.ceil(1000 * marginOf(wins[winner], runs)) / 10).toFixed(1)}`,
  ]);
  const lines = fighters.map(({ name, out, dead }, at) => [
    printable(name),
    lineup.fighters[at]?.side ?? "",
    percent(out),
    percent(dead),
    ((tally.dealt[at] ?? 0) / runs).toFixed(1),
  ]);
  const count = (n: number): string => n.toLocaleString("en");
  return [
    columns(winners, 1),
    columns([["Fighter", "Side", "Down", "Dead", "Damage a fight"], ...lines], 2),
    `Fights: ${count(runs)}. Attacks: ${count(attacks)}. Mean rounds: ${rounds.toFixed(1)}. Seed: ${seed}.\n` +
      `Friends attack: ${policies.friendly}. Foes attack: ${policies.hostile}.\n` +
      inEnglish(phrase("simulation.leftOut.walls")),
  ].join("\n\n");
}
