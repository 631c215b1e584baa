import { strToU8, zipSync } from "fflate";
import { FORMATS } from "../../tools/columns.ts";
import { noChoices } from "../../src/applications/import/reader/choices.ts";
import { decode } from "../../src/utils/decode.ts";
import { readSheet } from "../../src/applications/import/reader/index.ts";
import { english } from "../../tools/english.ts";

export const words = (key) => english.format(`FW.${key}`, {});

export const EVERY_FORMAT = [...FORMATS].flatMap(([ruleSet, formats]) =>
  Object.entries(formats).map(([kind, format]) => ({ ruleSet, kind, format })),
);

/** Reads text or bytes. */
export function read(file, kind = "weapon", ruleSet = "gritty", gearOf = undefined) {
  const text = typeof file === "string" ? file : decode(file);
  return readSheet(text, FORMATS.get(ruleSet)[kind], words, gearOf);
}

/** Reads text under some choices, whose maps are given as objects. */
export function readWith(text, given, kind = "weapon", ruleSet = "gritty") {
  const choices = noChoices();
  for (const [name, value] of Object.entries(given)) {
    choices[name] = choices[name] instanceof Map ? new Map(Object.entries(value)) : value;
  }
  return readSheet(text, FORMATS.get(ruleSet)[kind], words, undefined, choices);
}

/** Each as "row, column, key of its reason", once the language file is known to have that key. */
export function brief(problems) {
  return problems.map(({ row, column, reason: { key } }) =>
    [row, column, words(key) && key.split(".").at(-1)].filter(Boolean).join(" "),
  );
}

export const WEAPONS = [
  ["Name", "Skill", "Damage", "Minimum damage", "AD", "Range", "Notes"],
  ["Flare gun", "Pistol", "1d10", "2", "0", "12", ""],
  ["Hatchet, rusty", "Brawl", "1d10-3", "1", "1", "1.5", 'Known as "Old Tom"'],
  ["Arbalète", "Rifle", "2d10-1", "4", "2", "35", "Coûte 40 € – “d’occasion”"],
];

export function csv(rows, delimiter = ",", newline = "\n") {
  const cell = (text) =>
    /["\n]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
  return rows.map((cells) => cells.map(cell).join(delimiter) + newline).join("");
}

/** Text in an encoding of one byte a letter. */
export function encoded(text, encoding) {
  const all = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const letters = new TextDecoder(encoding).decode(all, { stream: true });
  return Buffer.from(Uint8Array.from(text, (letter) => letters.indexOf(letter)));
}

/** An .xlsx file. Each sheet is rows of strings, numbers and booleans, or the XML of its rows. */
export function workbook(sheets, parts = {}) {
  const names = Object.keys(sheets);
  const each = (make) => names.map((name, i) => make(i + 1, name)).join("");
  const cell = (value, at) => {
    if (value === "") return "";
    if (typeof value === "number") return `<c r="${at}"><v>${value}</v></c>`;
    if (typeof value === "boolean") return `<c r="${at}" t="b"><v>${+value}</v></c>`;
    return `<c r="${at}" t="inlineStr"><is><t>${value.replaceAll("&", "&amp;")}</t></is></c>`;
  };
  const row = (cells, i) =>
    `<row r="${i + 1}">${cells.map((value, j) => cell(value, `${String.fromCharCode(65 + j)}${i + 1}`)).join("")}</row>`;
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${each((n, name) => `<sheet name="${name}" sheetId="${n}" r:id="s${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((n) => `<Relationship Id="s${n}" Type="${type}/worksheet" Target="worksheets/${n}.xml"/>`)}</Relationships>`,
    ...parts,
  };
  Object.values(sheets).forEach((rows, i) => {
    const xml = typeof rows === "string" ? rows : rows.map(row).join("");
    files[`xl/worksheets/${i + 1}.xml`] = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  });
  const bytes = Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(bytes)));
}
