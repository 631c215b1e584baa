import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { rollup } from "rollup";
import config from "../../rollup.config.js";
import { writeJson } from "./files";
import { mergeLanguage } from "./language";
import { licencesOf } from "./licences";
import { manifest } from "./manifest";
import { buildPacks } from "./packs";
import { inProject } from "./paths";

/** One classic script, which any browser can start as a worker. Its libraries are the system's too. */
async function buildWorker(outDir: string): Promise<void> {
  await build({
    absWorkingDir: inProject(),
    entryPoints: ["src/simulation-worker.ts"],
    outfile: join(outDir, "simulation-worker.js"),
    bundle: true,
    minify: true,
    target: "es2022",
    sourcemap: true,
  });
}

/** Bundles the code, and writes the NOTICE with the licences of the libraries in it. */
export async function buildCode(outDir: string, entry = inProject("src/main.ts")): Promise<void> {
  const bundle = await rollup({ ...config, input: entry });
  try {
    await rm(join(outDir, "chunks"), { recursive: true, force: true });
    const { output } = await bundle.write({ ...config.output, dir: outDir });
    await buildWorker(outDir);
    const sources = output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
    const notice = await readFile(inProject("NOTICE"), "utf8");
    await writeFile(join(outDir, "NOTICE"), notice + (await licencesOf(sources)));
  } finally {
    await bundle.close();
  }
}

export async function buildStyles(outDir: string): Promise<void> {
  await build({
    absWorkingDir: inProject(),
    entryPoints: ["styles/flesh-wound.css"],
    outfile: join(outDir, "styles/flesh-wound.css"),
    bundle: true,
    // A url() is left as written, so it is relative to styles/flesh-wound.css in every source file.
    external: ["*.svg", "*.png", "*.webp", "*.woff2"],
  });
}

/** One file for each language of the manifest, from the folder of that name. */
export async function buildLanguages(outDir: string, moreEnglish: string[] = []): Promise<void> {
  for (const { lang, path } of manifest.languages) {
    const folders = [inProject("lang", lang), ...(lang === "en" ? moreEnglish : [])];
    await writeJson(join(outDir, path), await mergeLanguage(...folders));
  }
}

export async function copyToSystem(outDir: string, name: string): Promise<void> {
  await cp(inProject(name), join(outDir, name), { recursive: true });
}

export interface SystemOptions {
  /** The module that Foundry loads; `src/main.ts` unless given. */
  entry?: string;
  /** The manifest to ship, if not the project's own. */
  manifest?: object;
  /** Folders of language files to merge with `lang/en`. */
  languages?: string[];
}

/** Writes an installable system into `outDir`, in place of what was there. */
export async function buildSystem(outDir: string, options: SystemOptions = {}): Promise<void> {
  await rm(outDir, { recursive: true, force: true });
  await writeJson(join(outDir, "system.json"), options.manifest ?? manifest);
  await Promise.all([
    buildCode(outDir, options.entry),
    buildStyles(outDir),
    buildLanguages(outDir, options.languages),
    buildPacks(outDir),
    ...["templates", "icons", "LICENSE", "CHANGELOG.md"].map((name) => copyToSystem(outDir, name)),
  ]);
}
