import type { Ground } from "../engine/situation";
import { floorOf, tallness } from "./compat";
import { numberText, text } from "./text";
import { knownUnit } from "./units";

export interface Scale {
  /** The length of one of the scene's units. */
  metres: number;
  unit: string;
}

/** A search for a path asks for a scene's scale at every step. */
let last: Scale = { unit: "", metres: 1 };

/** With no scene, or a unit that is unknown, lengths are in metres. */
export function scaleOf(scene?: Scene | null): Scale {
  const unit = scene?.grid.units.trim() ?? "";
  if (unit !== last.unit) last = { unit, metres: knownUnit(unit) ?? 1 };
  return { ...last };
}

export function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}

/** Keeps enough digits that 5 ft comes back as 5 ft, and equals a reach of 1.524 m. */
export function toMetres(length: number, metresPerUnit: number): number {
  return Math.round(rounded(length) * metresPerUnit * 1e4) / 1e4;
}

/** Lengths are stored to the centimetre, so of a shorter unit only tenths come back exact. */
export function inUnits(metres: number, { metres: unit = 1 }: Partial<Scale>): number {
  return unit < 1 ? Math.round((10 * metres) / unit) / 10 : rounded(metres / unit);
}

export function unitName({ unit }: Partial<Scale>): string {
  return unit || text("metres");
}

export function lengthText(metres: number, scale: Partial<Scale>): string {
  return `${numberText(inUnits(metres, scale))} ${unitName(scale)}`;
}

type Place = Pick<TokenDocument, "x" | "y" | "elevation" | "width" | "height">;

/** Where some tokens are supposed to stand, in a move that hasn't been made: their top left pixels. */
export type Spots = Pick<ReadonlyMap<TokenDocument, Pick<Place, "x" | "y">>, "get">;

/** Where a token stands, or will once it stops. The document's own fields follow its animation. */
export function placeOf(token: TokenDocument, spots?: Spots): Place {
  const { elevation, width, height } = token._source;
  const { x, y } = spots?.get(token) ?? token._source;
  return { x, y, elevation, width, height };
}

/** How far a token is above its floor, in metres. */
export function heightOf(token: TokenDocument): number {
  const above = Math.max(0, placeOf(token).elevation - floorOf(token));
  return rounded(above * scaleOf(token.parent).metres);
}

/** The height between the two nearest spaces. */
function rise(a: TokenDocument, b: TokenDocument, space: number): number {
  const up = placeOf(b).elevation - placeOf(a).elevation;
  return Math.max(0, Math.abs(up) - Math.max(0, tallness(up > 0 ? a : b) - 1) * space);
}

/**
 * Without a grid: from edge to edge plus one space, so that touching counts as it does on one. A
 * token is a circle at least one space across, drawn out along its length if it is oblong.
 */
function acrossOpenGround(
  a: TokenDocument,
  b: TokenDocument,
  { grid }: Scene,
  spots?: Spots,
): number {
  const [from, to] = [placeOf(a, spots), placeOf(b, spots)];
  const [p, q] = [a.getCenterPoint(from), b.getCenterPoint(to)];
  const girth = ({ width, height }: Place): number => Math.max(1, Math.min(width, height));
  const gap = (pixels: number, side: "width" | "height"): number => {
    const stretch = Math.max(0, from[side] - girth(from)) + Math.max(0, to[side] - girth(to));
    return Math.max(0, Math.abs(pixels) / grid.size - stretch / 2);
  };
  const apart = Math.hypot(gap(p.x - q.x, "width"), gap(p.y - q.y, "height"));
  const spaces = Math.max(0, apart - (girth(from) + girth(to)) / 2 + 1);
  return Math.hypot(spaces * grid.distance, rise(a, b, grid.distance));
}

function acrossGrid(a: TokenDocument, b: TokenDocument, { grid }: Scene, spots?: Spots): number {
  const centres = (
    token: TokenDocument,
    elevation: number,
  ): foundry.canvas.Canvas.ElevatedPoint[] =>
    token.getOccupiedGridSpaceOffsets(placeOf(token, spots)).map(({ i, j }) => {
      const { x, y } = grid.getCenterPoint({ i, j });
      return { x, y, elevation };
    });
  const ends = centres(b, rise(a, b, grid.distance));
  return centres(a, 0)
    .flatMap((from) => ends.map((to) => grid.measurePath([from, to], {}).distance))
    .reduce((least, length) => Math.min(least, length), Infinity);
}

/** Between the nearest spaces of two tokens; empty unless both are on one scene. */
export function measure(a?: TokenDocument, b?: TokenDocument, spots?: Spots): Ground {
  const scene = a?.parent;
  if (!a || !b || !scene || b.parent !== scene) return {};
  const { metres } = scaleOf(scene);
  const length = (scene.grid.isGridless ? acrossOpenGround : acrossGrid)(a, b, scene, spots);
  return { distance: toMetres(length, metres), space: toMetres(scene.grid.distance, metres) };
}
