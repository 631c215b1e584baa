import * as v from "valibot";
import { patched } from "./patch";
import { type Phrase, phrase } from "./phrase";
import type { Gauge, Reading, Rules, RuleTypes, Subject } from "./rules";
import { count, itemId } from "./shapes";

/** A13. Rounds are in the owner's state, so that a shot and its history are saved in one write. */

/** The rounds in a weapon. The state lists those that have changed since the character got it. */
export interface Magazine {
  id: string;
  rounds: number;
}

/** In the stats: a weapon as it came to the character. A `max` of 0 counts no rounds. */
export interface MagazineStats extends Magazine {
  max: number;
}

/** The spares of a weapon's own ammunition, or of another kind, by the item's id. */
interface Spares {
  id: string;
  count: number;
}

export interface Supplies {
  magazines?: Magazine[];
  /** Those that have changed since the character got them. */
  spares?: Spares[];
  /** The weapons that hold another ammunition than their own. */
  loaded?: { id: string; ammo: string }[];
}

export interface SupplyStats {
  magazines?: MagazineStats[];
  /** Those that are counted, as they came to the character. */
  spares?: Spares[];
  /** The kinds of ammunition that the character has. */
  ammo?: { id: string }[];
}

export function magazinePath(weapon: string): string {
  return `magazines.${weapon}.rounds`;
}

export function magazineGauges({ state, stats }: Subject): Gauge[] {
  return (state.magazines ?? []).flatMap(({ id }) => {
    const own = stats.magazines?.find((magazine) => magazine.id === id);
    return own ? { path: magazinePath(id), max: own.max } : [];
  });
}

export const supplyShapes = {
  magazines: v.optional(v.array(v.strictObject({ id: itemId, rounds: count }))),
  spares: v.optional(v.array(v.strictObject({ id: itemId, count }))),
  loaded: v.optional(v.array(v.strictObject({ id: itemId, ammo: itemId }))),
};

export const reloadShape = v.strictObject({
  type: v.literal("reload"),
  weapon: itemId,
  rounds: count,
  ammo: v.optional(itemId),
});

type Reload = v.InferOutput<typeof reloadShape>;

export function roundsLeft({ state, stats }: Subject, weapon: string): number {
  const isIts = ({ id }: Magazine): boolean => id === weapon;
  return (state.magazines?.find(isIts) ?? stats.magazines?.find(isIts))?.rounds ?? 0;
}

export function magazinesWith(
  { magazines = [] }: Supplies,
  id: string,
  rounds: number,
): Magazine[] {
  const all = magazines.filter((magazine) => magazine.id !== id);
  all.push({ id, rounds: Math.max(0, rounds) });
  return all;
}

/** Every magazine full, of the ammunition that is in it. */
export function fullyLoaded({ state, stats }: Subject): Pick<Supplies, "magazines" | "loaded"> {
  const cameShort = (stats.magazines ?? []).filter(({ rounds, max }) => rounds < max);
  return { magazines: cameShort.map(({ id, max }) => ({ id, rounds: max })), loaded: state.loaded };
}

/** Nothing if nobody counts them. */
export function sparesLeft({ state, stats }: Subject, item: string): number | undefined {
  const isIts = ({ id }: Spares): boolean => id === item;
  const own = stats.spares?.find(isIts);
  return own && (state.spares?.find(isIts) ?? own).count;
}

/** The id of the ammunition in a weapon; "" for its own. */
export function loadedIn({ state }: Subject, weapon: string): string {
  return state.loaded?.find(({ id }) => id === weapon)?.ammo ?? "";
}

export function reloadObjection(subject: Subject, { weapon, ammo }: Reload): Phrase | undefined {
  const item = ammo || weapon;
  return sparesLeft(subject, item) === 0 ? phrase("refusal.noSpares", { of: { item } }) : undefined;
}

/** In the place of the one with its id, or else at the end. */
function withRecord<T extends { id: string }>(records: T[] = [], record: T): T[] {
  const at = records.findIndex(({ id }) => id === record.id);
  return at < 0 ? [...records, record] : records.with(at, record);
}

export function reloaded<R extends RuleTypes>(
  rules: Rules<R>,
  subject: Subject<R>,
  { weapon, rounds, ammo = "" }: Reload,
): R["state"] {
  const item = ammo || weapon;
  const spares = sparesLeft(subject, item);
  const state: R["state"] = rules.copy?.(subject.state) ?? { ...subject.state };
  state.magazines = magazinesWith(state, weapon, rounds);
  if (spares) state.spares = withRecord(state.spares, { id: item, count: spares - 1 });
  if (ammo === loadedIn(subject, weapon)) return state;
  state.loaded = patched(state.loaded ?? [], { [weapon]: ammo ? { ammo } : null });
  return state;
}

/** Keeps each magazine within its size, and forgets the items that the character no longer has. */
export function withOwnSupplies<S extends Subject["state"]>(given: S, stats: Subject["stats"]): S {
  const has = (items: { id: string }[] = [], item: string): boolean =>
    items.some(({ id }) => id === item);
  let state = given;
  if (state.spares?.length) {
    state = { ...state, spares: state.spares.filter(({ id }) => has(stats.spares, id)) };
  }
  if (state.loaded?.length) {
    const loaded = state.loaded.filter(
      ({ id, ammo }) => has(stats.magazines, id) && has(stats.ammo, ammo),
    );
    state = { ...state, loaded };
  }
  if (!state.magazines?.length) return state;
  const magazines = state.magazines.flatMap(({ id, rounds }) => {
    const own = stats.magazines?.find((magazine) => magazine.id === id);
    return own ? { id, rounds: Math.min(rounds, own.max) } : [];
  });
  return { ...state, magazines };
}

export function supplyReadings(subject: Subject): Reading[] {
  const { magazines = [], spares = [] } = subject.stats;
  const rounds = magazines
    .filter(({ max }) => max > 0)
    .map(({ id }) => ({
      label: phrase("roundsIn", { weapon: { item: id } }),
      value: roundsLeft(subject, id),
    }));
  const counted = spares.map(({ id }) => ({
    label: phrase("fight.sparesOf", { of: { item: id } }),
    value: sparesLeft(subject, id) ?? 0,
  }));
  return [...rounds, ...counted];
}
