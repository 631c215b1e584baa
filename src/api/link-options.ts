import type { Action } from "../data/rule-set";
import { formulaProblem } from "../engine/formula";
import { Refusal, refuse } from "../engine/phrase";
import { checked } from "../engine/shapes";
import { rounded } from "../utils/distance";
import { knownUnit } from "../utils/units";

export type LinkOptions = Record<string, string | number | boolean>;

const LONGEST_LINK = 200;

/** A name starts with two letters, so the `=` of `d6r>=6` stays in its formula. */
const NAMED = /^([a-z]{2,})=(.*)$/i;

/** A number with its unit: "6m", "1,5 metres", "20 pies", "10'". "1,500" is ambiguous, and left. */
const LENGTH = /(?<![\w.,])(\d+(?:\.\d+|,\d{1,2})?)\s*(\p{L}+|['′’])\.?(?!\S)/gu;

function inMetres(words: string): string {
  return words.replace(LENGTH, (whole, length: string, unit: string) => {
    const metres = knownUnit(unit);
    return metres ? String(rounded(Number(length.replace(",", ".")) * metres)) : whole;
  });
}

function valueOf(word: string): LinkOptions[string] {
  if (/^(true|false)$/i.test(word)) return word.toLowerCase() === "true";
  return /^[+-]?\d+(\.\d+)?$/.test(word) ? Number(word) : word.toLowerCase();
}

function checkAmount(amount: LinkOptions[string] | undefined): void {
  if (amount === undefined) refuse("linkAmount");
  if (Number(amount) < 0) refuse("negative", { formula: String(amount) });
  const problem = formulaProblem(String(amount));
  if (problem) throw new Refusal(problem);
}

/**
 * Reads "2d10 + 3 ad=2 ignoreArmor" as an action's options, or refuses. An option's bare name
 * means true, and all the other words together are the main option.
 */
export function linkOptions(
  { options: shape, mainOption = "" }: Action,
  given: string,
): LinkOptions {
  if (given.length > LONGEST_LINK) refuse("linkLength", { most: LONGEST_LINK });
  const names = "entries" in shape ? Object.keys(shape.entries as Record<string, unknown>) : [];
  const known = (word: string): string | undefined =>
    names.find((name) => name.toLowerCase() === word.toLowerCase());
  const options = new Map<string, LinkOptions[string]>();
  const set = (name: string, value: LinkOptions[string]): void => {
    if (options.has(name)) refuse("linkTwice", { name });
    options.set(name, value);
  };

  const main: string[] = [];
  const plain = given.replace(/[−–]/g, "-").replace(/\s*=\s*/g, "=");
  const words = mainOption === "height" ? inMetres(plain) : plain;
  for (const word of words.match(/\S+/g) ?? []) {
    const [, name, value = ""] = NAMED.exec(word) ?? [];
    if (name) set(known(name) ?? name, valueOf(value));
    else if (known(word) ?? (main.length && /^[a-z]{2,}$/i.test(word)))
      set(known(word) ?? word, true);
    else main.push(word);
  }
  if (main.length) set(mainOption, valueOf(main.join(" ")));

  // An amount is otherwise looked at only when it is rolled.
  if (mainOption === "formula") checkAmount(options.get(mainOption));
  const read = Object.fromEntries(options);
  checked(shape, read);
  return read;
}
