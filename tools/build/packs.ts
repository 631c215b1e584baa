import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { manifest } from "./manifest";
import { inProject } from "./paths";

/** Compiles `packs/NAME` into a LevelDB folder for each pack that the manifest lists. */
export async function buildPacks(systemDir: string): Promise<void> {
  const packs: { name: string; path: string }[] = manifest.packs;
  for (const { name, path } of packs) {
    await compilePack(inProject("packs", name), join(systemDir, path), {
      yaml: true,
      recursive: true,
    });
  }
}
