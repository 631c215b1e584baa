import { type Choices, noChoices, wordKey } from "../../src/applications/import/reader/choices";
import {
  fieldFinder,
  type Head,
  headerOf,
  headingKey,
} from "../../src/applications/import/reader/heads";
import { columnLetter, columnName } from "../../src/applications/import/reader/problem";
import type { Column, Format, Words } from "../../src/data/columns";

/** The command line's options, as the choices that the window offers. */

export interface Options {
  map: string[];
  value: string[];
  every: string[];
  header?: boolean;
  "no-header"?: boolean;
}

/** An option that can't be followed. Its message is all that the user needs. */
export class BadOption extends Error {}

function split(option: string, given: string, shape: RegExp, example: string): string[] {
  const parts = shape.exec(given);
  if (!parts) throw new BadOption(`Write --${option} as "${example}", not "${given}".`);
  return parts.slice(1).map((part) => part.trim());
}

function fieldCalled(name: string, format: Format, words: Words): Column {
  const column = fieldFinder(format, words)(name);
  if (column) return column;
  const fields = format.columns.map((one) => headerOf(one, words)).join(", ");
  throw new BadOption(`No field is called "${name}". Choose from: ${fields}.`);
}

/** A heading goes before a letter, since a column may be headed "AD". */
function headCalled(name: string, heads: Head[]): Head {
  const head =
    heads.find(({ heading, key }) => heading === name || key === headingKey(name)) ??
    heads.find(({ index }) => columnLetter(index) === name.toUpperCase());
  if (head) return head;
  const all = heads.map(({ index, heading }) => columnName(index, heading)).join(", ");
  throw new BadOption(`The sheet has no column "${name}". It has: ${all}.`);
}

/** `headsUnder` reads the sheet's columns, which a `--map` can help to find. */
export function choicesOf(
  options: Options,
  format: Format,
  words: Words,
  headsUnder: (choices: Choices) => Head[],
): Choices {
  const field = (name: string): Column => fieldCalled(name, format, words);
  const choices: Choices = {
    ...noChoices(),
    headed: options["no-header"] ? false : options.header,
  };
  for (const given of options.value) {
    const [name = "", word = "", value = ""] = split(
      "value",
      given,
      /^(.+?):(.+)=(.*)$/,
      "Range:Short=10",
    );
    choices.meanings.set(wordKey(field(name), word), value || "-");
  }
  for (const given of options.every) {
    const [name = "", skill = "", value = ""] = split(
      "every",
      given,
      /^([^:=]+):?([^=]*)=(.+)$/,
      "Kind=Melee",
    );
    const column = field(name);
    if (skill && !column.matters?.bySkill) {
      throw new BadOption(
        `${name} can't be given skill by skill. Write --every "${name}=${value}".`,
      );
    }
    choices.forAll.set(skill ? wordKey(column, skill) : column.path, value);
  }
  const maps = options.map.map((given): [string, string] => {
    const [heading = "", name = ""] = split("map", given, /^(.+)=(.*)$/, "Dmg/Ammo=Damage");
    return [heading, name && field(name).path];
  });
  if (!maps.length) return choices;

  const byHeading = new Map(maps.map(([heading, path]) => [headingKey(heading), path]));
  const isLetter = (key: string): boolean => key.length < 2;
  const fields = new Map([...byHeading].filter(([key]) => !isLetter(key)));
  const heads = headsUnder({ ...choices, fields });
  // A sheet that can't be read has no columns, and its own problem says more.
  for (const [name, path] of heads.length ? maps : []) {
    choices.fields.set(headCalled(name, heads).key, path);
  }
  return choices;
}
