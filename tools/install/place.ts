import { existsSync, lstatSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm, symlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { messageOf } from "../../table/shared/objects";
import { manifest } from "../build/manifest";

/** Puts what is at `fresh` in the place of `target`. If that fails, `target` is as it was. */
async function swap(fresh: string, target: string, aside: string): Promise<void> {
  const occupied = lstatSync(target, { throwIfNoEntry: false }) !== undefined;
  if (occupied) await rename(target, aside);
  try {
    await rename(fresh, target);
  } catch (error) {
    if (occupied) await rename(aside, target);
    throw error;
  }
}

/**
 * Makes the system's folder out of Foundry's sight, on the same disk, and then renames it into
 * place. An old link is moved and removed as a link, so what it points to is never touched.
 */
async function place(dataDir: string, make: (path: string) => Promise<void>): Promise<string> {
  const target = join(dataDir, "Data", "systems", manifest.id);
  if (existsSync(join(target, ".git")) && !lstatSync(target).isSymbolicLink()) {
    throw new Error(`${target} is a git checkout, so it was left alone. Move it and try again.`);
  }
  let scratch: string | undefined;
  try {
    await mkdir(dirname(target), { recursive: true });
    scratch = await mkdtemp(join(dirname(target), `.${manifest.id}-`));
    await make(join(scratch, "new"));
    await swap(join(scratch, "new"), target, join(scratch, "old"));
  } catch (cause) {
    throw new Error(
      `Could not write ${target}: ${messageOf(cause)}\n` +
        "Close Foundry, check that you may write to that folder, and try again.",
      { cause },
    );
  } finally {
    if (scratch) await rm(scratch, { recursive: true, force: true });
  }
  return target;
}

/** Copies the built system into a Foundry user data folder, and gives the path of the copy. */
export function installSystem(systemDir: string, dataDir: string): Promise<string> {
  return place(dataDir, (path) => cp(systemDir, path, { recursive: true, dereference: true }));
}

/** As `installSystem`, with a link. On Windows a junction needs no special rights. */
export function linkSystem(systemDir: string, dataDir: string): Promise<string> {
  return place(dataDir, (path) => symlink(systemDir, path, "junction"));
}
