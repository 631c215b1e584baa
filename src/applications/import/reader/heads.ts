import { type Column, type Format, mostHeads, type Words } from "../../../data/columns";
import { type Phrase, phrase, refusalOf } from "../../../engine/phrase";
import { isNothing, readCell } from "./cells";
import type { Choices } from "./choices";
import { type Grid, isFigure, type Rating } from "./grid";
import { answersTo, firstSpelling, LONGEST_WORD, looseKey, once, tidy } from "./names";
import { isLength, isMeasure, unitIn } from "./numbers";
import { columnLetter } from "./problem";

/** Which field each of a sheet's columns is. */

export interface Head {
  index: number;
  heading: string;
  /** What a choice for it is kept under: its heading, or else its place in a sheet so wide. */
  key: string;
  column?: Column;
}

export function headerOf({ header }: Column, words: Words): string {
  return firstSpelling(words(header));
}

export function headingKey(heading: string): string {
  return heading.length > LONGEST_WORD ? "" : looseKey(heading);
}

/** The field whose own heading this is. Where two share one, it is whose first spelling it is. */
export function fieldFinder(format: Format, words: Words): (heading: string) => Column | undefined {
  const known = new Map<string, Column>();
  for (const column of format.columns) {
    for (const spelling of words(column.header).split("|")) known.set(looseKey(spelling), column);
  }
  for (const column of format.columns) known.set(looseKey(headerOf(column, words)), column);
  return (heading) => known.get(headingKey(heading));
}

/** "Range (ft)" or "Weapon 2" as its word and its remark. */
function parted(heading: string): [word: string, remark: string] {
  const shape = /^(.+?)(?:[([]([^()[\]]*)[)\]]|[ #]+\d\d?)$/;
  const parts = heading.length > LONGEST_WORD ? null : shape.exec(heading);
  return [parts?.[1] ?? heading, parts?.[2] ?? ""];
}

/** The metres or minutes in the unit that a heading names after its first word. */
export function unitOf(heading: string, column: Column): number | undefined {
  return isMeasure(column) ? unitIn(heading.replace(/^\p{L}+/u, ""), column) : undefined;
}

/** The warning for a heading whose unit isn't known: "Range (squares)". */
export function oddUnit(heading: string, column: Column): Phrase | undefined {
  if (!isMeasure(column) || unitOf(heading, column)) return undefined;
  const [, value] = parted(heading);
  return value ? phrase(`import.problem.unit.${column.is}`, { value }) : undefined;
}

/** The fields that a heading may be. */
function candidates(heading: string, { columns }: Format, words: Words): Column[] {
  const [word] = parted(heading);
  return columns.filter(
    ({ header, guess }) =>
      answersTo(words(header), word) || (guess && answersTo(words(guess), word)),
  );
}

export function rater(format: Format, words: Words, choices: Choices): (cells: string[]) => Rating {
  const find = fieldFinder(format, words);
  const own = once(find);
  const loose = once((cell): unknown =>
    choices.fields.has(headingKey(cell)) ? cell : candidates(cell, format, words)[0],
  );
  return (cells) => {
    const fields = cells.map(own);
    const named = fields.some((column) => column?.is === "name");
    // Rows that may be the header by their name are compared by what is certain.
    const known = named ? fields : cells.slice(0, 30).map((cell, i) => fields[i] ?? loose(cell));
    return { named, known: new Set(known.filter(Boolean)).size };
  };
}

function bareHeads({ header, width }: Grid): Head[] {
  const taken = new Set([""]);
  return Array.from({ length: width }, (_, index) => {
    const heading = tidy(header?.cells[index] ?? "");
    const own = headingKey(heading);
    const key = taken.has(own) ? `${columnLetter(index)}/${width}/${own}` : own;
    taken.add(own);
    return { index, heading, key };
  });
}

export function headsOf(grid: Grid, format: Format, words: Words, choices: Choices): Head[] {
  const heads = bareHeads(grid);
  const find = fieldFinder(format, words);
  const chosen = (head: Head): Column | undefined =>
    format.columns.find(({ path }) => path === choices.fields.get(head.key));
  const isFree = (column: Column): boolean => heads.every((head) => head.column !== column);
  const open = heads.filter(({ key }) => !choices.fields.has(key));
  for (const head of heads) head.column = chosen(head);
  for (const head of open) {
    const column = find(head.heading);
    const displaced =
      column && mostHeads(column) === 1 && heads.some((other) => chosen(other) === column);
    if (!displaced) head.column = column;
  }

  /** Whether all but `doubt` of its cells pass, and it has some. */
  const bearsOut = (head: Head, doubt: number, test: (cell: string) => boolean): boolean => {
    const cells = grid.lines.map(({ cells }) => cells[head.index] ?? "");
    const filled = cells.filter((cell) => !isNothing(cell, words));
    const passes = once(test);
    let spare = doubt * filled.length;
    return filled.length > 0 && filled.every((cell) => passes(cell) || --spare >= 0);
  };
  const readsAs = (head: Head, column: Column, doubt: number): boolean => {
    const setting = { words, unit: unitOf(head.heading, column) };
    // Where a guess is shown, a unit is proof enough, and words such as "Short" are asked about.
    if (doubt && setting.unit) return true;
    return bearsOut(head, doubt, (cell) => !refusalOf(() => readCell(cell, column, setting)));
  };

  const name = format.columns.find(({ is }) => is === "name");
  if (name && isFree(name)) {
    const isText = (head: Head): boolean =>
      bearsOut(head, 0.49, (cell) => /\p{L}/u.test(cell) && !isFigure(cell));
    // "Armour" over names is the name, though over numbers it is a field.
    const head =
      open.find((one) => candidates(one.heading, format, words).includes(name) && isText(one)) ??
      open.find((one) => !one.column && isText(one));
    if (head) head.column = name;
  }

  const isMoreOf = (head: Head, column: Column): boolean =>
    column.is === "gear" &&
    /\d$/.test(head.heading) &&
    heads.filter((one) => one.column === column).length < mostHeads(column);
  const guessed = new Set<string>();
  for (const head of open.filter(({ column }) => !column)) {
    // A heading that comes again is no likelier, and a sheet can have hundreds.
    const word = headingKey(parted(head.heading)[0]);
    if (guessed.has(word)) continue;
    head.column = candidates(head.heading, format, words).find(
      (column) =>
        column !== name &&
        (isFree(column) || isMoreOf(head, column)) &&
        readsAs(head, column, choices.doubt),
    );
    if (head.column?.is !== "gear") guessed.add(word);
  }

  // With no headings to go by, dice and lengths still say what they are.
  const tell = (test: (cell: string) => boolean, column?: Column): void => {
    if (grid.header || !column || !isFree(column)) return;
    const head = open.find((one) => !one.column && bearsOut(one, 0.49, test));
    if (head) head.column = column;
  };
  tell(
    (cell) => /^\d*d\d/i.test(cell),
    format.columns.find(({ is }) => is === "formula"),
  );
  tell(
    isLength,
    format.columns.find(({ path }) => path === "range"),
  );
  return heads;
}
