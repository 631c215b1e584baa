import { refuse } from "../phrase";
import type { Rules } from "../rules";

/** The rules take a character's fields for granted, and those of a lineup may have been typed by hand. */

/** No character's fields lie deeper. */
const DEEPEST = 12;

function refuseValue(path: string[], given: unknown, expected: string): never {
  const value = typeof given === "number" ? String(given) : JSON.stringify(given).slice(0, 40);
  return refuse("badValue", { field: path.join("."), value, expected });
}

/** Refuses a word that isn't among its field's choices. */
export function checkWords(
  rules: Pick<Rules, "choices">,
  given: object,
  path: string[] = [],
): void {
  if (path.length > DEEPEST) refuse("notACharacter");
  const { choices = {} } = rules;
  for (const [key, value] of Object.entries(given) as [string, unknown][]) {
    const words = Object.hasOwn(choices, key) ? choices[key] : undefined;
    if (typeof value === "object" && value !== null) {
      // A state has a shape of its own.
      checkWords(key === "state" ? {} : rules, value, [...path, key]);
    } else if (words && typeof value === "string" && !words.includes(value)) {
      refuseValue([...path, key], value, words.map((word) => `"${word}"`).join(" | "));
    }
  }
}

function typeOf(value: unknown): string {
  if (Array.isArray(value)) return "Array";
  return typeof value === "object" ? "Object" : typeof value;
}

/** Refuses a value that isn't of the same type as its default. A default of null stands for a number. */
export function checkTypes(given: unknown, usual: unknown, path: string[] = []): void {
  if (given === null || given === undefined || usual === undefined) return;
  const expected = typeOf(usual ?? 0);
  if (typeOf(given) !== expected || Number.isNaN(given)) refuseValue(path, given, expected);
  if (typeof given !== "object") return;
  for (const [key, value] of Object.entries(given)) {
    checkTypes(value, (usual as Record<string, unknown>)[key], [...path, key]);
  }
}
