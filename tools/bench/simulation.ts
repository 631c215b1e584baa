import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import type { Lineup } from "../../src/engine/simulation/lineup";
import type * as Library from "../../src/library";
import { timeAnswer } from "../../test/support/timed-answer";
import { manifest } from "../build/manifest";
import { inProject } from "../build/paths";
import { castOf, inTheOpen } from "../lineups";
import { type Figure, median } from "./figure";
import { peerFights } from "./peer";

/** The built library is measured, since that is what users run. */
const LIBRARY = pathToFileURL(inProject("dist/rules/index.js")).href;

const RULE_SETS = Object.keys(manifest.documentTypes.Actor);
const RUNS = 20_000;
const TRIES = 5;

/** The packs' four heroes against eight foes, four of each of the two weakest kinds, so many times over. */
async function fourAgainstEight(ruleSet: string, times = 1): Promise<Lineup> {
  const { heroes, foes } = await castOf(ruleSet);
  const weakest = foes.toSorted((a, b) => (a.threat ?? 0) - (b.threat ?? 0)).slice(0, 2);
  const over = <T>(count: number, all: T[]): T[] => Array.from({ length: count }, () => all).flat();
  return inTheOpen(over(times, heroes), over(4 * times, weakest));
}

/** Attacks a CPU second for each piece of work. They take turns, so that all meet the same machine. */
function ratesOf(works: (() => number)[]): number[] {
  const rounds = Array.from({ length: TRIES }, () =>
    works.map((work) => {
      const before = process.cpuUsage();
      const attacks = work();
      const { user, system } = process.cpuUsage(before);
      return attacks / ((user + system) / 1e6);
    }),
  );
  return works.map((_, at) => median(rounds.map((rates) => rates[at] ?? NaN)));
}

async function speed(): Promise<Figure[]> {
  const { simulate } = (await import(LIBRARY)) as typeof Library;
  const fights = (lineup: Lineup, runs: number) => () => simulate(lineup, { runs }).attacks;
  const figures: Figure[] = [];
  for (const ruleSet of RULE_SETS) {
    const [theirs = NaN, ours = NaN, crowd = NaN] = ratesOf([
      peerFights(RUNS),
      fights(await fourAgainstEight(ruleSet), RUNS),
      fights(await fourAgainstEight(ruleSet, 10), RUNS / 10),
    ]);
    const name = `Simulation: ${ruleSet}`;
    figures.push(
      { name: `${name}, attacks a CPU second`, value: Math.round(ours), unit: "" },
      { name: `${name}, dnd-combat-simulator's meanwhile`, value: Math.round(theirs), unit: "" },
      { name: `${name}, share of its rate`, value: (100 * ours) / theirs, unit: "%", least: 25 },
      { name: `${name}, cost of an attack among 120`, value: ours / crowd, unit: "×", limit: 3 },
    );
  }
  return figures;
}

/** The most megabytes that a process of its own holds while it plays so many runs. */
function peakOf(lineup: Lineup, runs: number): number {
  const script = `
    const { simulate } = await import(${JSON.stringify(LIBRARY)});
    simulate(JSON.parse(fs.readFileSync(0, "utf8")), { runs: ${runs} });
    console.log(process.resourceUsage().maxRSS / 1000);`;
  // Node's space for new objects would otherwise grow to this size over the first seconds.
  const flags = ["--min-semi-space-size=16", "--input-type=module"];
  const args = [...flags, "-e", `import fs from "node:fs"; ${script}`];
  return Number(execFileSync(process.execPath, args, { input: JSON.stringify(lineup) }));
}

async function memory(): Promise<Figure[]> {
  const lineup = await fourAgainstEight("gritty");
  const [few, many] = [peakOf(lineup, 10_000), peakOf(lineup, 200_000)];
  return [
    { name: "Simulation: memory for 10,000 runs", value: few, unit: "MB" },
    { name: "Simulation: memory for 200,000 runs", value: many, unit: "MB", limit: 1.1 * few },
  ];
}

export async function benchSimulation(): Promise<Figure[]> {
  return [...(await speed()), ...(await memory())];
}

/** In the browser, from the click that opens the window. */
export async function benchAnswer(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const ruleSet of RULE_SETS) {
    const value = median(await timeAnswer(await fourAgainstEight(ruleSet), TRIES));
    const name = `Simulation: ${ruleSet}, click to ±2 points`;
    figures.push({ name, value, unit: "ms", limit: 1000 });
  }
  return figures;
}
