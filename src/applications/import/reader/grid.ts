import { checkSize, LONGEST_ROW, MOST_ROWS } from "./limits";
import { type Line, linesOf } from "./lines";
import { isLength } from "./numbers";
import { complain } from "./problem";

/**
 * Finds a sheet's delimiter and its header. Papa's own guess wants rows of equal width, and takes
 * the comma otherwise. So it misreads a file with a title, with short rows, or with one column.
 */

export interface Grid {
  header?: Line;
  lines: Line[];
  width: number;
}

/** What a row's cells would be as headings. */
export interface Rating {
  /** How many fields they name. */
  known: number;
  /** Whether one is the name's own heading. */
  named: boolean;
}

/** A file of one column reads the same under any of these, and names may hold commas. */
const DELIMITERS = ["\t", ";", ",", "|"];

/** The header is looked for in this many characters from the top. */
const OPENING = 50_000;

interface Split {
  delimiter: string;
  lines: Line[];
}

/** A number, a length or a roll, which no heading is. "9mm Stub" is a name. */
export function isFigure(cell: string): boolean {
  const bare = cell.replace(/[([].*/s, "");
  return (
    /^\d*d\d/i.test(bare) ||
    isLength(bare) ||
    (/^\P{L}{0,3}\d/u.test(bare) && !/\p{L}{3}/u.test(bare))
  );
}

/** The width, over 1, that most rows have, and how many have it. */
function commonWidth(lines: Line[]): [width: number, rows: number] {
  const counts = new Map<number, number>();
  for (const { width } of lines) if (width > 1) counts.set(width, (counts.get(width) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [1, 0];
}

/** The split that gives the most rows one width. None if most rows are a single cell under all. */
function evenest(splits: Split[]): Split | undefined {
  const rated = splits
    .filter(({ lines }) => 2 * lines.filter(({ width }) => width > 1).length > lines.length)
    .map((split) => {
      const [width, rows] = commonWidth(split.lines);
      // Nobody types a tab into a cell.
      return { split, rows, width: split.delimiter === "\t" ? Infinity : width };
    });
  return rated.sort((a, b) => b.rows - a.rows || b.width - a.width)[0]?.split;
}

/** The row that names the most fields, the name among them. Whatever stands above it is a title. */
function namedHeader(splits: Split[], rate: (cells: string[]) => Rating): [Split, number] | [] {
  let [best, found]: [number, [Split, number] | []] = [0, []];
  for (const split of splits) {
    split.lines.forEach(({ cells }, index) => {
      const { known, named } = rate(cells);
      if (named && known > best) [best, found] = [known, [split, index]];
    });
  }
  return found;
}

/** The first row that is wider than a title. */
function firstFull(lines: Line[]): number {
  const widest = Math.max(...lines.map(({ cells }) => cells.filter(Boolean).length));
  const isFull = ({ cells }: Line): boolean =>
    cells.filter(Boolean).length >= Math.min(widest, Math.max(2, widest / 2));
  return Math.max(0, lines.findIndex(isFull));
}

/** It has no figures, and either names a field or stands over a column of them. */
function looksLikeHeader([first, ...rest]: Line[], rate: (cells: string[]) => Rating): boolean {
  if (!first || first.cells.some(isFigure)) return false;
  const overFigures = (heading: string, index: number): boolean =>
    /\p{L}/u.test(heading) &&
    2 * rest.filter(({ cells }) => isFigure(cells[index] ?? "")).length > rest.length;
  return rate(first.cells).known > 0 || first.cells.some(overFigures);
}

/** Without the empty rows at its end, of which a spreadsheet may save a million. */
function trimmed(text: string): string {
  let end = text.length;
  while (end && "\n ,;\t".includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf("\n", end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

function checkRows(text: string): void {
  for (let at = 0; at + LONGEST_ROW < text.length;) {
    const next = text.lastIndexOf("\n", at + LONGEST_ROW) + 1;
    at = next > at ? next : complain("longRow", { most: LONGEST_ROW });
  }
}

/** `headed` says whether there is a header, where that isn't left to be found out. */
export function gridOf(given: string, rate: (cells: string[]) => Rating, headed?: boolean): Grid {
  checkSize(given.length);
  if (given.includes("\0")) complain("notText");
  const whole = given.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  // Excel obeys this line and doesn't show it, so it has no row number.
  const [hint = "", stated] = /^"?sep=([\t;,|])"?[\t;, ]*\n/i.exec(whole) ?? [];
  const text = trimmed(whole.slice(hint.length));
  checkRows(text);

  const splits = (stated ? [stated] : DELIMITERS).map((delimiter) => ({
    delimiter,
    lines: linesOf(text.slice(0, OPENING), delimiter, MOST_ROWS, false),
  }));
  const even = evenest(splits);
  const [named, namedAt] = namedHeader(splits, rate);
  const { delimiter, lines: opening } = named ?? even ?? splits[0] ?? complain("empty");
  const at = namedAt ?? firstFull(opening);
  const hasHeader = headed ?? (!!named || looksLikeHeader(opening.slice(at), rate));
  const skipped = hasHeader ? at + 1 : 0;
  const all = linesOf(text, delimiter, skipped + MOST_ROWS);
  const header = hasHeader ? all[at] : undefined;
  let lines = all.slice(skipped);
  // A header typed with commas, over rows that were pasted with tabs.
  if (header && header.width > 1 && even?.delimiter === "\t" && delimiter !== "\t") {
    const tabbed = ({ cells }: Line): boolean => !!cells[0]?.includes("\t");
    if (2 * lines.filter(tabbed).length > lines.length) {
      lines = linesOf(text, "\t", skipped + MOST_ROWS).filter(({ row }) => row > header.row);
    }
  }
  if (lines.length > MOST_ROWS) complain("tooLong", { most: MOST_ROWS });
  if (!lines.length) complain(header ? "noRows" : "empty");
  const width = header?.cells.length ?? Math.max(...lines.map(({ cells }) => cells.length));
  if (header?.badQuotes) complain("quotesInHeader", { row: header.row });
  return { header, lines, width };
}
