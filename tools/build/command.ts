import { writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { build } from "esbuild";
import { licencesOf } from "./licences";
import { inProject } from "./paths";

/** Writes the `flesh-wound` command as one file, with the practice table's server in it, and its workers' script. */
export async function buildCommand(outfile: string): Promise<void> {
  const { metafile } = await build({
    absWorkingDir: inProject(),
    entryPoints: { cli: "tools/cli.ts", "cli-worker": "tools/simulate/worker.ts" },
    outdir: dirname(outfile),
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    metafile: true,
    // Bundled CommonJS libraries load Node's own modules with `require`.
    banner: {
      js: 'const require = (await import("node:module")).createRequire(import.meta.url);',
    },
  });
  await writeFile(`${outfile}.LICENSE.txt`, await licencesOf(Object.keys(metafile.inputs)));
}
