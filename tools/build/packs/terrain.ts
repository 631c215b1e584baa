import * as v from "valibot";
import { type Entry, entry, stableId } from "./entry";
import type { Place } from "./sources";

/** A sample fight's walls and zones, from squares to the documents of a scene. */

/** Pixels to a square. */
export const SQUARE = 100;

/** Values of Foundry's CONST, which the build can't read. */
const WALL = { open: 0, solid: 20 };
const ALWAYS_VISIBLE = 2;

const COLORS = { cover: "#4f9fe0", harm: "#e0472b" };

export const pair = v.tuple([v.number(), v.number()]);

/** Left, top, width and height. */
const box = v.tuple([v.number(), v.number(), v.number(), v.number()]);

/** A low wall stops movement, and not sight. */
const low = v.optional(v.boolean());

export const terrainShape = {
  walls: v.array(
    v.union([v.strictObject({ box, low }), v.strictObject({ line: v.array(pair), low })]),
  ),
  zones: v.array(
    v.union([
      v.strictObject({ name: v.string(), box, cover: v.string() }),
      v.strictObject({ name: v.string(), box, harm: v.record(v.string(), v.unknown()) }),
    ]),
  ),
};

type Terrain = v.InferOutput<v.StrictObjectSchema<typeof terrainShape, undefined>> & Place;

function inPixels(squares: number[]): number[] {
  return squares.map((n) => Math.round(n * SQUARE));
}

function outline([left, top, width, height]: v.InferOutput<typeof box>): number[][] {
  const [right, bottom] = [left + width, top + height];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
    [left, top],
  ];
}

export function cornersOf(wall: Terrain["walls"][number]): number[][] {
  return "box" in wall ? outline(wall.box) : wall.line;
}

export function wallsOf({ pack, slug, walls }: Terrain): object[] {
  return walls.flatMap((wall, index) => {
    const points = cornersOf(wall);
    const senses = wall.low ? WALL.open : WALL.solid;
    return points.slice(1).map((to, side) => ({
      _id: stableId(pack, slug, "wall", String(index), String(side)),
      c: inPixels([...(points[side] ?? []), ...to]),
      move: WALL.solid,
      sight: senses,
      light: senses,
      sound: senses,
    }));
  });
}

export function regionsOf({ pack, slug, zones }: Terrain): Entry[] {
  return zones.map((zone) => {
    const { name } = zone;
    const path = [pack, slug, "zone", name];
    const [x, y, width, height] = inPixels(zone.box);
    const [type, system] =
      "cover" in zone
        ? (["cover", { cover: zone.cover }] as const)
        : (["harm", zone.harm] as const);
    return {
      _id: stableId(...path),
      name,
      color: COLORS[type],
      visibility: ALWAYS_VISIBLE,
      shapes: [{ type: "rectangle", x, y, width, height, hole: false }],
      behaviors: [{ ...entry([...path, type], name), type, system }],
    };
  });
}
