import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { writeJson } from "./files";
import { manifest } from "./manifest";
import { actorsOf } from "./packs/actors";
import { type Entry, keyed } from "./packs/entry";
import { fightsOf } from "./packs/fights";
import { itemFoldersOf, itemsOf } from "./packs/items";
import { rulesJournals } from "./packs/rules";

/** A pack's documents, each with the key that LevelDB files it under. */
async function recordsOf(pack: string, type: string): Promise<Entry[]> {
  switch (type) {
    case "Item":
      return [
        ...keyed("folders", await itemFoldersOf(pack)),
        ...keyed("items", await itemsOf(pack)),
      ];
    case "Actor":
      return keyed("actors", await actorsOf(pack), "items");
    case "Adventure":
      return keyed("adventures", await fightsOf(pack));
    case "JournalEntry":
      return keyed("journal", await rulesJournals(), "pages");
    default:
      throw new Error(`system.json: the pack "${pack}" has a type that the build can't make.`);
  }
}

/** Compiles a LevelDB folder for each pack that the manifest lists. */
export async function buildPacks(systemDir: string): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), "flesh-wound-packs-"));
  try {
    for (const { name, type, path } of manifest.packs) {
      const records = await recordsOf(name, type);
      await Promise.all(
        records.map((one) => writeJson(join(scratch, name, `${one._id}.json`), one)),
      );
      await compilePack(join(scratch, name), join(systemDir, path), {});
    }
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
