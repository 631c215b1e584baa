import type { Point, Walls } from "../area";
import { clamp } from "../shapes";
import type { BattleMap, Wall } from "./lineup";

/** A lineup's walls, where there is no Foundry to ask. */

type Segment = Pick<Wall, "from" | "to">;

/** A line that only meets a wall's end is stopped by it, whatever the rounding. */
const TRIFLE = 1e-9;

/** How far along a line a wall crosses it, from 0 to 1. Infinity if it doesn't. */
function crossing(from: Point, to: Point, wall: Segment): number {
  const lineX = to.x - from.x;
  const lineY = to.y - from.y;
  const wallX = wall.to.x - wall.from.x;
  const wallY = wall.to.y - wall.from.y;
  const slant = lineX * wallY - lineY * wallX;
  const x = wall.from.x - from.x;
  const y = wall.from.y - from.y;
  const alongWall = (x * lineY - y * lineX) / slant;
  if (!(alongWall > -TRIFLE && alongWall < 1 + TRIFLE)) return Infinity;
  const along = (x * wallY - y * wallX) / slant;
  return along > TRIFLE && along < 1 + TRIFLE ? along : Infinity;
}

/** @param limited Of these, only the second stops a line. */
function wallsFrom(solid: Segment[], limited: Segment[] = []): Walls {
  return (from, to) => {
    let share = Infinity;
    for (const wall of solid) share = Math.min(share, crossing(from, to, wall));
    if (limited.length) {
      const shares = limited.map((wall) => crossing(from, to, wall)).filter(Number.isFinite);
      const first = Math.min(...shares);
      // Two walls that meet where the line passes are one.
      share = Math.min(share, ...shares.filter((one) => one > first + TRIFLE));
    }
    if (share === Infinity) return undefined;
    return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
  };
}

function edgesOf({ from, to }: Segment): Segment[] {
  const corners = [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
  return corners.map((corner, index) => ({ from: corner, to: corners[index + 1] ?? from }));
}

function distanceTo({ from, to }: Segment, { x, y }: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const along = ((x - from.x) * across + (y - from.y) * down) / (across ** 2 + down ** 2);
  const share = clamp(along, 0, 1);
  return Math.hypot(from.x + share * across - x, from.y + share * down - y);
}

function isClearFrom(point: Point, wall: Wall): boolean {
  const { clearWithin, clearBeyond } = wall;
  if (clearWithin !== undefined) return distanceTo(wall, point) <= clearWithin;
  return clearBeyond !== undefined && distanceTo(wall, point) > clearBeyond;
}

function sightAmong(walls: Wall[]): Walls | undefined {
  const blocked = walls.filter(({ sight }) => sight === "blocked");
  const limited = walls.filter(({ sight }) => sight === "limited");
  if (!blocked.length && !limited.length) return undefined;
  return (from, to) => {
    const stopping = blocked.filter((wall) => !isClearFrom(from, wall));
    return wallsFrom(stopping, limited)(from, to);
  };
}

export interface MapWalls {
  /** A12. None if no wall stops sight. */
  sight?: Walls;
  /** A11: those that stop an area, and the same with the scene's edge. */
  solid: Walls;
  bounds: Walls;
}

export function wallsOn({ walls = [], bounds }: BattleMap): MapWalls {
  const solid = walls.filter((wall) => wall.solid);
  return {
    sight: sightAmong(walls),
    solid: wallsFrom(solid),
    bounds: wallsFrom([...solid, ...(bounds ? edgesOf(bounds) : [])]),
  };
}
