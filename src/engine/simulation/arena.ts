import { centreOf, coverBehindWalls, type Footprint, type Point } from "../area";
import type { Cover } from "../situation";
import { type Grid, GRID_RULES } from "./grids";
import type { BattleMap, Contender } from "./lineup";
import type { Memory } from "./memory";
import { type MapWalls, wallsOn } from "./walls";

/** The map of a simulation: where a token can be, and what lies between two such places. */

/** A token's size in metres, and in the whole spaces that it fills. */
interface Size {
  width: number;
  height: number;
  across: number;
  down: number;
  spots: Map<number, Spot>;
}

/** A token of some size at one place. Its `x` and `y` are those of its centre, in spaces. */
export interface Spot extends Point {
  size: Size;
  /** In metres. */
  footprint: Footprint;
  centre: Point;
  /** A12: what walls give to whoever is at another spot, as far as that has been asked. */
  covers: Map<Spot, Cover>;
}

export type Outline = Pick<Contender, "x" | "y" | "width" | "height">;

/** Places are kept to this part of a space, so that two ways to one place end on one spot. */
const FINENESS = 64;

export class Arena {
  readonly grid: Grid;
  /** The width of one space, in metres. */
  readonly space: number;
  readonly walls: MapWalls;
  readonly #bounds: BattleMap["bounds"];
  readonly #sizes = new Map<string, Size>();

  constructor(
    map: BattleMap,
    private readonly memory: Memory,
  ) {
    this.grid = GRID_RULES[map.grid];
    this.space = map.space;
    this.walls = wallsOn(map);
    this.#bounds = map.bounds;
  }

  #sizeOf({ width = this.space, height = this.space }: Outline): Size {
    const spaces = (metres: number): number => Math.max(1, Math.round(metres / this.space));
    return this.memory.keep(this.#sizes, `${width} ${height}`, () => {
      return { width, height, across: spaces(width), down: spaces(height), spots: new Map() };
    });
  }

  /** On squares, a token that lies between spaces is taken to be on the nearest. */
  startOf(outline: Outline): Spot {
    const size = this.#sizeOf(outline);
    const centre = (corner: number, metres: number, spaces: number): number => {
      const middle = (corner + metres / 2) / this.space;
      return this.grid.isSquare ? Math.round(middle - spaces / 2) + spaces / 2 : middle;
    };
    const { x, y } = outline;
    return this.spotAt(centre(x, size.width, size.across), centre(y, size.height, size.down), size);
  }

  spotAt(roughX: number, roughY: number, size: Size): Spot {
    const across = Math.round(roughX * FINENESS);
    const down = Math.round(roughY * FINENESS);
    const key = across * 2 ** 26 + down;
    const known = size.spots.get(key);
    if (known) return known;
    const [x, y, { space }, { width, height }] = [across / FINENESS, down / FINENESS, this, size];
    const footprint = { x: x * space - width / 2, y: y * space - height / 2, width, height, space };
    const spot = { x, y, size, footprint, centre: centreOf(footprint), covers: new Map() };
    return this.memory.add(size.spots, key, spot);
  }

  isOnMap(x: number, y: number): boolean {
    if (!this.#bounds) return true;
    const { from, to } = this.#bounds;
    const { space } = this;
    return x * space > from.x && x * space < to.x && y * space > from.y && y * space < to.y;
  }

  /** Between the nearest spaces of a token that is centred on a point and of another, in spaces. */
  apart(x: number, y: number, size: Size, other: Spot): number {
    const across = Math.abs(x - other.x);
    const down = Math.abs(y - other.y);
    const wide = (size.across + other.size.across) / 2 - 1;
    const tall = (size.down + other.size.down) / 2 - 1;
    return this.grid.isSquare
      ? this.grid.length(Math.max(0, across - wide), Math.max(0, down - tall))
      : Math.max(0, this.grid.length(across, down, Math.min(wide, tall)));
  }

  /** Keeps enough digits that a space of 5 ft equals a reach of 1.524 m. */
  inMetres(spaces: number): number {
    return Math.round(spaces * this.space * 1e4) / 1e4;
  }

  distance(from: Spot, to: Spot): number {
    return this.inMetres(this.apart(from.x, from.y, from.size, to));
  }

  coverFrom(point: Point, { footprint }: Spot): Cover {
    return this.walls.sight ? coverBehindWalls(point, footprint, this.walls.sight) : "none";
  }

  coverBetween(from: Spot, to: Spot): Cover {
    if (!this.walls.sight) return "none";
    return from.covers.get(to) ?? this.memory.add(from.covers, to, this.coverFrom(from.centre, to));
  }
}
