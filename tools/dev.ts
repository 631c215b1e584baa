import { parseArgs } from "node:util";
import { messageOf } from "../table/shared/objects";
import { buildPacks } from "./build/packs";
import { inProject } from "./build/paths";
import { buildCode, buildLanguages, buildStyles, buildSystem, copyToSystem } from "./build/system";
import { onChange } from "./build/watch";
import { runCommand } from "./install/command-line";
import { chooseFoundryData } from "./install/folders";
import { linkSystem } from "./install/place";

const SYSTEM = inProject("dist/system");

/** Only the part that changed is rebuilt, since a running Foundry holds the packs open. */
const STEPS: Record<string, () => Promise<unknown>> = {
  src: () => buildCode(SYSTEM),
  styles: () => buildStyles(SYSTEM),
  lang: () => buildLanguages(SYSTEM),
  packs: () => buildPacks(SYSTEM),
  "docs/rules": () => buildPacks(SYSTEM),
  templates: () => copyToSystem(SYSTEM, "templates"),
  icons: () => copyToSystem(SYSTEM, "icons"),
};

await runCommand(async () => {
  const { values } = parseArgs({ options: { data: { type: "string" } } });
  const dataDir = chooseFoundryData(values.data);
  await buildSystem(SYSTEM);
  console.log(`Linked ${await linkSystem(SYSTEM, dataDir)} to ${SYSTEM}`);
  for (const [folder, step] of Object.entries(STEPS)) {
    onChange(inProject(folder), async () => {
      try {
        await step();
        console.log(`Rebuilt ${folder}`);
      } catch (error) {
        console.error(`Could not rebuild ${folder}: ${messageOf(error)}`);
      }
    });
  }
  console.log("Watching for changes. Press Ctrl+C to stop.");
});
