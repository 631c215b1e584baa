import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { zipSync } from "fflate";
import { writeJson } from "./files";
import { manifest } from "./manifest";

type Environment = Record<string, string | undefined>;

const ZIP = `${manifest.id}.zip`;

/** Where Foundry finds this release and the newest one. Known only inside a GitHub workflow. */
function releaseUrls(env: Environment): Record<string, string> {
  const tag = `v${manifest.version}`;
  if (env.GITHUB_REF_TYPE === "tag" && env.GITHUB_REF_NAME !== tag) {
    throw new Error(
      `The tag is ${env.GITHUB_REF_NAME ?? ""}, but the version in package.json calls for ${tag}. ` +
        'Make both with "npm version".',
    );
  }
  if (!env.GITHUB_REPOSITORY) return {};
  const url = `${env.GITHUB_SERVER_URL ?? "https://github.com"}/${env.GITHUB_REPOSITORY}`;
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${ZIP}`,
  };
}

async function readTree(folder: string): Promise<Record<string, Uint8Array>> {
  const files: Record<string, Uint8Array> = {};
  for (const name of (await readdir(folder, { recursive: true })).sort()) {
    const path = join(folder, name);
    if ((await stat(path)).isFile()) files[name.replaceAll(sep, "/")] = await readFile(path);
  }
  return files;
}

/** Writes the zip that Foundry installs and its manifest, and gives their paths. */
export async function writeRelease(
  systemDir: string,
  outDir: string,
  env: Environment,
): Promise<string[]> {
  const [zipFile, manifestFile] = [join(outDir, ZIP), join(outDir, "system.json")];
  await writeJson(manifestFile, { ...manifest, ...releaseUrls(env) });
  // Foundry looks for updates through the installed manifest, so the zip's copy has the URLs too.
  const files = { ...(await readTree(systemDir)), "system.json": await readFile(manifestFile) };
  await writeFile(zipFile, zipSync(files, { level: 9 }));
  return [zipFile, manifestFile];
}
