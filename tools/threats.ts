/** `npm run threats`: rates each foe of the packs by simulation, and writes that into its source. */
import { readFile, writeFile } from "node:fs/promises";
import { manifest } from "./build/manifest";
import { inProject } from "./build/paths";
import { castOf } from "./lineups";
import { threatOf } from "./simulate/threat";

const RUNS = 4000;

for (const ruleSet of Object.keys(manifest.documentTypes.Actor)) {
  const { heroes, foes } = await castOf(ruleSet);
  for (const foe of foes) {
    const threat = await threatOf(foe, heroes, RUNS);
    const source = await readFile(inProject(foe.file), "utf8");
    await writeFile(
      inProject(foe.file),
      `${source.replace(/^threat:.*\n/m, "")}threat: ${threat}\n`,
    );
    console.log(`${ruleSet.padEnd(10)} ${foe.name.padEnd(18)} ${threat}`);
  }
}
