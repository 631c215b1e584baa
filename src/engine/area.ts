import * as v from "valibot";
import { flag, metres } from "./shapes";
import { centimetres, type Cover } from "./situation";

/** A11, A12: who is inside an area and who has cover, on a flat map in metres. Y runs down it. */

export interface Point {
  x: number;
  y: number;
}

/** A token: its top left corner, its size, and the width of one grid space. */
export interface Footprint extends Point {
  width: number;
  height: number;
  space: number;
  /** The centres of its spaces, on a grid whose spaces aren't squares. */
  spaces?: Point[];
}

/** Where the first wall between two points is, if there is one. */
export type Walls = (from: Point, to: Point) => Point | undefined;

export interface Area {
  radius: number;
  /** G39; 0 is none. */
  inner?: number;
  /** G38: the distances by which it may miss its point. It may then also go off on the attacker. */
  scatters?: number[];
  /** C18: each victim meets a roll of their own. */
  separate?: boolean;
  sparesAttacker?: boolean;
}

export const areaShape = v.object({
  radius: metres,
  inner: v.optional(metres),
  scatters: v.optional(v.pipe(v.array(metres), v.maxLength(4))),
  separate: flag,
  sparesAttacker: flag,
});

/** Where an area comes down: so many metres from its point, or on whoever threw it. */
export type Landing = number | "thrower";

/** The faces of the d8 that says which way. */
export const DIRECTIONS = [1, 2, 3, 4, 5, 6, 7, 8];

export function lengthOf(from: Point, to: Point): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

export function centreOf({ x, y, width, height }: Footprint): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function spacesOf({ x, y, width, height, space, spaces }: Footprint): Point[] {
  if (spaces) return spaces;
  if (Math.max(width, height) <= space) return [{ x: x + width / 2, y: y + height / 2 }];
  const along = (start: number, size: number): number[] => {
    const count = Math.max(1, Math.round(size / space));
    return Array.from({ length: count }, (_, i) => start + ((i + 0.5) * size) / count);
  };
  return along(x, width).flatMap((x) => along(y, height).map((y) => ({ x, y })));
}

export function isWithin(length: number, radius: number): boolean {
  return centimetres(length) <= centimetres(radius);
}

/** How far from the centre the nearest of a token's spaces is that the area holds, if it holds any. */
export function depthIn(
  centre: Point,
  radius: number,
  token: Footprint,
  walls: Walls,
): number | undefined {
  const { x, y, width, height } = token;
  const gap = Math.max(x - centre.x, centre.x - x - width, y - centre.y, centre.y - y - height);
  if (gap > radius && !token.spaces) return undefined;
  const nearest = spacesOf(token)
    .filter((space) => isWithin(lengthOf(centre, space), radius))
    .sort((a, b) => lengthOf(centre, a) - lengthOf(centre, b))
    .find((space) => !walls(centre, space));
  return nearest && centimetres(lengthOf(centre, nearest)) / 100;
}

/** By how many of the five lines are blocked. */
const COVER_BY_LINES: Cover[] = ["none", "light", "light", "heavy", "heavy", "full"];

export function coverBehindWalls(from: Point, token: Footprint, walls: Walls): Cover {
  const { x, y, width, height, space } = token;
  const inset = space / 10;
  const [left, right, top, bottom] = [x + inset, x + width - inset, y + inset, y + height - inset];
  const ends = [
    centreOf(token),
    { x: left, y: top },
    { x: left, y: bottom },
    { x: right, y: top },
    { x: right, y: bottom },
  ];
  const blocked = ends.filter((to) => walls(from, to));
  return COVER_BY_LINES[blocked.length] ?? "full";
}

/** How far short of a wall a scattered point stops, so that it is plainly on the near side. */
const SHORT_OF_WALL = 0.05;

/** @param walls The scene's edge is among them. */
export function scattered(from: Point, direction: number, length: number, walls: Walls): Point {
  const angle = ((direction - 1) * Math.PI) / 4;
  const at = (far: number): Point => ({
    x: from.x + far * Math.sin(angle),
    y: from.y - far * Math.cos(angle),
  });
  const wall = length > 0 ? walls(from, at(length)) : undefined;
  return at(wall ? Math.max(0, lengthOf(from, wall) - SHORT_OF_WALL) : length);
}
