import { readdir, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { inProject } from "./paths";

/** The licence of each library that a bundle's source files belong to. */
export async function licencesOf(sources: string[]): Promise<string> {
  const libraries = new Map<string, string>();
  for (const source of sources) {
    // Bundlers mark the modules that they make up with a leading NUL.
    const match = /^[^\0]*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(source.replaceAll("\\", "/"));
    if (match?.[1]) libraries.set(match[1], resolve(inProject(), match[0]));
  }
  let text = "";
  for (const [name, folder] of [...libraries].sort()) {
    const file = (await readdir(folder)).sort().find((each) => /^licen[cs]e/i.test(each));
    if (!file) throw new Error(`The bundled library ${name} has no licence file to ship.`);
    const licence = await readFile(join(folder, file), "utf8");
    text += `\n---- Bundled library: ${name} ----\n\n${licence.trim()}\n`;
  }
  return text;
}
