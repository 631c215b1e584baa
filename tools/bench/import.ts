import { strToU8, zipSync } from "fflate";
import { readSheet } from "../../src/applications/import/reader";
import { openFile } from "../../src/applications/import/reader/file";
import { MOST_BYTES, MOST_ROWS } from "../../src/applications/import/reader/limits";
import { formatOf, type Kind } from "../../src/data/columns";
import { Refusal } from "../../src/engine/phrase";
import { FORMATS } from "../columns";
import { english } from "../english";
import type { Figure } from "./figure";

/** Files at the size limit that are as awkward as they can be, from their bytes to their rows. */

const ROOM = MOST_BYTES - 1000;

function filled(head: string, piece: string, tail = "x"): Uint8Array {
  return strToU8(head + piece.repeat(ROOM / strToU8(piece).length) + tail);
}

function rows(head: string, row: (n: number) => string, count = MOST_ROWS): Uint8Array {
  const all = Array.from({ length: count }, (_, n) => `Thing ${n},${row(n)}\n`);
  return strToU8(`Name,${head}\n${all.join("")}`).subarray(0, ROOM);
}

function list(count: number, part: (n: number) => string, between: string): string {
  return Array.from({ length: count }, (_, n) => part(n)).join(between);
}

function workbook(sheet: string): Uint8Array {
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return zipSync({
    "xl/workbook.xml": strToU8(
      `<workbook xmlns:r="${type}"><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>`,
    ),
    "xl/_rels/workbook.xml.rels": strToU8(
      `<Relationships><Relationship Id="a" Type="${type}/worksheet" Target="a.xml"/></Relationships>`,
    ),
    "xl/a.xml": strToU8(`<worksheet><sheetData>${sheet}</sheetData></worksheet>`),
  });
}

const NUMBERS = "Damage,Min dmg,AD,Range,Clip,Spares,Price,Kind,Thrown,Natural,Two-handed";
const sheetRow = (n: number): string =>
  `<row r="${n}">${list(26, (i) => `<c r="${String.fromCharCode(65 + i)}${n}"><v>${n + i}</v></c>`, "")}</row>`;

const FILES: Record<string, () => Uint8Array | [Uint8Array, Kind]> = {
  "empty lines": () => filled("Name\n", "\n"),
  "empty cells": () => filled("Name,AD\n", `${",".repeat(99)}\n`),
  "one row of commas": () => filled("Name,AD\n", ","),
  "quotation marks": () => filled("Name,AD\nA,", `${'"'.repeat(999)}\n`),
  "wide quoted rows": () => filled("Name,AD\n", `${'",",'.repeat(20_000)}\n`),
  "curly quotes": () => filled("Name,Notes\nA,", "“a\n,“"),
  "no header": () => filled("", `${"a,".repeat(499)}a\n`),
  "long quoted names": () => filled("Name\n", `"${"é".repeat(530)}"\n`),
  "every cell bad": () => rows(NUMBERS, (n) => list(11, (i) => `x${n} (${i})`, ",")),
  "long formulas": () => rows("Damage", (n) => `${"1+".repeat(500)}${n}`),
  "long lists of modes": () => rows("Fire modes", (n) => list(80, (i) => `${n} 1/1/${i}`, ";")),
  "long lists of skills": () => [rows("Skills", (n) => list(99, (i) => `${n}s${i} 1`, ";")), "npc"],
  "the most modes that are read": () =>
    rows("Fire modes", (n) => list(24, (i) => `${n} 1/1/${i}`, ";")),
  "a workbook that unpacks to 200 MB": () => workbook(" ".repeat(200 * 2 ** 20)),
  "a workbook's last cell": () => workbook('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
  "a full workbook": () => workbook(list(MOST_ROWS, (n) => sheetRow(n + 1), "")),
};

async function millisecondsFor(bytes: Uint8Array, kind: Kind): Promise<number> {
  const formats = FORMATS.get("gritty");
  const words = (key: string): string => english.format(`FW.${key}`, {});
  const start = performance.now();
  try {
    const { sheets } = await openFile(bytes);
    if (formats) readSheet(sheets[0]?.text ?? "", formatOf(formats, kind), words);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return performance.now() - start;
}

export async function benchImport(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, make] of Object.entries(FILES)) {
    const file = make();
    const [bytes, kind] = Array.isArray(file) ? file : [file, "weapon" as const];
    const value = await millisecondsFor(bytes, kind);
    figures.push({ name: `Import, read or refused: ${name}`, value, unit: "ms", limit: 1000 });
  }
  return figures;
}
