import { cp, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { unpackPacks } from "../../table/server/unpack";
import { licencesOf } from "./licences";
import { inProject } from "./paths";

const FONT_AWESOME = dirname(
  createRequire(import.meta.url).resolve("@fortawesome/fontawesome-free/package.json"),
);

async function copyFontAwesome(outDir: string): Promise<void> {
  for (const name of ["css/all.min.css", "webfonts", "LICENSE.txt"]) {
    await cp(join(FONT_AWESOME, name), join(outDir, name), {
      recursive: true,
      // Every browser that Foundry supports takes the woff2 files.
      filter: (file) => !file.endsWith(".ttf"),
    });
  }
}

/** Writes the practice table's page into `outDir`, with the packs of the system in `systemDir`. */
export async function buildTable(systemDir: string, outDir: string): Promise<void> {
  await rm(outDir, { recursive: true, force: true });
  await copyFontAwesome(join(outDir, "fontawesome"));
  for (const name of ["index.html", "styles"]) {
    await cp(inProject("table", name), join(outDir, name), { recursive: true });
  }
  const { metafile } = await build({
    absWorkingDir: inProject(),
    entryPoints: ["table/client/main.ts"],
    outfile: join(outDir, "client.js"),
    bundle: true,
    format: "esm",
    target: "es2022",
    // Hook names and sheet ids come from class names, which bundling may change.
    keepNames: true,
    sourcemap: true,
    metafile: true,
  });
  await writeFile(
    join(outDir, "client.js.LICENSE.txt"),
    await licencesOf(Object.keys(metafile.inputs)),
  );
  await unpackPacks(systemDir, join(outDir, "packs"));
}
