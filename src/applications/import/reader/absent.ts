import type { Column, Format, Words } from "../../../data/columns";
import { type Phrase, phrase, Refusal } from "../../../engine/phrase";
import { isNothing, readCell, writeCell } from "./cells";
import { type Choices, wordKey } from "./choices";
import { type Head, headerOf } from "./heads";
import type { Line } from "./lines";
import { tidy } from "./names";
import { quoted } from "./problem";
import { type Outcome, outcomeOf, type Row, type Values } from "./rows";

/** The fields that matter and that a sheet has no column for. */

/** What a field is for the weapons of one skill. */
export interface SkillValue {
  skill: string;
  value: unknown;
  /** The user has said so. */
  isChosen: boolean;
}

export interface Absence {
  column: Column;
  /** What everything that is made gets, unless its skill says otherwise. */
  value: unknown;
  /** By `wordKey`, the sheet's skills, if the field goes by them. */
  skills: Map<string, SkillValue>;
}

export interface Sheet {
  heads: Head[];
  lines: Line[];
}

/** The most skills, and the most rows, that one message names. */
const MOST_NAMED = 12;

function skillsIn({ heads, lines }: Sheet, column: Column, words: Words): Map<string, string> {
  const head = column.matters?.bySkill && heads.find((one) => one.column?.path === "skill");
  const cells = new Set(head ? lines.map(({ cells }) => cells[head.index] ?? "") : []);
  const skills = [...cells].filter((cell) => !isNothing(cell, words));
  return new Map(skills.map((skill) => [wordKey(column, skill), tidy(skill)]));
}

/** Reads what the user gave for a field that has no column. A reason names the field. */
export function givenFor(column: Column, cell: string, words: Words): Outcome {
  const outcome = outcomeOf(cell, column, { words });
  return "reason" in outcome
    ? { reason: phrase("import.inField", { field: headerOf(column, words), ...outcome }) }
    : outcome;
}

/** `given` has the values that the user gave for all rows, by path. */
export function absences(
  format: Format,
  sheet: Sheet,
  given: Values,
  { forAll }: Choices,
  words: Words,
): Absence[] {
  const present = sheet.heads.flatMap(({ column }) => column ?? []);
  return format.columns.flatMap((column) => {
    const { matters, path } = column;
    const covered = present.some((one) => one === column || matters?.unless?.includes(one.path));
    if (!(path in given) && (!matters || covered)) return [];
    const valueWith = (own: Values): unknown =>
      given[path] ??
      format.implied?.({ ...given, ...own }, words)[path] ??
      matters?.value ??
      readCell("", column, { words }).value;
    const [value, skills] = [valueWith({}), new Map<string, SkillValue>()];
    for (const [key, skill] of skillsIn(sheet, column, words)) {
      const cell = forAll.get(key);
      const own = cell ? givenFor(column, cell, words) : { value: valueWith({ skill }) };
      if ("reason" in own) throw new Refusal(own.reason);
      skills.set(key, { skill, value: own.value, isChosen: !!cell });
    }
    const isOpen = (one: SkillValue): boolean => one.isChosen || one.value === value;
    return !skills.size || [...skills.values()].some(isOpen) ? { column, value, skills } : [];
  });
}

/** The row with what the user has said of its skill. */
export function bySkill(row: Row, absent: Absence[]): Row {
  const { skill } = row.values;
  const values = { ...row.values };
  for (const { column, skills } of absent) {
    const own = skills.size && typeof skill === "string" && skills.get(wordKey(column, skill));
    if (own && own.isChosen) values[column.path] = own.value;
  }
  return { ...row, values };
}

export function shown(value: unknown, column: Column, words: Words): Phrase | string | number {
  const cell = typeof value === "number" ? value : writeCell(value, column, words);
  if (column.is === "metres") return phrase("import.length", { n: cell });
  return cell === "" ? phrase("import.emptyValue") : cell;
}

export function named(all: string[]): string {
  return [...all.slice(0, MOST_NAMED), ...(all.length > MOST_NAMED ? ["…"] : [])].join(", ");
}

/** "Every weapon will do 1d10." Nothing if each skill has another value of its own. */
export function consequenceOf(
  absence: Absence,
  { kind }: Format,
  words: Words,
): Phrase | undefined {
  const { column, value, skills } = absence;
  const values = { field: headerOf(column, words), value: shown(value, column, words) };
  const sharing = [...skills.values()].filter((one) => one.value === value);
  if (sharing.length === skills.size) {
    return phrase(`import.every.${column.is === "formula" ? "damage" : kind}`, values);
  }
  const names = named(sharing.map(({ skill }) => quoted(skill)));
  return names ? phrase("import.forSkills", { ...values, skills: names }) : undefined;
}
