import type { Kind, Words } from "../../../data/columns";
import { decode, encodingOf } from "../../../utils/decode";
import { checkSize } from "./limits";
import { answersTo } from "./names";
import { complain, quoted } from "./problem";

/** A file's bytes to the text of its rows. */

/**
 * Those that the GM is offered, each with languages that it is known by. The command line takes any
 * that `TextDecoder` knows.
 */
export const ENCODINGS: Record<string, string[]> = {
  ASCII: [],
  "UTF-8": [],
  "UTF-16LE": [],
  "UTF-16BE": [],
  "Windows-1250": ["pl", "cs"],
  "Windows-1251": ["ru", "uk"],
  "Windows-1252": ["en", "fr"],
  "Windows-1253": ["el"],
  "Windows-1254": ["tr"],
  "Windows-1255": ["he"],
  "Windows-1256": ["ar"],
  "Windows-1257": ["lt", "lv"],
  "ISO-8859-2": ["pl", "cs"],
  "ISO-8859-15": ["en", "fr"],
  "KOI8-R": ["ru"],
  Macintosh: ["en", "fr"],
  Shift_JIS: ["ja"],
  GBK: ["zh"],
  Big5: ["zh"],
  "EUC-KR": ["ko"],
};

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
    return complain("encoding", { value: quoted(encoding), choices: Object.keys(ENCODINGS) });
  }
}

/** The place of the sheet that is named for what is being made, if there is one. */
export function sheetFor(kind: Kind, sheets: Sheet[], words: Words): number | undefined {
  const names = `${words(`import.kind.${kind}`)}|${words(`import.guess.name.${kind}`)}`;
  const place = sheets.findIndex(({ name }) => answersTo(names, name));
  return place < 0 ? undefined : place;
}
