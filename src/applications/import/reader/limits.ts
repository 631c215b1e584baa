import { complain } from "./problem";

/** What a sheet may hold. Each is checked before the work that it bounds. */

export const MOST_MEGABYTES = 5;
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
export const MOST_ROWS = 5000;
export const MOST_COLUMNS = 500;
/** An entry of a list in a cell counts as two. */
export const MOST_CELLS = 250_000;
export const MOST_UNCLEAR = 5000;
export const LONGEST_ROW = 100_000;

export function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) complain("tooBig", { most: MOST_MEGABYTES });
}

export function checkCells(cells: number): void {
  if (cells > MOST_CELLS) complain("tooManyCells", { most: MOST_CELLS });
}
