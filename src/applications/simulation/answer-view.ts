import { isOut } from "../../engine/apply";
import { phrase } from "../../engine/phrase";
import type { Simulation } from "../../engine/simulation/simulation";
import type { Winner } from "../../engine/simulation/story";
import {
  marginOf,
  resultOf,
  type SimulationResult,
  type Tally,
} from "../../engine/simulation/tally";
import { kindsText, numberText, percent, text } from "../../utils/text";
import { chartOf } from "../attack/chart";

/** What the runs so far say of the fight as a whole. */

export interface AnswerView {
  verdict: string;
  summary: string;
  wins: { winner: Winner; label: string; chance: string; margin: string; width: number }[];
  chart: { bars: { height: number; label: string }[]; least: string; most: string; mean: string };
}

const WINNERS = ["friendly", "draw", "hostile"] as const;

/** By the least chance that the friendly side wins, in percent. */
const VERDICTS = [
  [90, "easy"],
  [60, "fair"],
  [40, "even"],
  [10, "deadly"],
] as const;

const STALEMATE = 0.5;

/** With fewer, the margin spans several verdicts. */
const RUNS_FOR_A_VERDICT = 30;

function verdictOf({ wins, runs }: SimulationResult): string {
  if (runs < RUNS_FOR_A_VERDICT) return "";
  const shown = Math.round(100 * wins.friendly);
  const [, name = "hopeless"] = VERDICTS.find(([least]) => shown >= least) ?? [];
  return text(`simulation.verdict.${wins.draw > STALEMATE ? "stalemate" : name}`);
}

/** Below this nobody is singled out. */
const WORTH_NAMING = 0.05;

/** With the likeliest cause. */
function stalemateOf({ wins, attacks }: SimulationResult, { fighters }: Simulation): string {
  const outcome = text(phrase("simulation.stalemate.summary", { chance: percent(wins.draw) }));
  const names = fighters.filter(({ weapons }) => !weapons.length).map(({ name }) => name);
  if (!attacks) return `${outcome} ${text("simulation.stalemate.apart")}`;
  if (!names.length) return outcome;
  return `${outcome} ${text(phrase("simulation.stalemate.unarmed", { names: kindsText(names) }))}`;
}

function summaryOf(result: SimulationResult, simulation: Simulation): string {
  const { wins, rounds, fighters } = result;
  if (wins.draw > STALEMATE) return stalemateOf(result, simulation);
  const friends = fighters.filter((_, at) => {
    const start = simulation.fighters[at];
    const isFriend = simulation.job.lineup.fighters[at]?.side === "friendly";
    return isFriend && start && !isOut(simulation.rules, start);
  });
  const outcome = text(
    phrase("simulation.summary", { rounds: Math.round(rounds), chance: percent(wins.friendly) }),
  );
  const fate = friends.some(({ dead }) => dead >= WORTH_NAMING) ? "dead" : "out";
  const [likeliest] = friends.toSorted((a, b) => b[fate] - a[fate]);
  if (!likeliest || likeliest[fate] < WORTH_NAMING) return outcome;
  const values = { name: likeliest.name, chance: percent(likeliest[fate]) };
  return `${outcome} ${text(phrase(`simulation.likeliest.${fate}`, values))}`;
}

function chartView({ lengths, runs }: Tally, rounds: number): AnswerView["chart"] {
  const chart = chartOf(lengths.map((count, length) => [length, count / runs]));
  const { bars = [], least = 0, most = 0, open } = chart ?? {};
  return {
    bars: bars.map(({ from, to, chance, height }) => {
      const values = { to, from, chance: percent(chance) };
      return {
        height,
        label: text(phrase(from < to ? "simulation.bar.span" : "simulation.bar.exact", values)),
      };
    }),
    least: numberText(least),
    most: `${numberText(most)}${open ? "+" : ""}`,
    mean: text(phrase("simulation.mean", { rounds: Math.round(10 * rounds) / 10 })),
  };
}

/** In points. It is rounded up, so that it never claims too much. */
function marginText(chance: number, runs: number): string {
  const points = 100 * marginOf(chance, runs);
  return `±${numberText(points < 3 ? Math.ceil(10 * points) / 10 : Math.ceil(points))}`;
}

export function answerView(tally: Tally, simulation: Simulation): AnswerView {
  const result = resultOf(tally, simulation.job.lineup);
  return {
    verdict: verdictOf(result),
    summary: summaryOf(result, simulation),
    wins: WINNERS.filter((winner) => winner !== "draw" || result.wins.draw).map((winner) => {
      const chance = result.wins[winner];
      const label = text(`simulation.wins.${winner}`);
      return {
        winner,
        label,
        chance: percent(chance),
        margin: marginText(chance, tally.runs),
        width: 100 * chance,
      };
    }),
    chart: chartView(tally, result.rounds),
  };
}
