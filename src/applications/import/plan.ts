import { type Column, type Format, formatOf } from "../../data/columns";
import { isNewer } from "../../data/stored";
import { phrase } from "../../engine/phrase";
import { type Offer, offersOf } from "./offers";
import { type Reading, readSheet } from "./reader";
import { writeCell } from "./reader/cells";
import type { Choices } from "./reader/choices";
import type { Gear } from "./reader/gear";
import { nameKey, tidy } from "./reader/names";
import { withLines } from "./reader/notes";
import type { GearOf, Row, Values } from "./reader/rows";
import { needsReadying } from "./ready";
import { spellings } from "./spellings";
import {
  carried,
  type Catalogue,
  catalogueOf,
  entitiesOf,
  type Entity,
  saved,
  type Subject,
  valuesOf,
} from "./world";

/** What an import would do to the world as it is now. The preview shows it; the write does it. */

export interface Step extends Row {
  old?: Old;
}

/** What already has a row's name. */
export interface Old {
  entity: Entity;
  values: Values;
  /** The columns that differ. */
  changed: Column[];
  /** Fields that the row doesn't give, but that its changes imply anew. */
  implied: Values;
  /** The first weapon listed, if an NPC or one of their copies has yet to ready it. */
  ready?: string;
}

export interface Plan extends Subject, Omit<Reading, "rows"> {
  steps: Step[];
  catalogue: Catalogue;
  offers: Offer[];
}

/** All that the user has said in the window. */
export interface Decisions extends Choices {
  /** By an offer's key, whether it is taken. */
  offers: Map<string, boolean>;
}

export interface Refit {
  add: Gear[];
  remove: Item[];
  ranks: [item: Item, rank: number][];
}

/** How an NPC's items of one kind become those listed. Those that stay keep their wear. */
export function refit(actor: Actor, format: Format, wanted: Gear[]): Refit {
  const changes: Refit = { add: [], remove: carried(actor, format), ranks: [] };
  for (const gear of wanted.filter(({ lacking }) => !lacking)) {
    const index = changes.remove.findIndex(({ name }) => nameKey(name) === nameKey(gear.name));
    const [kept] = index < 0 ? [] : changes.remove.splice(index, 1);
    if (!kept) changes.add.push(gear);
    else if (gear.rank !== undefined && gear.rank !== saved(kept, "rank")) {
      changes.ranks.push([kept, gear.rank]);
    }
  }
  // A name that can't be found may be a slip of the pen, which mustn't cost them what they have.
  if (wanted.some(({ lacking }) => lacking)) changes.remove = [];
  return changes;
}

function toReady(actor: Actor, { weapons }: Values, { formats }: Subject): string | undefined {
  const listed = (weapons ?? []) as Gear[];
  const first = listed.find(({ lacking }) => !lacking)?.name;
  if (!first) return undefined;
  const { remove } = refit(actor, formats.weapon, listed);
  return needsReadying(actor, first, remove, formats.npc) ? first : undefined;
}

/** Cells are compared as they would be exported, so rich notes survive an export and its import. */
function compared(entity: Entity, wanted: Values, values: Values, subject: Subject): Old {
  const format = formatOf(subject.formats, subject.kind);
  const before = format.implied?.(values, spellings) ?? {};
  const after = Object.entries(format.implied?.({ ...values, ...wanted }, spellings) ?? {});
  // What has no column, such as the rounds in a magazine, is implied for a new document only.
  const hasColumn = (path: string): boolean => format.columns.some((one) => one.path === path);
  const implied = Object.fromEntries(
    after.filter(([path, value]) => hasColumn(path) && value !== before[path] && !(path in wanted)),
  );
  const changed = format.columns.filter((column) => {
    const [was, is] = [values[column.path], { ...implied, ...wanted }[column.path]];
    if (is === undefined) return false;
    if (column.is !== "gear" || !(entity instanceof Actor)) {
      return writeCell(was, column, spellings) !== writeCell(is, column, spellings);
    }
    const { add, remove, ranks } = refit(
      entity,
      formatOf(subject.formats, column.kind),
      is as Gear[],
    );
    return add.length + remove.length + ranks.length > 0;
  });
  const old = { entity, values, changed, implied };
  return entity instanceof Actor ? { ...old, ready: toReady(entity, wanted, subject) } : old;
}

/** Remarks join the notes that are there, where the sheet brings none of its own. */
function update(
  entity: Entity,
  row: Row,
  subject: Subject,
  { columns }: Pick<Reading, "columns">,
): Step {
  const had = valuesOf(entity, subject);
  const joins = row.remarks.length > 0 && !columns.some(({ is }) => is === "notes");
  const values = joins
    ? { ...row.values, notes: withLines(String(had.notes), row.remarks) }
    : row.values;
  return { ...row, values, old: compared(entity, values, had, subject) };
}

function byName(entities: Entity[]): (name: string) => Entity[] {
  const named = new Map<string, Entity[]>();
  for (const entity of entities) {
    const key = nameKey(entity.name);
    named.set(key, [...(named.get(key) ?? []), entity]);
  }
  return (name) => named.get(nameKey(name)) ?? [];
}

export async function planImport(
  sheet: string,
  subject: Subject,
  decisions: Decisions,
): Promise<Plan> {
  const { formats, kind } = subject;
  const catalogue = kind === "npc" ? await catalogueOf(formats) : () => undefined;
  const named = byName(entitiesOf(subject));
  // An NPC may go on listing an item that only they have.
  const gearOf: GearOf = (npc) => (gearKind, name) => {
    const [actor] = named(npc);
    const own = actor instanceof Actor ? carried(actor, formatOf(formats, gearKind)) : [];
    const item = own.find((one) => nameKey(one.name) === nameKey(name));
    return item ? tidy(item.name) : catalogue(gearKind, name)?.name;
  };
  const { rows, ...reading } = readSheet(
    sheet,
    formatOf(formats, kind),
    spellings,
    gearOf,
    decisions,
  );

  const steps = rows.flatMap((row): Step[] => {
    const { length: n, 0: entity } = named(row.name);
    if (!entity) return [row];
    const newer = isNewer(entity);
    if (n === 1 && !newer) return [update(entity, row, subject, reading)];
    const reason = phrase(`import.problem.${newer ? "newer" : "several"}`, { n, value: row.name });
    const index = reading.heads.findIndex(({ column }) => column?.is === "name");
    reading.problems.push({ row: row.row, index, reason });
    return [];
  });
  reading.problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
  const offers = offersOf(steps, subject, catalogue, decisions.offers);
  return { ...subject, ...reading, steps, catalogue, offers };
}

export type Status = "create" | "update" | "same";

/** Gives each step's status. */
export function statusIn({ offers }: Plan): (step: Step) => Status {
  const refreshed = new Set(offers.flatMap(({ taken, rows }) => (taken ? rows : [])));
  return ({ old, row }) => {
    if (!old) return "create";
    return old.changed.length || old.ready || refreshed.has(row) ? "update" : "same";
  };
}

export function tally(plan: Plan): Record<Status, number> {
  const counts = { create: 0, update: 0, same: 0 };
  for (const status of plan.steps.map(statusIn(plan))) counts[status]++;
  return counts;
}
