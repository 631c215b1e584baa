/** `npm run -s import -- gritty weapon FILE`: prints, as JSON, what the import window would make. */
import { readFile, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { type Reading, readSheet } from "../src/applications/import/reader";
import { consequenceOf } from "../src/applications/import/reader/absent";
import type { Choices } from "../src/applications/import/reader/choices";
import { openFile, sheetFor } from "../src/applications/import/reader/file";
import { headerOf } from "../src/applications/import/reader/heads";
import { checkSize } from "../src/applications/import/reader/limits";
import { nameKey } from "../src/applications/import/reader/names";
import { problemPhrase } from "../src/applications/import/reader/problem";
import { sourceOf } from "../src/applications/import/reader/source";
import { type Format, KINDS } from "../src/data/columns";
import { type Phrase, phrase, Refusal } from "../src/engine/phrase";
import { formatPhrase } from "../src/utils/wording";
import { FORMATS } from "./columns";
import { english } from "./english";
import { BadOption, choicesOf } from "./import/choices";

const USAGE = `Usage: npm run -s import -- ${[...FORMATS.keys()].join("|")} ${KINDS.join("|")} FILE

  --map "Dmg/Ammo=Damage"   Which field a column is, by its heading or letter. "Notes=" leaves it out
  --value "Range:Short=10"  What a word in a field's column stands for
  --every "Kind=Melee"      The value of a field that has no column. "Kind:Blades=Melee" is for one skill
  --header, --no-header     Whether the sheet has a header, if that is guessed wrongly
  --sheet NAME              A workbook's sheet, by its name or number
  --encoding NAME           A text file's encoding, such as windows-1251
  --skip-bad                Print the good rows, and the others on standard error`;

const text = (given: Phrase): string => formatPhrase(english, given);
const words = (key: string): string => text({ key });
const several = { type: "string", multiple: true, default: [] as string[] } as const;

const OPTIONS = {
  map: several,
  value: several,
  every: several,
  header: { type: "boolean" },
  "no-header": { type: "boolean" },
  sheet: { type: "string" },
  encoding: { type: "string" },
  "skip-bad": { type: "boolean" },
  help: { type: "boolean" },
} as const;

/** Says on standard error what it chose for the user, where another choice may be the right one. */
async function textOf(
  file: string,
  format: Format,
  sheet?: string,
  chosen?: string,
): Promise<string> {
  // npm runs a script in the project's folder, wherever it was typed.
  const path = resolve(process.env.INIT_CWD ?? "", file);
  checkSize((await stat(path)).size);
  const { sheets, encoding } = await openFile(await readFile(path), chosen);
  if (encoding && !chosen && encoding.startsWith("Windows")) {
    console.error(`The file was read as ${encoding}. If letters look wrong, give --encoding.`);
  }
  if (encoding && sheet) throw new BadOption("--sheet is for a workbook, and this is a text file.");
  const names = sheets.map(({ name }) => name).join(", ");
  const found = sheet
    ? (sheets.find(({ name }) => nameKey(name) === nameKey(sheet)) ?? sheets[Number(sheet) - 1])
    : sheets[sheetFor(format.kind, sheets, words) ?? 0];
  if (!found) throw new BadOption(`The workbook has no rows in "${sheet}". Choose from: ${names}.`);
  if (!sheet && sheets.length > 1) {
    console.error(`The sheet "${found.name}" was read. --sheet chooses from: ${names}.`);
  }
  return found.text;
}

function report(reading: Reading, format: Format, { forAll }: Choices): string[] {
  const absent = reading.absent
    .filter(({ column }) => !forAll.has(column.path))
    .flatMap((absence) => {
      const [consequence, field] = [
        consequenceOf(absence, format, words),
        headerOf(absence.column, words),
      ];
      return consequence ? phrase("import.absent", { consequence, field }) : [];
    });
  const lacksField = [...reading.warnings, ...reading.problems].some(({ reason }) =>
    /\.(unknownColumn|noNameColumn)$/.test(reason.key),
  );
  // What stops the import stands last, where a terminal shows it.
  return [
    ...reading.warnings.map(problemPhrase).map(text),
    ...(reading.rows.length ? absent : []).map(text),
    ...(lacksField ? ['--map "HEADING=FIELD" says which field a column is.'] : []),
    ...reading.problems.map(problemPhrase).map(text),
  ];
}

function leftOut({ lines, rows }: Reading): string[] {
  const good = new Set(rows.map(({ row }) => row));
  return lines
    .filter(({ row }) => !good.has(row))
    .map(({ row, cells }) => `Row ${row} is left out: ${cells.join("\t").replaceAll("\n", " ")}`);
}

/** Whether it printed any rows, or the help that was asked for. */
async function run(): Promise<boolean> {
  const { values: options, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (options.help) {
    console.log(USAGE);
    return true;
  }
  const [ruleSet = "", wanted = "", file, ...more] = positionals;
  const kind = KINDS.find((one) => one === wanted);
  const format = kind && FORMATS.get(ruleSet)?.[kind];
  if (kind && !format && FORMATS.has(ruleSet)) {
    throw new BadOption(`The ${ruleSet} rules have no ${kind}.`);
  }
  if (!format || !file || more.length) throw new BadOption(USAGE);

  const sheet = await textOf(file, format, options.sheet, options.encoding);
  const read = (choices: Choices): Reading => readSheet(sheet, format, words, undefined, choices);
  const choices = choicesOf(options, format, words, (first) => read(first).heads);
  const reading = read(choices);
  const printed = options["skip-bad"] ? reading.rows.length > 0 : !reading.problems.length;
  const messages = [...report(reading, format, choices), ...(printed ? leftOut(reading) : [])];
  if (messages.length) console.error(messages.join("\n"));
  const sources = reading.rows.map(({ values }) => sourceOf(values, format, words));
  if (printed) console.log(JSON.stringify(sources, null, 2));
  return printed;
}

function messageOf(error: unknown): string {
  if (error instanceof Refusal) return text(error.phrase);
  if (error instanceof BadOption) return error.message;
  if (error instanceof Error && "syscall" in error)
    return `The file can't be read: ${error.message}`;
  if (error instanceof TypeError && "code" in error) return `${error.message}\n\n${USAGE}`;
  throw error;
}

const printed = await run().catch((error: unknown) => {
  console.error(messageOf(error));
  return false;
});
if (!printed) process.exitCode = 1;
