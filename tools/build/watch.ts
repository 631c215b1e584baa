import { existsSync, readdirSync, statSync, watch } from "node:fs";
import { join } from "node:path";

/** An editor's save is several events in quick succession. */
const SETTLE_MS = 100;

/**
 * Calls `rebuild` after changes anywhere under `root`, one call at a time. Each folder is watched by
 * itself, since on Linux a recursive watch loses a file that an editor saves by renaming.
 */
export function onChange(root: string, rebuild: () => Promise<void>): void {
  let timer: NodeJS.Timeout | undefined;
  let queue = Promise.resolve();
  let watchers = watchFolders();

  function watchFolders(): ReturnType<typeof watch>[] {
    if (!existsSync(root)) return [];
    return ["", ...readdirSync(root, { recursive: true, encoding: "utf8" })]
      .map((name) => join(root, name))
      .filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory())
      .map((folder) => watch(folder, changed).on("error", changed));
  }

  function changed(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      for (const watcher of watchers) watcher.close();
      watchers = watchFolders();
      queue = queue.then(rebuild);
    }, SETTLE_MS);
  }
}
