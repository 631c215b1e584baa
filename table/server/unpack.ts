import { cp, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Data } from "../shared/objects";
import type { Manifest, Pack } from "../shared/protocol";
import { readBuilt } from "./system";

function withoutKeys(key: string, value: unknown): unknown {
  return key === "_key" ? undefined : value;
}

/** Opening a LevelDB folder writes to it, so this reads a copy. */
async function readPack(folder: string): Promise<Pack> {
  const scratch = await mkdtemp(join(tmpdir(), "pack-"));
  const pack: Pack = { documents: [], folders: [] };
  try {
    await cp(folder, join(scratch, "db"), { recursive: true });
    await extractPack(join(scratch, "db"), join(scratch, "out"), {
      transformEntry(entry: Data): false {
        (String(entry._key).startsWith("!folders!") ? pack.folders : pack.documents).push(entry);
        return false;
      },
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  pack.documents.sort((a, b) => Number(a.sort ?? 0) - Number(b.sort ?? 0));
  return pack;
}

/** Writes each compiled pack as `NAME.json`, since the server is bundled and LevelDB cannot be. */
export async function unpackPacks(systemDir: string, outDir: string): Promise<void> {
  const { packs = [] } = await readBuilt<Manifest>(systemDir, "system.json");
  await mkdir(outDir, { recursive: true });
  for (const { name, path = `packs/${name}` } of packs) {
    const pack = await readPack(join(systemDir, path));
    await writeFile(join(outDir, `${name}.json`), JSON.stringify(pack, withoutKeys));
  }
}
