import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** A script and all that it imports before it runs. Dynamic imports come later, and don't count. */
export function startUpScripts(script: string): string[] {
  const imports = readFileSync(script, "utf8").matchAll(/\b(?:from|import)\s*"(\.\.?\/[^"]+)"/g);
  const paths = [...imports].map(([, path = ""]) => join(dirname(script), path));
  return [...new Set([script, ...paths.flatMap(startUpScripts)])];
}
