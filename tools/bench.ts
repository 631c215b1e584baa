import { cpus } from "node:os";
import { benchRules } from "./bench/rules";
import { benchClicks, benchSize } from "./bench/screens";

const figures = [benchSize(), ...benchRules(), ...(await benchClicks())];
const width = Math.max(...figures.map(({ name }) => name.length));

console.log(`${cpus().length} × ${cpus()[0]?.model ?? "CPU"}, Node ${process.version}\n`);
for (const { name, value, unit, limit = Infinity } of figures) {
  const shown = `${unit ? value.toFixed(1) : value} ${unit}`;
  const verdict = limit < Infinity ? `${value < limit ? "under" : "MISSES"} ${limit}` : "";
  console.log(`${name.padEnd(width)}  ${shown.padStart(9)}  ${verdict}`);
  if (!(value < limit)) process.exitCode = 1;
}
