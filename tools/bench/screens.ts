import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type Cost, timeApplyAll, timeBleeding } from "../../test/support/crowds";
import { timeClicks } from "../../test/support/timed-clicks";
import { inProject } from "../build/paths";
import { startUpScripts } from "../build/start-up";
import { type Figure, median, percentile } from "./figure";

const CLICKS = 40;

/** S44: ten times the size may cost this many times the work. */
const GROWTH = 12;

/** How many times the work a click may cost in a log a hundred times as long. */
const LONG_LOG = 1.25;

export function benchSize(): Figure[] {
  const scripts = startUpScripts(inProject("dist/system/flesh-wound.js"));
  const value = scripts.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0) / 1000;
  return [{ name: "JavaScript at start-up, gzipped", value, unit: "kB", limit: 200 }];
}

/** Applying a hit on the practice table, with a short log and a long one. */
export async function benchClicks(): Promise<Figure[]> {
  const [short, long] = [await timeClicks(20, CLICKS), await timeClicks(2000, CLICKS)];
  const figures = Object.entries({ 20: short, "2,000": long }).flatMap(([messages, clicks]) => {
    const name = `Click to three screens, ${messages} messages`;
    const slow = percentile(clicks.milliseconds, 0.95);
    return [
      { name: `${name}, 95th percentile`, value: slow, unit: "ms", limit: 100 },
      { name: `${name}, median CPU`, value: median(clicks.cpu), unit: "ms" },
    ];
  });
  const growth = percentile(long.cpu, 0.5) / percentile(short.cpu, 0.5);
  const writes = Math.max(short.writes, long.writes);
  return [
    ...figures,
    { name: "Click to three screens, growth in CPU", value: growth, unit: "×", limit: LONG_LOG },
    {
      name: "Database writes for a hit on armor that changes no icon",
      value: writes,
      unit: "",
      limit: 2,
    },
  ];
}

/** The cost of some work at a size and at ten times that size. */
function growthOf(name: string, sizes: number[], costs: Cost[], limit = GROWTH): Figure[] {
  const [small, large] = costs;
  const figures = costs.flatMap(({ cpu, wall }, i) => [
    { name: `${name}, ${sizes[i]} tokens`, value: wall, unit: "ms" },
    { name: `${name}, ${sizes[i]} tokens, CPU`, value: cpu, unit: "ms" },
  ]);
  const value = small && large ? large.cpu / small.cpu : NaN;
  return [...figures, { name: `${name}, growth in CPU`, value, unit: "×", limit }];
}

export async function benchApplyAll(): Promise<Figure[]> {
  const sizes = [5, 50];
  return growthOf("Apply all", sizes, await timeApplyAll(sizes));
}

export async function benchBleeding(): Promise<Figure[]> {
  const sizes = [30, 300];
  const costs = await timeBleeding(sizes);
  const [ticks, deaths] = [costs.map(({ tick }) => tick), costs.map(({ death }) => death)];
  return [...growthOf("A tick", sizes, ticks), ...growthOf("Death", sizes, deaths)];
}

/** The tracker draws all its rows again for each token that is saved, so this has no limit. */
export async function benchCombat(): Promise<Figure[]> {
  const sizes = [30, 300];
  const costs = await timeBleeding(sizes, { inCombat: true });
  return growthOf(
    "Death in a combat",
    sizes,
    costs.map(({ death }) => death),
    Infinity,
  );
}
