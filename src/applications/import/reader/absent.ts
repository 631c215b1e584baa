import type { Column, Format, Words } from "../../../data/columns";
import { type Phrase, phrase, Refusal } from "../../../engine/phrase";
import { isNothing, readCell, writeCell } from "./cells";
import { type Choices, wordKey } from "./choices";
import { type Head, headerOf } from "./heads";
import type { Line } from "./lines";
import { tidy } from "./names";
import { columnName, type Problem, quoted } from "./problem";
import { outcomeOf, type Row, type Values } from "./rows";

/** The fields that matter and that a sheet has no column for, or no value in some rows. */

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

interface Sheet {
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

function meant(cell: string, column: Column, words: Words): unknown {
  const outcome = outcomeOf(cell, column, { words });
  if (!("reason" in outcome)) return outcome.value;
  throw new Refusal(phrase("import.inField", { field: headerOf(column, words), ...outcome }));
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
      const own = cell ? meant(cell, column, words) : valueWith({ skill });
      skills.set(key, { skill, value: own, isChosen: !!cell });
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

function shown(value: unknown, column: Column, words: Words): Phrase | string | number {
  const cell = typeof value === "number" ? value : writeCell(value, column, words);
  if (column.is === "metres") return phrase("import.length", { n: cell });
  return cell === "" ? phrase("import.emptyValue") : cell;
}

function named(all: string[]): string {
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

/**
 * One warning for each column that matters and has empty cells, as under a merged one. A row with
 * only its name has a warning of its own, and an empty flag plainly means no.
 */
export function gaps(
  format: Format,
  { heads, lines }: Sheet,
  rows: Row[],
  words: Words,
): Problem[] {
  const good = new Map(rows.map(({ row, values }) => [row, values]));
  const filled = lines.filter(
    ({ row, cells }) => good.has(row) && cells.filter(Boolean).length > 1,
  );
  return heads.flatMap(({ column, index, heading }) => {
    if (!column?.matters || column.matters.unless || column.is === "flag") return [];
    const blank = readCell("", column, { words }).value;
    const valueWith = (values: Values = {}): unknown =>
      blank ?? format.implied?.(values, words)[column.path];
    const value = valueWith();
    const empty = filled.filter(
      ({ row, cells }) =>
        isNothing(cells[index] ?? "", words) && valueWith(good.get(row)) === value,
    );
    if (!empty.length) return [];
    const reason = phrase("import.problem.gaps", {
      n: empty.length,
      column: columnName(index, heading),
      rows: named(empty.map(({ row }) => String(row))),
      value: shown(value, column, words),
    });
    return { reason };
  });
}
