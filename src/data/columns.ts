import type { Patch } from "../engine/patch";
import { refuse } from "../engine/phrase";
import { MOST, MOST_MONEY } from "../engine/shapes";

/** What a spreadsheet's columns hold. A test keeps them level with the models in `src/data`. */

export const GEAR_KINDS = ["weapon", "armor", "skill", "ammo", "drug", "gear"] as const;
export const KINDS = [...GEAR_KINDS, "npc"] as const;

export type GearKind = (typeof GEAR_KINDS)[number];
export type Kind = (typeof KINDS)[number];

export interface Bounds {
  min: number;
  max: number;
}

/** `initial` is what an empty cell means. Each of `values` is named at `FW.<prefix>.<value>`. */
export type Content =
  | { is: "name" | "words" | "notes" | "flag" }
  | ({ is: "integer"; initial: number } & Bounds)
  | ({ is: "metres" | "minutes"; initial: number } & Bounds)
  /** A whole number, or null for an empty cell. */
  | ({ is: "count"; money?: boolean } & Bounds)
  | { is: "formula"; initial: string; names: readonly string[]; prefix: string }
  | { is: "choice"; initial?: string; values: readonly string[]; prefix: string }
  /** Those of `values` that are true. */
  | { is: "flags"; values: readonly string[]; prefix: string }
  /** Names, each with its numbers and any extras: "Burst +2/-1/3; Auto +4/-2/10 (Triggers 1)". */
  | { is: "list"; numbers: Record<string, Bounds>; extras: Column[]; example: string }
  /** The names of an NPC's items. A skill's name may be followed by its rank. */
  | { is: "gear"; kind: GearKind; rank?: Bounds };

export type Column = Content & {
  /** The dotted path of its field in `system`; for the name and for gear, only an id. */
  path: string;
  /** The language key of its header. Other spellings follow the first, after a `|`. */
  header: string;
  /** The key of looser headings, which count only where the cells under them bear them out. */
  guess?: string;
  /**
   * Its absence is told, unless the sheet has one of the columns at the paths in `unless`. With
   * `bySkill`, each of the sheet's skills may then be given a value.
   */
  matters?: { value?: unknown; unless?: string[]; bySkill?: boolean };
  /** Each who carries the item has a value of their own. */
  own?: boolean;
};

/** A document's `system`, or a part of it, as it is stored. */
export type SystemData = Record<string, unknown>;

/** The columns of one kind of thing in one rule set. */
export interface Format {
  /** The subtype of the Item or Actor. */
  type: string;
  kind: Kind;
  columns: Column[];
  /** Fields that follow from a row's values, where the row doesn't give them. */
  implied?(values: Record<string, unknown>, words: Words): Record<string, unknown>;
  /** What makes a weapon the ready one of a new NPC. */
  ready?(id: string, weapon: SystemData): SystemData;
  /** Where the hands are part of the state: the edit that readies a weapon. */
  wield?(state: object, id: string, weapon: SystemData): Patch;
  /** Whether empty hands may be a wound's doing, which an import doesn't undo. */
  disarmed?(state: object): boolean;
}

/** Not every rule set has drugs, or kinds of ammunition. */
export type Formats = Record<Exclude<Kind, "ammo" | "drug">, Format> &
  Partial<Record<Kind, Format>>;

export function formatOf(formats: Formats, kind: Kind): Format {
  return formats[kind] ?? refuse("gone");
}

/** The text at a key under `FW.` in the language file. */
export type Words = (key: string) => string;

export function column(path: string, content: Content, header = path): Column {
  return { ...content, path, header: `import.column.${header}` };
}

/** How many of a sheet's columns may be this one, as "Weapon 1" and "Weapon 2" are. */
export function mostHeads(one: Column): number {
  if (one.is === "notes") return Infinity;
  return one.is === "gear" ? 6 : 1;
}

export function guessed(one: Column): Column {
  return { ...one, guess: one.header.replace(/^import\.column|^\w+/, "import.guess") };
}

/** `value` is what a new document gets without the column, if that isn't what an empty cell means. */
export function matters(one: Column, absence: Column["matters"] = {}): Column {
  return { ...one, matters: absence };
}

export function personal(one: Column): Column {
  return { ...one, own: true };
}

export function integer(initial = 0, min = 0, max = MOST): Content {
  return { is: "integer", initial, min, max };
}

export function metres(initial: number): Content {
  return { is: "metres", initial, min: 0, max: MOST };
}

export const MODIFIER: Bounds = { min: -99, max: 99 };
export const modifier = integer(0, MODIFIER.min, MODIFIER.max);
export const flag: Content = { is: "flag" };

export const spares = personal(column("spares", { is: "count", min: 0, max: MOST }));

export const price = guessed(
  column("price", { is: "count", money: true, min: 0, max: MOST_MONEY }),
);

export function attributes(ruleSet: string, names: readonly string[], each: Content): Column[] {
  return names.map((name) => ({
    ...each,
    path: `attributes.${name}`,
    header: `${ruleSet}.attribute.${name}`,
  }));
}

export function format(kind: Kind, type: string, ...own: Column[]): Format {
  const name = { ...column("name", { is: "name" }), guess: `import.guess.name.${kind}` };
  return { type, kind, columns: [name, ...own, guessed(column("notes", { is: "notes" }))] };
}

export const gear = format("gear", "gear", personal(column("quantity", integer(1))), price);

/** A new magazine is full. */
export function loaded(values: Record<string, unknown>): Record<string, unknown> {
  return "magazine.max" in values ? { "magazine.value": values["magazine.max"] } : {};
}

export function weaponFormat(type: string, ...own: Column[]): Format {
  const skill = matters(guessed(column("skill", { is: "words" })));
  const range = matters(guessed(column("range", metres(1))));
  const magazine = guessed(column("magazine.max", integer(), "magazine"));
  const last = [range, magazine, spares, column("thrown", flag), column("natural", flag), price];
  return { ...format("weapon", type, skill, ...own, ...last), implied: loaded };
}

export function npcFormat(type: string, highestRank: number, ...own: Column[]): Format {
  const rank = { min: 0, max: highestRank };
  const items = [
    column("weapons", { is: "gear", kind: "weapon" }),
    column("armor", { is: "gear", kind: "armor" }),
    column("skills", { is: "gear", kind: "skill", rank }),
    column("gear", { is: "gear", kind: "gear" }),
  ];
  return {
    ...format("npc", type, ...own, ...items),
    implied: () => ({ npc: true }),
    ready: (weapon) => ({ weapon }),
  };
}
