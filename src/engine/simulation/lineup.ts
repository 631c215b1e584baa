import * as v from "valibot";
import { POLICIES } from "../automatic";
import { refuse } from "../phrase";
import { between, checked, FARTHEST, flag, seconds, text, whole } from "../shapes";
import { COVERS } from "../situation";
import { SIDES } from "../turns";
import { GRIDS } from "./grids";

/** Who fights, and where, as plain JSON. Lengths are in metres. docs/simulation.md has the format. */

export const LINEUP_FORMAT = 2;
export const MOST_FIGHTERS = 200;

const MOST_ITEMS = 500;
const MOST_WALLS = 20_000;

const coordinate = between(-FARTHEST, FARTHEST);
const size = between(0.01, FARTHEST);
const point = v.strictObject({ x: coordinate, y: coordinate });

const fields: v.GenericSchema<object> = v.looseObject({});

function listOf<S extends v.GenericSchema>(
  entry: S,
  most: number,
): v.GenericSchema<v.InferOutput<S>[]> {
  // The length is checked first, so that a list that is too long is refused unread.
  const short = v.pipe(v.array(v.unknown()), v.maxLength(most));
  return v.pipe(short, v.array(entry));
}

const contenderShape = v.strictObject({
  name: text(200),
  ruleSet: text(64),
  side: v.picklist(SIDES),
  /** The top left corner of their token. Without a size it fills one space. */
  x: coordinate,
  y: coordinate,
  width: v.optional(size),
  height: v.optional(size),
  /** A15: the same for all the members of a mob. */
  mob: v.optional(text(64)),
  blind: flag,
  /** A12: that of the zone in which they start. */
  cover: v.optional(v.picklist(COVERS)),
  /** A1: the seconds until the next tick of each clock that is running already. */
  clocks: v.optional(v.record(text(64), seconds)),
  system: fields,
  items: listOf(
    v.object({ _id: text(32), name: text(200), type: text(64), system: fields }),
    MOST_ITEMS,
  ),
});

const wallShape = v.strictObject({
  from: point,
  to: point,
  /** Sight passes one `limited` wall, and stops at the second. */
  sight: v.picklist(["open", "limited", "blocked"]),
  /** A window can be seen through from this near, and its reverse from beyond this. */
  clearWithin: v.optional(between(0, FARTHEST)),
  clearBeyond: v.optional(between(0, FARTHEST)),
  /** It stops an area and a scatter (A11). */
  solid: v.boolean(),
});

const mapShape = v.strictObject({
  grid: v.picklist(GRIDS),
  /** The width of one space. */
  space: size,
  /** The corners of the scene. */
  bounds: v.optional(v.strictObject({ from: point, to: point })),
  walls: v.optional(listOf(wallShape, MOST_WALLS)),
});

export const policyShape = v.optional(v.picklist(POLICIES));
export const policiesShape = v.strictObject({ friendly: policyShape, hostile: policyShape });

const lineupShape = v.strictObject({
  format: v.literal(LINEUP_FORMAT),
  /** Left out, it is the rule set's. */
  roundSeconds: v.optional(whole(1, 3600)),
  /** C14: false turns shots off, in rules that have them. */
  shots: flag,
  /** The house rules. What is left out has its default. */
  settings: v.optional(fields),
  /** A16: whom each side attacks. Left out, it is the nearest. */
  policy: v.optional(policiesShape),
  map: mapShape,
  /** In roster order. */
  fighters: v.array(contenderShape),
});

/** A character as Foundry stores one, with their side and their place. */
export type Contender = v.InferOutput<typeof contenderShape>;
export type Wall = v.InferOutput<typeof wallShape>;
export type BattleMap = v.InferOutput<typeof mapShape>;
export type Policies = v.InferOutput<typeof policiesShape>;
export type Lineup = v.InferOutput<typeof lineupShape>;

export function checkHeadcount(count: number): void {
  if (count > MOST_FIGHTERS) refuse("tooManyFighters", { count, most: MOST_FIGHTERS });
}

const outline = v.object({ format: v.optional(v.unknown()), fighters: v.array(v.unknown()) });

/** A lineup may come from a file, so it is checked before it is used. */
export function checkedLineup(given: unknown): Lineup {
  if (!v.is(outline, given)) refuse("notALineup");
  if (Number(given.format) > LINEUP_FORMAT) refuse("newerLineup");
  checkHeadcount(given.fighters.length);
  return checked(lineupShape, given);
}
