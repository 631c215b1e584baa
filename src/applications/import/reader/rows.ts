import type { Column, Words } from "../../../data/columns";
import { type Phrase, phrase } from "../../../engine/phrase";
import { isNothing, type Read, readCell, type Setting } from "./cells";
import { cellKey, type Choices, wordKey } from "./choices";
import { type FindGear, type Gear, listedTwice } from "./gear";
import { type Head, headerOf, unitOf } from "./heads";
import type { Line } from "./lines";
import { nameKey, once, tidy } from "./names";
import { withLines } from "./notes";
import { columnName, type Problem, quoted, reasonOf } from "./problem";

/** A sheet's lines to rows of values, once it is known which field each column is. */

/** By the path of each column. Notes are plain text. */
export type Values = Record<string, unknown>;

export interface Row {
  row: number;
  name: string;
  values: Values;
  /** Lines for the notes, from what stood beside the values. The notes in `values` have them. */
  remarks: string[];
}

/** A text that can't be read as its column's field. */
export interface Unclear {
  column: Column;
  cell: string;
  /** How many rows have it. */
  rows: number;
}

/** How the items that an NPC of this name lists are looked up. */
export type GearOf = (npc: string) => FindGear;

export type Outcome = Read | { reason: Phrase };
type Field = Head & { column: Column; read: (cell: string) => Outcome };

export function outcomeOf(cell: string, column: Column, setting: Setting): Outcome {
  try {
    return readCell(cell, column, setting);
  } catch (error) {
    return { reason: reasonOf(error) };
  }
}

/** With this many fields, a row that fills only its name looks like a subheading. */
const WIDE = 4;

export class RowReader {
  /** Those that have no problem. */
  readonly rows: Row[] = [];
  readonly problems: Problem[] = [];
  readonly warnings: Problem[] = [];
  /** By `wordKey`. */
  readonly unclear = new Map<string, Unclear>();
  readonly #fields: Field[];
  readonly #rowOfName = new Map<string, number>();

  constructor(
    private readonly heads: Head[],
    private readonly words: Words,
    private readonly choices: Choices,
    private readonly gearOf?: GearOf,
  ) {
    this.#fields = heads.flatMap(({ column, ...head }) => {
      if (!column) return [];
      const setting = { words, unit: unitOf(head.heading, column) };
      const read = once((cell) => outcomeOf(cell, column, setting));
      return { ...head, column, read };
    });
  }

  #cell(line: Line, index: number): string {
    const { mends } = this.choices;
    return (mends.size ? mends.get(cellKey(line, index))?.trim() : null) ?? line.cells[index] ?? "";
  }

  #at({ row }: Line, index: number, reason: Phrase): Problem {
    return { row, index, column: columnName(index, this.heads[index]?.heading), reason };
  }

  /** In both cases the cells have slipped, so what they seem to hold means nothing. */
  #slip({ row, cells, badQuotes }: Line): Problem | undefined {
    if (badQuotes) return { row, reason: phrase("import.problem.quotes") };
    if (cells.length <= this.heads.length) return undefined;
    const found = cells.findIndex((cell, index) => cell && index >= this.heads.length);
    const stray = found < 0 ? cells.length - 1 : found;
    const reason = phrase("import.problem.stray", { value: quoted(cells[stray] ?? "") });
    return { row, column: columnName(stray), reason };
  }

  #name(line: Line): string {
    const index = this.#fields.find(({ column }) => column.is === "name")?.index ?? -1;
    const name = tidy(this.#cell(line, index));
    const other = this.#rowOfName.get(nameKey(name));
    if (other) {
      const reason = phrase("import.problem.duplicate", { value: quoted(name), other });
      this.problems.push(this.#at(line, index, reason));
    } else if (name) this.#rowOfName.set(nameKey(name), line.row);
    return name;
  }

  /** A cell that can't be read is read as the meaning that its text was given, if it has one. */
  #read(line: Line, field: Field, name: string): Read | null {
    const { column, index } = field;
    const cell = this.#cell(line, index);
    let outcome =
      column.is === "gear" && this.gearOf
        ? outcomeOf(cell, column, { words: this.words, find: this.gearOf(name) })
        : field.read(cell);
    if (!("reason" in outcome)) return outcome;
    let word: string | undefined;
    if (column.is !== "name" && cell === line.cells[index]) {
      word = wordKey(column, cell);
      const unclear = this.unclear.get(word) ?? { column, cell, rows: 0 };
      this.unclear.set(word, { ...unclear, rows: unclear.rows + 1 });
      const meaning = this.choices.meanings.get(word);
      if (meaning && column.is !== "gear") outcome = field.read(meaning);
    }
    if (!("reason" in outcome)) return outcome;
    this.problems.push({ ...this.#at(line, index, outcome.reason), word });
    return null;
  }

  /** Several columns may go to the notes. Each after the first keeps its heading. */
  #noteOf({ heading, column }: Field, text: string): string {
    const first = this.#fields.find((field) => field.column === column);
    return text && heading && first?.heading !== heading ? `${heading}: ${text}` : text;
  }

  /** One list may be spread over several columns. */
  #joined(line: Line, { column, index }: Field, earlier: Gear[], listed: Gear[]): Gear[] {
    const all = [...earlier, ...listed];
    const twice = "rank" in column && earlier.length && listed.length && listedTwice(all);
    if (twice) this.problems.push(this.#at(line, index, twice));
    return all;
  }

  #lacking(line: Line, { column, index }: Field, listed: Gear[], name: string): Problem[] {
    if (column.is !== "gear") return [];
    const kind = phrase(`import.one.${column.kind}`);
    return listed.flatMap((gear) => {
      const values = { kind, value: quoted(gear.name), name };
      return gear.lacking ? this.#at(line, index, phrase("import.problem.lacking", values)) : [];
    });
  }

  #warnOfSubheading(line: Line, name: string): void {
    const filled = line.cells.filter((cell) => cell.length > 9 || !isNothing(cell, this.words));
    if (this.#fields.length >= WIDE && filled.length === 1) {
      const reason = phrase("import.problem.onlyName", { value: quoted(name) });
      this.warnings.push({ row: line.row, reason });
    }
  }

  /** `shared` has the values that every row gets. */
  add(line: Line, shared: Values): void {
    const before = this.problems.length;
    const slip = this.#slip(line);
    if (slip) return void this.problems.push(slip);
    const name = this.#name(line);
    const row: Row = { row: line.row, name, values: { ...shared }, remarks: [] };
    const notes: string[] = [];
    const warnings: Problem[] = [];
    for (const field of this.#fields) {
      const { value, remark } = this.#read(line, field, name) ?? {};
      const { is, path } = field.column;
      if (is === "notes") notes.push(this.#noteOf(field, (value ?? "") as string));
      else if (is === "gear") {
        const listed = (value ?? []) as Gear[];
        row.values[path] = this.#joined(line, field, (row.values[path] ?? []) as Gear[], listed);
        warnings.push(...this.#lacking(line, field, listed, name));
      } else if (value !== undefined) row.values[path] = value;
      if (remark) row.remarks.push(`${headerOf(field.column, this.words)}: ${remark}`);
    }
    if (this.problems.length > before) return;
    if (notes.length || row.remarks.length) {
      row.values.notes = withLines(
        notes.join("\n") || ((shared.notes ?? "") as string),
        row.remarks,
      );
    }
    this.rows.push(row);
    this.warnings.push(...warnings);
    this.#warnOfSubheading(line, name);
  }
}
