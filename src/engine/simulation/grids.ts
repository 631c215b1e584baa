import type { Point } from "../area";

/** Foundry's grids, with each of its rules for a square's diagonal. Lengths are in spaces. */

export interface Grid {
  /** @param less For round tokens: how much of it lies within them, beyond half a space each. */
  length(across: number, down: number, less?: number): number;
  /** The nearest move to this one that ends on a space. */
  snap(across: number, down: number): Point;
  /** A token is a rectangle of its spaces. Elsewhere it is round. */
  isSquare: boolean;
  /** The shortest move. */
  stride: number;
}

/** @param extra What so many diagonal steps cost, beside as many straight ones. */
function square(extra: (diagonals: number) => number): Grid {
  return {
    length(across, down) {
      const a = Math.abs(across);
      const b = Math.abs(down);
      return a > b ? a + extra(b) : b + extra(a);
    },
    snap: (across, down) => ({ x: Math.round(across), y: Math.round(down) }),
    isSquare: true,
    stride: 1,
  };
}

const ROW = Math.sqrt(3) / 2;

const hexRows: Grid = {
  length(across, down, less = 0) {
    const rows = Math.abs(down) / ROW;
    return Math.round(Math.max(rows, Math.abs(across) + rows / 2) - less);
  },
  snap(across, down) {
    const rows = Math.round(down / ROW);
    return { x: Math.round(across - rows / 2) + rows / 2, y: rows * ROW };
  },
  isSquare: false,
  stride: ROW,
};

const hexColumns: Grid = {
  ...hexRows,
  length: (across, down, less) => hexRows.length(down, across, less),
  snap(across, down) {
    const { x, y } = hexRows.snap(down, across);
    return { x: y, y: x };
  },
};

const gridless: Grid = {
  length: (across, down, less = 0) => Math.sqrt(across * across + down * down) - less,
  snap: (across, down) => ({ x: Math.round(4 * across) / 4, y: Math.round(4 * down) / 4 }),
  isSquare: false,
  stride: 1 / 4,
};

export const GRID_RULES = {
  equidistant: square(() => 0),
  exact: square((diagonals) => (Math.SQRT2 - 1) * diagonals),
  approximate: square((diagonals) => diagonals / 2),
  rectilinear: square((diagonals) => diagonals),
  alternating1: square((diagonals) => Math.floor(diagonals / 2)),
  alternating2: square((diagonals) => Math.ceil(diagonals / 2)),
  hexRows,
  hexColumns,
  gridless,
};

export const GRIDS = Object.keys(GRID_RULES) as (keyof typeof GRID_RULES)[];
