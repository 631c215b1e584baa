import { existsSync } from "node:fs";
import { build } from "esbuild";
import { inProject } from "./paths";

/** Writes the `flesh-wound` command as one file, with the practice table's server in it. */
export async function buildCommand(outfile: string): Promise<void> {
  if (!existsSync(inProject("table/server/index.ts"))) return;
  await build({
    absWorkingDir: inProject(),
    entryPoints: ["tools/cli.ts"],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    // Bundled CommonJS libraries load Node's own modules with `require`.
    banner: {
      js: 'const require = (await import("node:module")).createRequire(import.meta.url);',
    },
  });
}
