import { applyChanges } from "./changes";
import { asData, asList, deepClone, type Data } from "./objects";

export function emptyDelta(id: unknown): Data {
  const unset = { name: null, type: null, img: null, ownership: null };
  return { _id: id, ...unset, system: {}, items: [], effects: [], flags: {} };
}

/** The source of an unlinked token's actor: whatever the delta leaves alone follows the base. */
export function applyDelta(base: Data, delta: Data): Data {
  const { items, effects, ...own } = base;
  const actor = deepClone(own);
  for (const key of ["name", "type", "img", "system", "ownership", "flags"]) {
    if (delta[key] !== null) applyChanges(actor, { [key]: delta[key] });
  }
  actor.items = overlay(asList(items), asList(delta.items));
  actor.effects = overlay(asList(effects), asList(delta.effects));
  return actor;
}

function overlay(inherited: Data[], own: Data[]): Data[] {
  const byId = new Map([...inherited, ...own].map((entry) => [entry._id, entry]));
  return [...byId.values()].filter((entry) => !entry._tombstone).map(deepClone);
}

/** Once touched, an item or effect belongs to the delta whole; a deleted one leaves a tombstone. */
export function adopt(token: Data, base: Data, actor: Data, field: string, ids: unknown[]): void {
  const delta = { ...emptyDelta(token._id), ...asData(token.delta) };
  const own = new Map(asList(delta[field]).map((entry) => [entry._id, entry]));
  for (const id of ids) {
    const matches = (entry: Data): boolean => entry._id === id;
    const present = asList(actor[field]).find(matches);
    if (present) own.set(id, present);
    else if (asList(base[field]).some(matches)) own.set(id, { _id: id, _tombstone: true });
    else own.delete(id);
  }
  token.delta = { ...delta, [field]: [...own.values()] };
}
