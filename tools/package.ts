import { inProject } from "./build/paths";
import { writeRelease } from "./build/release";
import { runCommand } from "./install/command-line";

await runCommand(async () => {
  const files = await writeRelease(inProject("dist/system"), inProject("release"), process.env);
  for (const file of files) console.log(`Wrote ${file}`);
});
