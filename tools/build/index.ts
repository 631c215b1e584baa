import { join } from "node:path";
import { buildCommand } from "./command";
import { buildDeclarations, buildLibrary } from "./library";
import { buildSystem } from "./system";
import { buildTable } from "./table";

/** Builds all that the npm package holds. The library's declaration files are slow, so optional. */
export async function buildAll(dist: string, { types = false } = {}): Promise<void> {
  await buildSystem(join(dist, "system"));
  await Promise.all([
    buildTable(join(dist, "system"), join(dist, "table")),
    buildLibrary(join(dist, "rules")),
    buildCommand(join(dist, "cli.js")),
  ]);
  if (types) await buildDeclarations(join(dist, "rules/types"));
}
