import { type Column, formatOf } from "../../data/columns";
import { isNewer } from "../../data/stored";
import { allCopies, deltaOf } from "../../data/tokens";
import type { Step } from "./plan";
import { writeCell } from "./reader/cells";
import type { Gear } from "./reader/gear";
import { nameKey } from "./reader/names";
import type { Values } from "./reader/rows";
import { spellings } from "./spellings";
import { carried, type Catalogue, entitiesOf, type Entity, type Subject, valuesOf } from "./world";

/** An NPC's item is a copy, and stays as it was when the world's is mended. These bring it level. */

export interface Copy {
  owner: Actor;
  item: Item;
}

export interface Change {
  column: Column;
  was: unknown;
  value: unknown;
}

/** The copies of one item that differ from it in the same way. */
export interface Offer {
  key: string;
  /** The world's item. */
  source: Entity;
  changes: Change[];
  copies: Copy[];
  /** The rows that it comes of. */
  rows: number[];
  taken: boolean;
}

/** A token's item follows its template's, until it is edited on the token. */
function ownCopies(template: Actor, subject: Subject, tokens: TokenDocument[]): Copy[] {
  const format = formatOf(subject.formats, subject.kind);
  const ofToken = (token: TokenDocument): Copy[] => {
    const owner = token.actorId === template.id && token.actor;
    const own = new Set(deltaOf(token).items?.map(({ _id }) => _id));
    if (!owner) return [];
    return carried(owner, format).flatMap((item) =>
      own.has(item.id ?? "") ? { owner, item } : [],
    );
  };
  const all = carried(template, format).map((item) => ({ owner: template, item }));
  return [...all, ...tokens.flatMap(ofToken)].filter(({ item }) => !isNewer(item));
}

function differences(columns: Column[], had: Values, wanted: Values): Change[] {
  return columns.flatMap((column) => {
    const [was, value] = [had[column.path], wanted[column.path]];
    const same = writeCell(was, column, spellings) === writeCell(value, column, spellings);
    return same || column.own || column.is === "name" ? [] : { column, was, value };
  });
}

type Found = Pick<Offer, "source" | "changes"> & { copy: Copy; row: number; safe: boolean };

/** What a sheet of items changes. It is safe for a copy that hasn't been given values of its own. */
function ofItems(steps: Step[], subject: Subject, tokens: TokenDocument[]): Found[] {
  const mended = new Map(
    steps.filter(({ old }) => old?.changed.length).map((step) => [nameKey(step.name), step]),
  );
  const npcs = mended.size ? entitiesOf({ ...subject, kind: "npc" }) : [];
  const copies = npcs.flatMap((npc) =>
    npc instanceof Actor ? ownCopies(npc, subject, tokens) : [],
  );
  return copies.flatMap((copy) => {
    const { old, values, row = 0 } = mended.get(nameKey(copy.item.name)) ?? {};
    if (!old) return [];
    const had = valuesOf(copy.item, subject);
    const changes = differences(old.changed, had, { ...old.implied, ...values });
    const safe = !differences(
      changes.map(({ column }) => column),
      had,
      old.values,
    ).length;
    return { source: old.entity, changes, copy, row, safe };
  });
}

/** Nothing says whether such a copy is out of date, or was made to differ. */
function ofNpc(
  { old, values, row }: Step,
  { formats }: Subject,
  catalogue: Catalogue,
  tokens: TokenDocument[],
): Found[] {
  const npc = old?.entity;
  return formats.npc.columns.flatMap((column) => {
    if (column.is !== "gear" || !(npc instanceof Actor)) return [];
    const subject = { formats, kind: column.kind };
    const listed = ((values[column.path] ?? []) as Gear[]).map(({ name }) => nameKey(name));
    return ownCopies(npc, subject, tokens).flatMap((copy) => {
      const { name } = copy.item;
      const source = listed.includes(nameKey(name)) && catalogue(column.kind, name)?.item;
      if (!source) return [];
      const [had, wanted] = [valuesOf(copy.item, subject), valuesOf(source, subject)];
      const changes = differences(formatOf(formats, column.kind).columns, had, wanted);
      return { source, changes, copy, row, safe: false };
    });
  });
}

/** `answers` has the user's, by key. Without one, an offer is taken if it overwrites nobody's edit. */
export function offersOf(
  steps: Step[],
  subject: Subject,
  catalogue: Catalogue,
  answers: Map<string, boolean>,
): Offer[] {
  const tokens = allCopies().filter((token) => deltaOf(token).items?.length);
  const found =
    subject.kind === "npc"
      ? steps.flatMap((step) => ofNpc(step, subject, catalogue, tokens))
      : ofItems(steps, subject, tokens);
  const offers = new Map<string, Offer>();
  for (const { source, changes, copy, row, safe } of found) {
    if (!changes.length) continue;
    const key = JSON.stringify([source.id, changes.map(({ column, was }) => [column.path, was])]);
    const taken = answers.get(key) ?? safe;
    const offer = offers.get(key) ?? { key, source, changes, copies: [], rows: [], taken };
    offer.copies.push(copy);
    offer.rows.push(row);
    offers.set(key, offer);
  }
  return [...offers.values()];
}
