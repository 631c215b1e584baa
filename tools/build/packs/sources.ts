import { readdir, readFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { inProject } from "../paths";
import { stableId } from "./entry";

export interface Place {
  pack: string;
  /** The file's name without `.yaml`, by which other entries refer to it. */
  slug: string;
  /** The folder within the pack, or ".". */
  folder: string;
  /** For messages. */
  file: string;
}

/** What an item's and an actor's source have in common. `system` is as the data model has it. */
export const documentShape = {
  name: v.string(),
  type: v.string(),
  notes: v.string(),
  system: v.optional(v.record(v.string(), v.unknown()), {}),
};

/** Reads every YAML file under `packs/PACK`. In one, `!item knife` is the id of its own knife. */
export async function readSources<T>(
  pack: string,
  shape: v.GenericSchema<unknown, T>,
): Promise<(T & Place)[]> {
  const paths = await readdir(inProject("packs", pack), { recursive: true });
  const read = async (path: string): Promise<T & Place> => {
    const [slug, file] = [basename(path, ".yaml"), `packs/${pack}/${path}`];
    const itemTag = { tag: "!item", resolve: (item: string) => stableId(pack, slug, item) };
    try {
      const data: unknown = parse(await readFile(inProject(file), "utf8"), {
        customTags: [itemTag],
      });
      return { ...v.parse(shape, data), pack, slug, folder: dirname(path), file };
    } catch (cause) {
      const reason = v.isValiError(cause) ? v.summarize(cause.issues) : String(cause);
      throw new Error(`${file}: ${reason}`, { cause });
    }
  };
  return Promise.all(
    paths
      .filter((path) => path.endsWith(".yaml"))
      .sort()
      .map(read),
  );
}

/** The source that `from` refers to by its slug. */
export function referredTo<T extends Place>(sources: T[], slug: string, from: Place): T {
  const [found, twin] = sources.filter((source) => source.slug === slug);
  if (!found) throw new Error(`${from.file}: there is no entry named "${slug}".`);
  if (twin) throw new Error(`${from.file}: "${slug}" is both ${found.file} and ${twin.file}.`);
  return found;
}
