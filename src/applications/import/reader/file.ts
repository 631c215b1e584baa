import { decode, encodingOf } from "../../../utils/decode";
import { checkSize } from "./limits";
import { answersTo } from "./names";
import { complain, quoted } from "./problem";

/** A file's bytes to the text of its rows. */

/** Those that the GM is offered. The command line takes any that `TextDecoder` knows. */
export const ENCODINGS = [
  ...["ASCII", "UTF-8", "UTF-16LE", "UTF-16BE"],
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257].map((page) => `Windows-${page}`),
  ...["ISO-8859-2", "ISO-8859-15", "KOI8-R", "Macintosh", "Shift_JIS", "GBK", "Big5", "EUC-KR"],
];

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
  try {
    return { sheets: [{ name: "", text: decode(bytes, encoding) }], encoding };
  } catch {
    return complain("encoding", { value: quoted(encoding), choices: ENCODINGS });
  }
}

/** The place of the sheet that is named for what is being made, or else of the first. */
export function likeliestSheet(sheets: Sheet[], names: string): number {
  return Math.max(
    0,
    sheets.findIndex(({ name }) => answersTo(names, name)),
  );
}
