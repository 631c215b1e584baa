import { formatOf, GEAR_KINDS, type GearKind, type SystemData } from "../../data/columns";
import { checkFormat } from "../../data/stored";
import { phrase } from "../../engine/phrase";
import { editedNotes } from "./edit-notes";
import type { Offer } from "./offers";
import { type Old, type Plan, refit, type Step } from "./plan";
import type { Gear } from "./reader/gear";
import { complain } from "./reader/problem";
import { fieldsOf, nested, sourceOf } from "./reader/source";
import { readyCopies, readyWeapon, weaponName } from "./ready";
import { spellings } from "./spellings";
import { actorShelf, type DocumentData, itemShelf, Transaction } from "./transaction";
import { type Entity, saved } from "./world";

interface ItemData extends DocumentData {
  _id: string;
  sort: number;
  system: SystemData;
}

/** The gap that Foundry leaves between the places of a list. */
const SORT_STEP = 100_000;

/** Copies of the catalogue's items, to follow the `held` that an NPC has already. */
async function copies(plan: Plan, kind: GearKind, all: Gear[], held = 0): Promise<ItemData[]> {
  const made: ItemData[] = [];
  for (const { name, rank } of all) {
    const item: unknown = await fromUuid(plan.catalogue(kind, name)?.uuid ?? "");
    if (!(item instanceof Item)) {
      complain("unknownGear", { value: name, kind: phrase(`import.one.${kind}`) });
    }
    checkFormat(item);
    const {
      folder,
      ownership,
      ...data
    }: { system: SystemData; folder?: unknown; ownership?: unknown } = { ...item.toObject() };
    const system = { ...data.system, ...(rank !== undefined && { rank }) };
    const sort = (held + made.length + 1) * SORT_STEP;
    made.push({ ...data, _id: foundry.utils.randomID(), sort, system });
  }
  return made;
}

async function creation(plan: Plan, { values }: Step): Promise<DocumentData> {
  const format = formatOf(plan.formats, plan.kind);
  const { gear, ...source } = sourceOf(values, format, spellings);
  if (!gear) return source;
  const lists = await Promise.all(GEAR_KINDS.map((kind) => copies(plan, kind, gear[kind] ?? [])));
  const weapon = lists[GEAR_KINDS.indexOf("weapon")]?.[0];
  const ready = weapon && format.ready?.(weapon._id, weapon.system);
  return {
    ...source,
    system: foundry.utils.mergeObject(source.system, ready ?? {}),
    items: lists.flat(),
  };
}

function changesOf({ formats, kind }: Plan, { name, values }: Step, old: Old): DocumentData {
  const changed = fieldsOf(values, { ...formatOf(formats, kind), columns: old.changed });
  for (const { path } of old.changed.filter(({ is }) => is === "notes")) {
    changed[path] = editedNotes(String(saved(old.entity, path)), String(values[path]));
  }
  const system = nested({ ...old.implied, ...changed });
  const changes: DocumentData = Object.keys(system).length ? { system } : {};
  if (old.changed.some((column) => column.is === "name")) changes.name = name;
  return changes;
}

async function equip(
  transaction: Transaction,
  plan: Plan,
  step: Step,
  actor: Actor,
): Promise<void> {
  const { formats } = plan;
  const held = weaponName(actor);
  const shelf = itemShelf(actor);
  transaction.protect(actorShelf(), [actor]);
  for (const column of step.old?.changed ?? []) {
    if (column.is !== "gear") continue;
    const { kind } = column;
    const wanted = step.values[column.path] as Gear[];
    const { add, remove, ranks } = refit(actor, formatOf(formats, kind), wanted);
    for (const item of remove) checkFormat(item);
    await transaction.create(shelf, await copies(plan, kind, add, actor.items.size));
    await transaction.update(
      shelf,
      ranks.map(([item, rank]) => [item, { system: { rank } }]),
    );
    await transaction.delete(shelf, remove);
  }
  const first = step.old?.ready;
  if (first) await readyWeapon(actor, first, formats.npc, !!held);
}

/** Gives each copy the offered fields as its source has them now. */
async function refresh(
  transaction: Transaction,
  { source, changes, copies }: Offer,
): Promise<void> {
  const fields = changes.map(({ column: { path } }): [string, unknown] => [
    path,
    saved(source, path),
  ]);
  for (const { owner, item } of copies) {
    // The same import may have taken it away.
    if (!owner.items.has(item.id ?? "")) continue;
    const system = foundry.utils.deepClone(nested(Object.fromEntries(fields)));
    await transaction.update(itemShelf(owner), [[item, { system }]]);
  }
}

/** Carries out a plan's steps: all of them, or none. */
export async function writeImport(plan: Plan): Promise<void> {
  const shelf = plan.kind === "npc" ? actorShelf() : itemShelf();
  const sources: DocumentData[] = [];
  const updates: [Entity, DocumentData][] = [];
  const refits: [Step, Actor][] = [];
  for (const step of plan.steps) {
    const { old } = step;
    if (!old) sources.push(await creation(plan, step));
    else {
      const { entity, changed } = old;
      const changes = changesOf(plan, step, old);
      if (Object.keys(changes).length) updates.push([entity, changes]);
      if (entity instanceof Actor && (old.ready || changed.some(({ is }) => is === "gear"))) {
        refits.push([step, entity]);
      }
    }
  }
  const rearmings = refits.flatMap(([{ old }, actor]) =>
    old?.ready ? readyCopies(actor, old.ready, plan.formats.npc) : [],
  );
  await Transaction.run(async (transaction) => {
    await transaction.create(shelf, sources);
    for (const [step, actor] of refits) await equip(transaction, plan, step, actor);
    await transaction.update(shelf, updates);
    for (const offer of plan.offers) if (offer.taken) await refresh(transaction, offer);
  });
  // Last, since a copy's history can't be taken back. If one fails, the next import does it.
  for (const rearm of rearmings) await rearm();
}
