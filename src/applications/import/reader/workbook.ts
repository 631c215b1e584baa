import { strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readWorkbook, { type Row } from "read-excel-file/universal";
import { Refusal } from "../../../engine/phrase";
import type { Sheet } from "./file";
import { checkCells, checkSize, MOST_BYTES, MOST_MEGABYTES } from "./limits";
import { csvOf } from "./lines";
import { writeNumber } from "./numbers";
import { complain } from "./problem";

/** An .xlsx file's sheets as CSV. The library has no limits, so it gets only what has passed ours. */

/** Deflate packs a thousandfold at most, so one such piece can't go far past the limit. */
const PIECE = 4096;
const MOST_PARTS = 2000;

/** The XML parts. Their size is counted as they unpack, since a zip can state any. */
function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let [size, count] = [0, 0];
  const zip = new Unzip((file) => {
    if (++count > MOST_PARTS) complain("workbook");
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    let xml = "";
    file.ondata = (error, piece, last) => {
      if (error) throw error;
      size += piece.length;
      if (size > MOST_BYTES) complain("tooBigUnpacked", { most: MOST_MEGABYTES });
      xml += decoder.decode(piece, { stream: !last });
      if (last) parts.set(file.name, xml);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE) {
    zip.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  }
  return parts;
}

/** Cells and rows that hold only formatting can run to a sheet's far end. */
const EMPTY_CELL = /<(?:\w+:)?c\s[^<>]*\/>/g;
const EMPTY_ROW = /<(?:\w+:)?row\s[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g;
/** The library would read `#REF!` as an empty cell. */
const ERROR_CELL = /(<(?:\w+:)?c\s[^<>]*\bt=)"e"/g;
const ADDRESS = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*\s)?r\s*=\s*["']([A-Z]*)([^"'<]*)/g;

/** The library fills the whole rectangle, so one cell at XFD1048576 would make billions. */
function areaOf(xml: string): number {
  let [rows, last] = [0, "A"];
  for (const [, letters = "", digits = ""] of xml.matchAll(ADDRESS)) {
    if (letters.length > 3 || !/^\d+$/.test(digits)) complain("workbook");
    rows = Math.max(rows, Number(digits));
    if (letters.length > last.length || (letters.length === last.length && letters > last))
      last = letters;
  }
  return rows * strToU8(last).reduce((column, code) => 26 * column + code - 64, 0);
}

function checked(parts: Map<string, string>): Uint8Array {
  const files: Record<string, Uint8Array> = {};
  let cells = 0;
  for (const [name, whole] of parts) {
    // The chain of calculation gives cells' addresses too, and isn't needed.
    if (name.endsWith("calcChain.xml")) continue;
    const xml = whole.replace(EMPTY_CELL, "").replace(EMPTY_ROW, "").replace(ERROR_CELL, '$1"str"');
    checkCells((cells += areaOf(xml)));
    files[name] = strToU8(xml);
  }
  return zipSync(files, { level: 0 });
}

/** A date is what a spreadsheet makes of "1/2" or "2-4". As text it is a problem to mend. */
function cellOf(value: Row[number]): string | number {
  if (value instanceof Date)
    return Number.isNaN(+value) ? "#####" : value.toISOString().slice(0, 10);
  if (typeof value !== "number") return String(value ?? "");
  // A formula's 0.1 + 0.2 is shown as 0.3.
  return Number.isInteger(value) ? value : writeNumber(+value.toPrecision(12));
}

/** Whether each sheet is hidden, in the workbook's order. The library doesn't say. */
function hiddenIn(workbook = ""): boolean[] {
  const tags = workbook.match(/<(?:\w+:)?sheet\s[^<>]*/g) ?? [];
  return tags.map((tag) => /\sstate="(?:hidden|veryHidden)"/.test(tag));
}

/** Those that have cells, the hidden ones last. */
export async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unpack(bytes);
    const hidden = hiddenIn(parts.get("xl/workbook.xml"));
    // A chart on a sheet of its own has no data, whatever the library's types say.
    const all: { sheet: string; data?: Row[] }[] = await readWorkbook(checked(parts));
    // Many cells can share one long text, which the file holds only once.
    let size = 0;
    const sheets = [...all.filter((_, i) => !hidden[i]), ...all.filter((_, i) => hidden[i])]
      .filter(({ data }) => data?.length)
      .map(({ sheet, data = [] }) => {
        const rows = data.map((row) => row.map(cellOf));
        for (const row of rows) for (const cell of row) checkSize((size += String(cell).length));
        return { name: sheet, text: csvOf(rows).slice(1) };
      });
    return sheets.length ? sheets : complain("empty");
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return complain("workbook");
  }
}
