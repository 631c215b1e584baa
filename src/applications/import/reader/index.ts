import { type Column, type Format, mostHeads, type Words } from "../../../data/columns";
import { type Phrase, phrase } from "../../../engine/phrase";
import { type Absence, absences, bySkill, givenFor } from "./absent";
import { writeCell } from "./cells";
import { type Choices, noChoices, rowKey } from "./choices";
import { gaps } from "./gaps";
import { type Grid, gridOf } from "./grid";
import { type Head, headerOf, headingKey, headsOf, oddUnit, rater } from "./heads";
import { checkCells, MOST_UNCLEAR } from "./limits";
import { csvOf, type Line } from "./lines";
import { answersTo, firstSpelling, once } from "./names";
import { columnLetter, columnName, complain, type Problem, reasonOf } from "./problem";
import { type GearOf, type Row, RowReader, type Unclear, type Values } from "./rows";

/** A spreadsheet's text to rows of values, and back. It needs neither Foundry nor a browser. */

export interface Reading {
  /** The number of the header's row, if there is one. */
  headerRow?: number;
  /** The sheet's columns, in its own order. */
  heads: Head[];
  /** Its rows as they are written, without any title, header or totals. */
  lines: Line[];
  /** Those of the format's columns that the sheet has. */
  columns: Column[];
  absent: Absence[];
  /** By `wordKey`. */
  unclear: Map<string, Unclear>;
  /** The rows that have no problem. There are none while the whole sheet has one. */
  rows: Row[];
  problems: Problem[];
  /** What is left out or guessed, with the user's knowledge. */
  warnings: Problem[];
}

/** What a wrong encoding leaves: its mark for no letter, "Íîæ" for Нож, "Pa³ka" for Pałka, "Ã©" for é. */
const GARBLED = /\ufffd|[À-ÿ]{3}|[a-zà-ÿ][³¹¿][a-zà-ÿ]|Ã[¡-¿]/;

function emptyReading(): Reading {
  const lists = { heads: [], lines: [], columns: [], absent: [], rows: [] };
  return { ...lists, unclear: new Map(), problems: [], warnings: [] };
}

function checkHeads({ header, lines }: Grid, reading: Reading, choices: Choices): void {
  const { heads, problems, warnings } = reading;
  for (const { index, heading, key, column } of heads) {
    const at = (reason: Phrase): Problem => ({
      row: header?.row ?? lines[0]?.row,
      column: columnName(index, heading),
      reason,
    });
    const earlier = heads.filter((head) => head.column === column && head.index < index);
    if (column && earlier[0] && earlier.length >= mostHeads(column)) {
      problems.push(at(phrase("import.problem.twice", { other: columnLetter(earlier[0].index) })));
    } else if (!column && !choices.fields.has(key)) {
      const used = heading || lines.some(({ cells }) => cells[index]);
      if (used) warnings.push(at(phrase("import.problem.unknownColumn")));
    }
    const odd = column && oddUnit(heading, column);
    if (odd) warnings.push(at(odd));
  }
}

/** Tables pasted one under another each bring their header. */
function withoutHeaders({ header, lines }: Grid): Line[] {
  const keys = header?.cells.map(headingKey);
  return lines.filter(({ cells }) => !keys?.every((key, i) => key === headingKey(cells[i] ?? "")));
}

function cellsIn(lines: Line[], heads: Head[]): number {
  const lists = heads.filter(({ column }) => ["list", "gear", "flags"].includes(column?.is ?? ""));
  let count = 0;
  for (const { cells } of lines) {
    count += cells.length;
    for (const { index } of lists) count += 2 * (cells[index]?.match(/[;,\n]/g)?.length ?? 0);
  }
  return count;
}

/** The values that the user gave for the fields that have no column. */
function sharedValues(format: Format, words: Words, reading: Reading, choices: Choices): Values {
  const values: Values = {};
  for (const column of format.columns.filter((one) => !reading.columns.includes(one))) {
    const cell = choices.forAll.get(column.path);
    const outcome = cell ? givenFor(column, cell, words) : { value: undefined };
    if ("reason" in outcome) reading.problems.push({ field: column.path, ...outcome });
    else if (outcome.value !== undefined) values[column.path] = outcome.value;
  }
  return values;
}

function read(
  text: string,
  format: Format,
  words: Words,
  choices: Choices,
  gearOf?: GearOf,
): Reading {
  if (!text.trim()) complain("empty");
  const found = gridOf(text, rater(format, words, choices), choices.headed);
  const grid = { ...found, lines: withoutHeaders(found) };
  const heads = headsOf(grid, format, words, choices);
  const columns = format.columns.filter((one) => heads.some(({ column }) => column === one));
  const { header, lines } = grid;
  const reading: Reading = { ...emptyReading(), headerRow: header?.row, heads, lines, columns };
  const { problems, warnings } = reading;
  if (GARBLED.test(text)) warnings.push({ reason: phrase("import.problem.garbled") });
  if (!header && choices.headed === undefined) {
    warnings.push({ reason: phrase("import.problem.noHeader") });
  }
  checkHeads(grid, reading, choices);

  const name = heads.find(({ column }) => column?.is === "name");
  if (!name) {
    const field = firstSpelling(words("import.column.name"));
    problems.push({ reason: phrase("import.problem.noNameColumn", { field }) });
  }
  const last = lines.at(-1);
  if (name && last && answersTo(words("import.total"), last.cells[name.index] ?? "")) {
    warnings.push({ row: last.row, reason: phrase("import.problem.total") });
    lines.pop();
  }
  if (!lines.length) complain("noRows");
  checkCells(cellsIn(lines, heads));
  const shared = sharedValues(format, words, reading, choices);
  reading.absent = absences(format, reading, shared, choices, words);
  if (problems.length) return reading;

  const reader = new RowReader(heads, words, choices, gearOf);
  for (const line of lines.filter((one) => !choices.skipped.has(rowKey(one)))) {
    reader.add(line, shared);
    if (reader.unclear.size > MOST_UNCLEAR) {
      const reason = phrase("import.problem.tooUnclear", { most: MOST_UNCLEAR });
      return { ...reading, problems: [{ reason }, ...reader.problems] };
    }
  }
  return {
    ...reading,
    rows: reader.rows.map((row) => bySkill(row, reading.absent)),
    unclear: reader.unclear,
    problems: reader.problems,
    warnings: [...warnings, ...gaps(format, reading, reader.rows, words), ...reader.warnings],
  };
}

export function readSheet(
  text: string,
  format: Format,
  words: Words,
  gearOf?: GearOf,
  choices = noChoices(),
): Reading {
  try {
    return read(text, format, once(words), choices, gearOf);
  } catch (error) {
    return { ...emptyReading(), problems: [{ reason: reasonOf(error) }] };
  }
}

/** With no rows, this is the blank template. */
export function writeSheet(all: Values[], { columns }: Format, words: Words): string {
  return csvOf([
    columns.map((column) => headerOf(column, words)),
    ...all.map((values) => columns.map((column) => writeCell(values[column.path], column, words))),
  ]);
}
