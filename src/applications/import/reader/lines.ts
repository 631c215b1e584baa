import Papa from "papaparse";
import { checkCells, MOST_CELLS, MOST_COLUMNS } from "./limits";
import { complain } from "./problem";

/** Text to rows of cells, given its delimiter, and back. */

export interface Line {
  /** As a spreadsheet numbers it: a cell with line breaks is still one row. */
  row: number;
  /** Up to the last that isn't empty. */
  cells: string[];
  /** How many it has with the empty ones at its end. */
  width: number;
  badQuotes: boolean;
}

/** A spreadsheet would run a cell that starts so. A `'` in front keeps it text. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;

/** Nothing, or what a table copied from Markdown brings along: a fence, or the rule under its header. */
const FILLER = /^(?:```\w*|:?-{3,}:?)?$/;

function plain(cell: string): string {
  const text = cell.replace(UNCLOSED, '"').trim().normalize("NFC");
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

/** What word processors make of quotation marks. An English pair may hold others. */
const CURLY = "“(?!\\s)[^“”]*(?:“[^“”]*”[^“”]*){0,20}”|„[^„“”]*[“”]|«[^«»]*»";

/** Marks a cell whose quote doesn't close. No text that is read holds one. */
const UNCLOSED = "\0";

function inQuotes(cell: string): string {
  return `"${cell.replaceAll('"', '""')}"`;
}

/**
 * Papa takes a quote for one only at the very start of a cell, and if it doesn't close there, the
 * rows below vanish into it. So quotes are first made as Papa wants them.
 */
function straightened(text: string, delimiter: string): string {
  const [start, end] = [`(?<=^|[${delimiter}\\n])`, `(?=$|[${delimiter}\\n])`];
  const [space, rest] = ["[ \u00a0]*", `[^${delimiter}\\n]*`];
  const unquoted = `[^${delimiter}\\n"]*`;
  const cells = [
    `${space}("[^"]*(?:""[^"]*)*")${space}${end}`,
    `${space}("${unquoted}"[^${delimiter}\\n"]${rest})`,
    `${space}(")`,
    `([^${delimiter}\\n"“„«]*)(?<![\\p{L}\\p{N}])(${CURLY})(${rest})`,
  ];
  const quotes = text.split(/["“„«]/, 2 * MOST_CELLS + 2).length - 1;
  if (!quotes) return text;
  checkCells(quotes / 2);
  const pattern = new RegExp(`${start}(?:${cells.join("|")})`, "gu");
  return text.replace(pattern, (whole, ...groups: (string | undefined)[]) => {
    const [quoted, nickname, unclosed, before = "", curly = "", after = ""] = groups;
    if (quoted) return quoted.slice(1, -1).trim() && quoted;
    if (nickname) return inQuotes(nickname);
    if (unclosed) return UNCLOSED;
    // Curly quotes are a cell's own text, unless they hold a line break or the delimiter.
    if (!curly.includes("\n") && !curly.includes(delimiter)) return whole;
    return inQuotes((before + after).trim() ? whole : curly.slice(1, -1));
  });
}

/** Papa searches ahead from each quoted cell, so it is given a long text in pieces of this size. */
const PIECE = 65_536;

/** The rows that aren't empty, up to the first past `most`. Without `whole`, it is only a trial. */
export function linesOf(text: string, delimiter: string, most: number, whole = true): Line[] {
  const lines: Line[] = [];
  let [row, count] = [0, 0];
  Papa.parse<string[]>(`${straightened(text, delimiter)}\n`, {
    delimiter,
    newline: "\n",
    ...{ chunkSize: PIECE },
    step({ data }, parser) {
      row++;
      const end = data.findLastIndex((cell) => cell.trim()) + 1;
      if (whole && end > MOST_COLUMNS) complain("tooWide", { most: MOST_COLUMNS });
      checkCells((count += Math.max(1, end)));
      const cells = data.slice(0, Math.min(end, MOST_COLUMNS));
      if (cells.every((cell) => FILLER.test(cell.trim()))) return;
      const badQuotes = cells.some((cell) => cell.startsWith(UNCLOSED));
      lines.push({ row, cells: cells.map(plain), width: data.length, badQuotes });
      if (lines.length > most) parser.abort();
    },
  });
  return lines;
}

/** CSV that a spreadsheet opens as UTF-8, and in which it runs nothing. */
export function csvOf(rows: (string | number)[][]): string {
  const quotes = (cell: unknown): boolean => typeof cell === "string" && /[;\t|“„«]/.test(cell);
  return `\ufeff${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes })}\r\n`;
}
