import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

interface Strings {
  [key: string]: string | Strings;
}

function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Foundry reads `"a.b": x` as `a: {b: x}`, so both spellings name the same key. */
function* leaves(value: unknown, file: string, path: string[]): Generator<[string[], string]> {
  if (typeof value === "string" && path.length > 0) yield [path, value];
  else if (isGroup(value)) {
    for (const [key, inner] of Object.entries(value)) {
      yield* leaves(inner, file, [...path, ...key.split(".")]);
    }
  } else throw new Error(`${file}: "${path.join(".")}" must be text or a group of texts.`);
}

/** False when the key is taken, or is both a text and a group. */
function define(group: Strings, [key = "", ...rest]: string[], text: string): boolean {
  const taken = Object.hasOwn(group, key);
  if (!taken) group[key] = rest.length > 0 ? {} : text;
  if (rest.length === 0) return !taken;
  const inner = group[key];
  return isGroup(inner) && define(inner, rest, text);
}

async function parse(file: string): Promise<unknown> {
  try {
    return JSON.parse(await readFile(file, "utf8"));
  } catch (cause) {
    throw new Error(`${file} is not valid JSON: ${String(cause)}`, { cause });
  }
}

/** Merges the JSON files of these folders into the one language file that Foundry loads. */
export async function mergeLanguage(...folders: string[]): Promise<Strings> {
  const merged: Strings = {};
  for (const folder of folders) {
    const names = (await readdir(folder)).filter((name) => name.endsWith(".json")).sort();
    for (const file of names.map((name) => join(folder, name))) {
      for (const [path, text] of leaves(await parse(file), file, [])) {
        if (!define(merged, path, text)) {
          throw new Error(`${file}: the language key "${path.join(".")}" is defined twice.`);
        }
      }
    }
  }
  return merged;
}
