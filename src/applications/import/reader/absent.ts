import type { Column, Format, Words } from "../../../data/columns";
import { type Phrase, phrase } from "../../../engine/phrase";
import { readCell, writeCell } from "./cells";
import { type Head, headerOf } from "./heads";
import type { Line } from "./lines";
import type { Values } from "./rows";

/** The fields that matter and that a sheet has no column for. */

export interface Absence {
  column: Column;
  /** What everything that is made gets. */
  value: unknown;
}

/** `given` has the values that the user gave for all rows, by path. */
export function absences(
  format: Format,
  { heads, lines }: { heads: Head[]; lines: Line[] },
  given: Values,
  words: Words,
): Absence[] {
  const implied = format.implied?.(given, words) ?? {};
  const present = heads.flatMap(({ column }) => column ?? []);
  // A field may follow from another's words, as a weapon's kind does from its skill.
  const worded = heads.filter(({ column }) => column?.is === "words");
  const follows = (path: string): boolean =>
    lines.some(({ cells }) => {
      const own = worded.map(({ column, index }) => [column?.path, cells[index]]);
      const values = { ...given, ...(Object.fromEntries(own) as Values) };
      return format.implied?.(values, words)[path] !== implied[path];
    });
  return format.columns.flatMap((column) => {
    const { matters, path } = column;
    if (path in given) return { column, value: given[path] };
    const covered = present.some((one) => one === column || matters?.unless?.includes(one.path));
    if (!matters || covered || (path in implied && follows(path))) return [];
    return {
      column,
      value: implied[path] ?? matters.value ?? readCell("", column, { words }).value,
    };
  });
}

/** "Every weapon will do 1d10." */
export function consequenceOf({ column, value }: Absence, { kind }: Format, words: Words): Phrase {
  const cell = typeof value === "number" ? value : writeCell(value, column, words);
  const shown = column.is === "metres" ? phrase("import.length", { n: cell }) : cell;
  return phrase(`import.every.${column.is === "formula" ? "damage" : kind}`, {
    field: headerOf(column, words),
    value: shown === "" ? phrase("import.emptyValue") : shown,
  });
}
