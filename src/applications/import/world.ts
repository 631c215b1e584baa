import { characterOf } from "../../data/character";
import {
  type Format,
  formatOf,
  type Formats,
  GEAR_KINDS,
  type GearKind,
  type Kind,
} from "../../data/columns";
import { notesText } from "./edit-notes";
import type { Gear } from "./reader/gear";
import { nameKey, tidy } from "./reader/names";
import type { Values } from "./reader/rows";

/** The world's documents, as the rows of a spreadsheet see them. */

export type Entity = Actor | Item;

/** What is being imported or exported. */
export interface Subject {
  formats: Formats;
  kind: Kind;
}

function hasType(entity: { type?: unknown }, { type }: Format): boolean {
  return entity.type === type;
}

/** Players' characters are never among them. */
export function entitiesOf({ formats, kind }: Subject): Entity[] {
  const all: Entity[] =
    kind === "npc" ? game.actors.filter((actor) => !!characterOf(actor)?.npc) : game.items.contents;
  return all.filter((entity) => hasType(entity, formatOf(formats, kind)));
}

/** In the order of the sheet, but with the ready weapon first. */
export function carried(actor: Actor, format: Format): Item[] {
  const ready = characterOf(actor)?.readyWeapon?.parent;
  return actor.items
    .filter((item) => hasType(item, format))
    .sort((a, b) => Number(b === ready) - Number(a === ready) || a.sort - b.sort);
}

/** A field as it is saved, without the users' own effects. */
export function saved(entity: Entity, path: string): unknown {
  return foundry.utils.getProperty(entity._source, `system.${path}`);
}

export function valuesOf(entity: Entity, { formats, kind }: Subject): Values {
  const values: Values = {};
  for (const column of formatOf(formats, kind).columns) {
    const { path } = column;
    if (column.is === "name") values[path] = entity.name;
    else if (column.is === "notes") values[path] = notesText(String(saved(entity, path)));
    else if (column.is !== "gear") values[path] = saved(entity, path);
    else if (entity instanceof Actor) {
      values[path] = carried(entity, formatOf(formats, column.kind)).map((item): Gear => ({
        name: tidy(item.name),
        ...(column.rank && { rank: Number(saved(item, "rank")) }),
      }));
    }
  }
  return values;
}

export interface Listing {
  name: string;
  uuid: string;
  /** The item itself, if it is the world's. */
  item?: Item;
}

/** Looks up the items that an NPC can be given. */
export type Catalogue = (kind: GearKind, name: string) => Listing | undefined;

/** An item of the world goes before one of the same name in a compendium. */
export async function catalogueOf(formats: Formats): Promise<Catalogue> {
  const packs = game.packs.filter(
    ({ documentName, visible }) => documentName === "Item" && visible,
  );
  const indexes = await Promise.all(packs.map((pack) => pack.getIndex()));
  const entries: (Partial<Listing> & { type?: unknown })[] = [
    ...indexes.flatMap((index) => index.contents),
    ...game.items,
  ];
  const listings = new Map<string, Listing>();
  for (const entry of entries) {
    const { name = "", uuid = "" } = entry;
    const kind = GEAR_KINDS.find((one) => formats[one] && hasType(entry, formats[one]));
    if (kind)
      listings.set(`${kind} ${nameKey(name)}`, {
        name: tidy(name),
        uuid,
        ...(entry instanceof Item && { item: entry }),
      });
  }
  return (kind, name) => listings.get(`${kind} ${nameKey(name)}`);
}
