import { analyse } from "chardet";
import { checkSize } from "./limits";
import { answersTo } from "./names";
import { complain, quoted } from "./problem";

/** A file's bytes to the text of its rows. */

/** Those that the GM is offered. The command line takes any that `TextDecoder` knows. */
export const ENCODINGS = [
  ...["UTF-8", "UTF-16LE", "UTF-16BE"],
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257].map((page) => `Windows-${page}`),
  ...["ISO-8859-2", "ISO-8859-15", "KOI8-R", "Macintosh", "Shift_JIS", "GBK", "Big5", "EUC-KR"],
];

/**
 * The guesses of chardet that can be believed of a short list, each with the confidence that it
 * needs. It takes many a Western list for Central European, and some for Russian.
 */
const BELIEVED: Record<string, [encoding: string, confidence: number]> = {
  ASCII: ["UTF-8", 100],
  "UTF-8": ["UTF-8", 80],
  "UTF-16LE": ["UTF-16LE", 100],
  "UTF-16BE": ["UTF-16BE", 100],
};

/** chardet takes seconds over a large file, so it is shown this much, from where ASCII ends. */
const SAMPLE = 16_384;

export function encodingOf(bytes: Uint8Array): string {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 256) & ~1;
  const best = analyse(bytes.subarray(start, start + SAMPLE)).find(
    ({ name, confidence }) => confidence >= (BELIEVED[name]?.[1] ?? Infinity),
  );
  return BELIEVED[best?.name ?? ""]?.[0] ?? "Windows-1252";
}

export function decode(bytes: Uint8Array, encoding?: string): string {
  checkSize(bytes.length);
  const label = encoding ?? encodingOf(bytes);
  try {
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses its quotes and dashes.
    return new TextDecoder(label).decode(bytes, { stream: true });
  } catch {
    return complain("encoding", { value: quoted(label), choices: ENCODINGS });
  }
}

export interface Sheet {
  name: string;
  text: string;
}

/** A workbook's sheets, or a text file as one sheet, with the encoding that it was read in. */
export interface Opened {
  sheets: Sheet[];
  encoding?: string;
}

/** What a file's first bytes say that it is. An .xlsx or .ods is a zip; an .xls is older. */
const WORKBOOKS = ["80,75,3,4", "208,207,17,224"];

export async function openFile(bytes: Uint8Array, chosen?: string): Promise<Opened> {
  checkSize(bytes.length);
  if (WORKBOOKS.includes(bytes.subarray(0, 4).join())) {
    return { sheets: await (await import("./workbook")).sheetsOf(bytes) };
  }
  const encoding = chosen ?? encodingOf(bytes);
  return { sheets: [{ name: "", text: decode(bytes, encoding) }], encoding };
}

/** The place of the sheet that is named for what is being made, or else of the first. */
export function likeliestSheet(sheets: Sheet[], names: string): number {
  return Math.max(
    0,
    sheets.findIndex(({ name }) => answersTo(names, name)),
  );
}
