import * as v from "valibot";
import { clipLabel } from "../engine/compact";
import type { Phrase } from "../engine/phrase";
import { phraseShape } from "../engine/shapes";
import { text } from "../utils/text";

/**
 * A history entry's label says who did it, and with what. Users' own words are stored as they are.
 * One that has any of the system's, such as "Someone · Fists", is the JSON of its parts, so that each
 * reader has it in their language.
 */

type Part = string | Phrase;

const partShape = v.union([v.string(), phraseShape]);
const partsShape = v.pipe(v.string(), v.parseJson(), v.array(partShape));

/** A history has little room. A label of more characters than this is stored as clipped text. */
const LONGEST_JSON = 160;

function joined(parts: Part[]): string {
  return parts.map((part) => (typeof part === "string" ? part : text(part))).join(" · ");
}

/** Such as "{weapon} · {mode}", which is the same in every language. */
function isUsersOwn(part: Part): boolean {
  if (typeof part === "string") return true;
  const values = Object.entries(part.values ?? {});
  const blanks = Object.fromEntries(values.map(([name]) => [name, ""]));
  if (/\p{L}/u.test(text({ key: part.key, values: blanks }))) return false;
  return values.every(([, value]) => v.is(partShape, value) && isUsersOwn(value));
}

export function storedLabel(...given: (Part | null | undefined)[]): string {
  const parts = given.filter((part): part is Part => !!part);
  const plain = clipLabel(joined(parts));
  if (parts.every(isUsersOwn) && !v.safeParse(partsShape, plain).success) return plain;
  const json = JSON.stringify(parts.map((part) => (isUsersOwn(part) ? joined([part]) : part)));
  return json.length > LONGEST_JSON ? plain : json;
}

export function labelText(label: string): string {
  const { success, output } = v.safeParse(partsShape, label);
  return success ? joined(output) : label;
}
