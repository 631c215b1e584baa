import { cpus } from "node:os";
import type { Figure } from "./bench/figure";
import { benchImport } from "./bench/import";
import { benchRules } from "./bench/rules";
import { benchApplyAll, benchBleeding, benchClicks, benchCombat, benchSize } from "./bench/screens";
import { benchAnswer, benchSimulation } from "./bench/simulation";

const PARTS: Record<string, () => Figure[] | Promise<Figure[]>> = {
  size: benchSize,
  rules: benchRules,
  clicks: benchClicks,
  "apply-all": benchApplyAll,
  bleeding: benchBleeding,
  combat: benchCombat,
  import: benchImport,
  simulation: benchSimulation,
  answer: benchAnswer,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(
    `No benchmark is called "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`,
  );
  process.exit(2);
}

const figures: Figure[] = [];
for (const [name, run] of Object.entries(PARTS)) {
  if (!asked.length || asked.includes(name)) figures.push(...(await run()));
}
const width = Math.max(...figures.map(({ name }) => name.length));

console.log(`${cpus().length} × ${cpus()[0]?.model ?? "CPU"}, Node ${process.version}\n`);
for (const { name, value, unit, limit = Infinity, least = -Infinity } of figures) {
  const shown = `${unit ? value.toFixed(1) : value.toLocaleString("en")} ${unit}`;
  const isMet = value < limit && value >= least;
  const [word, bound] = limit < Infinity ? ["under", limit] : ["at least", least];
  const verdict = Number.isFinite(bound) ? `${isMet ? word : "MISSES"} ${+bound.toFixed(2)}` : "";
  console.log(`${name.padEnd(width)}  ${shown.padStart(10)}  ${verdict}`);
  if (!isMet) process.exitCode = 1;
}
