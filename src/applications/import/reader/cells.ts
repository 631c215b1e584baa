import type { Column, Content, Words } from "../../../data/columns";
import { formulaProblem } from "../../../engine/formula";
import { keyOf, phrase, Refusal } from "../../../engine/phrase";
import { type FindGear, type Gear, listed, readGear, writeGear } from "./gear";
import { answersTo, firstSpelling, isOneOf, joinList, tidy } from "./names";
import { tidyLines } from "./notes";
import {
  isMeasure,
  plainSigns,
  readMeasure,
  readMoney,
  readWhole,
  unitIn,
  writeNumber,
} from "./numbers";
import { complain, quoted } from "./problem";

/** One cell to its value, and back. Whatever `writeCell` writes, `readCell` reads the same. */

type Of<Is extends Content["is"]> = Extract<Content, { is: Is }>;
type Entry = Record<string, string | number>;

/** What a cell is read with, beside its column. */
export interface Setting {
  words: Words;
  find?: FindGear;
  /** The metres or minutes in the unit that the column's heading names. */
  unit?: number;
}

export interface Read {
  /** Undefined where an empty cell leaves the field to be implied. */
  value: unknown;
  /** What stood beside the value. */
  remark?: string;
}

const LONGEST_NAME = 200;
const LONGEST_CELL = 50_000;

function readWords(cell: string): string {
  const words = tidy(cell);
  return words.length > LONGEST_NAME ? complain("longCell", { most: LONGEST_NAME }) : words;
}

function readFlag(cell: string, words: Words): boolean {
  if (isOneOf(words("import.yes"), cell)) return true;
  if (!cell || isOneOf(words("import.no"), cell)) return false;
  return complain("notYesOrNo", { value: quoted(cell) });
}

function readChoice(
  cell: string,
  { values, prefix }: Of<"choice" | "flags">,
  words: Words,
): string {
  const spellings = (value: string): string => words(`${prefix}.${value}`);
  const found = values.find((value) => answersTo(`${spellings(value)}|${value}`, cell));
  if (found) return found;
  const choices = values.map((value) => firstSpelling(spellings(value)));
  return complain("notAChoice", { value: quoted(cell), choices });
}

/** "2-12", "2024-01-06" and "4d6/2d6" are arithmetic that nobody means. */
const NO_ONE_ROLL = /^\d+(?: ?[-/] ?\d+)+$|d\d[^/()]*\/ ?\d*d\d/;

/** "2W6 + STR" is "2d6 + @str" to one who writes W for a die. */
function readFormula(cell: string, { names, prefix }: Of<"formula">, words: Words): string {
  const known = (word: string, at: number, whole: string): string => {
    if (/\d/.test(whole[at + word.length] ?? "") && isOneOf(words("import.die"), word)) return "d";
    const name = names.find((one) => answersTo(`${words(`${prefix}.${one}`)}|${one}`, word));
    return name ? `@${name}` : word;
  };
  const typed = tidy(plainSigns(cell)).toLowerCase();
  const formula = typed.length > LONGEST_NAME ? typed : typed.replace(/@?\p{L}+/gu, known);
  const problem = formulaProblem(formula, names);
  // It is quoted as it was typed.
  if (problem)
    throw new Refusal({ ...problem, values: { ...problem.values, formula: quoted(cell) } });
  return NO_ONE_ROLL.test(formula) ? complain("noOneRoll", { value: quoted(cell) }) : formula;
}

/** "Triggers 2" or "2 Triggers": the extra that is named, and the text of its value. */
function findExtra(part: string, extras: Column[], words: Words): [Column, string] | undefined {
  const all = tidy(part.replaceAll(":", " ")).split(" ");
  for (let cut = 1; cut < all.length; cut++) {
    const [head, tail] = [all.slice(0, cut).join(" "), all.slice(cut).join(" ")];
    for (const extra of extras) {
      if (answersTo(words(extra.header), head)) return [extra, tail];
      if (answersTo(words(extra.header), tail)) return [extra, head];
    }
  }
  return undefined;
}

function readEntries(
  cell: string,
  { numbers, extras, example }: Of<"list">,
  words: Words,
): Entry[] {
  const fields = Object.entries(numbers);
  // A name, and then the fields' numbers with `/` between them.
  const pattern = new RegExp(`^(?:(.*) )?${fields.map(() => "([^ /]+)").join(" ?/ ?")}$`);
  const unreadable = (part: string): never =>
    complain("notAnEntry", { value: quoted(part), example: phrase(keyOf(example)) });
  return listed(cell).map((part) => {
    const whole = readWords(part);
    const bracketed = whole.endsWith(")") ? /^(.*?) ?\(([^()]*)\)$/.exec(whole) : null;
    const found = pattern.exec(bracketed?.[1] ?? whole) ?? unreadable(part);
    const entry: Entry = { name: found[1] ?? "" };
    fields.forEach(([field, bounds], i) => (entry[field] = readWhole(found[i + 2] ?? "", bounds)));
    for (const one of bracketed?.[2]?.split(",") ?? []) {
      const [extra, text] = findExtra(one, extras, words) ?? unreadable(part);
      if (extra.path in entry) unreadable(part);
      entry[extra.path] = readValue(text, extra, { words }) as Entry[string];
    }
    return entry;
  });
}

function readValue(cell: string, content: Content, { words, find, unit }: Setting): unknown {
  switch (content.is) {
    case "name":
      return readWords(cell) || complain("noName");
    case "words":
      return readWords(cell);
    case "notes":
      return tidyLines(cell);
    case "flag":
      return readFlag(cell, words);
    case "integer":
      return cell ? readWhole(cell, content) : content.initial;
    case "count":
      if (!cell) return null;
      return content.money
        ? readMoney(cell, content, words("import.money"))
        : readWhole(cell, content);
    case "metres":
    case "minutes":
      return cell ? readMeasure(cell, content, unit) : content.initial;
    case "formula":
      return cell ? readFormula(cell, content, words) : content.initial;
    case "choice":
      return cell ? readChoice(cell, content, words) : content.initial;
    case "flags": {
      const on = listed(cell.replaceAll(",", ";")).map((part) => readChoice(part, content, words));
      return Object.fromEntries(content.values.map((value) => [value, on.includes(value)]));
    }
    case "list":
      return readEntries(cell, content, words);
    case "gear":
      return readGear(cell, content, find);
  }
}

export function isNothing(cell: string, words: Words): boolean {
  return !cell || isOneOf(words("import.nothing"), cell);
}

/** These hold one value, so anything beside it is a remark. */
const SINGLE: Content["is"][] = [
  "flag",
  "integer",
  "count",
  "metres",
  "minutes",
  "formula",
  "choice",
];

/** A value, and after it remarks in brackets or a footnote's mark. */
const REMARKED =
  /^(.*?\S)\s*((?:[*†‡]|\([^()]*\)|\[[^[\]]*\])(?:\s*(?:[*†‡]|\([^()]*\)|\[[^[\]]*\]))*)$/;

/** Throws a `Refusal`. */
export function readCell(cell: string, content: Content, setting: Setting): Read {
  if (cell.length > LONGEST_CELL) complain("longCell", { most: LONGEST_CELL });
  const read = (text: string): unknown =>
    readValue(
      content.is !== "name" && isNothing(text, setting.words) ? "" : text,
      content,
      setting,
    );
  try {
    return { value: read(cell) };
  } catch (error) {
    const single = error instanceof Refusal && SINGLE.includes(content.is);
    const parts = single && cell.length <= LONGEST_NAME && REMARKED.exec(tidy(cell));
    if (!parts) throw error;
    const [, value = "", bracketed = ""] = parts;
    const remark = bracketed.replace(/^[([]([^()[\]]*)[)\]]$/, "$1");
    const isUnit =
      isMeasure(content) &&
      /\d$/.test(value) &&
      /^\p{L}+\.?$/u.test(remark) &&
      unitIn(remark, content);
    return isUnit ? { value: read(`${value} ${remark}`) } : { value: read(value), remark };
  }
}

function writeEntry(entry: Entry, { numbers, extras }: Of<"list">, words: Words): string {
  const given = Object.entries(numbers).map(([field, { min }]) => {
    const value = Number(entry[field]);
    return min < 0 && value >= 0 ? `+${value}` : value;
  });
  const more = extras.flatMap((extra) => {
    const value = entry[extra.path];
    if (value === undefined || value === readValue("", extra, { words })) return [];
    return `${firstSpelling(words(extra.header))} ${writeCell(value, extra, words)}`;
  });
  const bracket = more.length ? `(${more.join(", ")})` : "";
  return tidy(`${entry.name ?? ""} ${given.join("/")} ${bracket}`);
}

export function writeCell(value: unknown, content: Content, words: Words): string | number {
  const word = (key: string): string => firstSpelling(words(key));
  const something = (text: string): string => (isNothing(text, words) ? "" : text);
  switch (content.is) {
    case "name":
      return tidy(String(value));
    case "words":
      return something(tidy(String(value)));
    case "formula":
      return tidy(String(value)).toLowerCase();
    case "notes":
      return something(tidyLines(String(value)));
    case "flag":
      return word(value ? "import.yes" : "import.no");
    case "integer":
    case "metres":
    case "minutes":
      return writeNumber(Number(value));
    case "count":
      return typeof value === "number" ? writeNumber(value) : "";
    case "choice":
      return word(`${content.prefix}.${String(value)}`);
    case "flags": {
      const on = content.values.filter((name) => (value as Record<string, boolean>)[name]);
      return joinList(on.map((name) => word(`${content.prefix}.${name}`)));
    }
    case "list":
      return joinList((value as Entry[]).map((entry) => writeEntry(entry, content, words)));
    case "gear":
      return writeGear(value as Gear[]);
  }
}
