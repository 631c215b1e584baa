import type { Column } from "../../../data/columns";
import type { Line } from "./lines";
import { nameKey } from "./names";

/** What the user has said about a sheet, which goes before any guess. */
export interface Choices {
  /** Whether it has a header. */
  headed?: boolean;
  /** By a head's key, the path of its field, or "" to leave it out. */
  fields: Map<string, string>;
  /** By `wordKey`, what a text that can't be read stands for, wherever it is in its column. */
  meanings: Map<string, string>;
  /** By path, the cell of every row for a field that has no column. By `wordKey`, that of one skill's rows. */
  forAll: Map<string, string>;
  /** By `cellKey`, what is read in place of one cell. */
  mends: Map<string, string>;
  /** The `rowKey` of each row that is left out. */
  skipped: Set<string>;
  /** The share of a column's cells that may be unreadable under a guess. */
  doubt: number;
}

export function noChoices(): Choices {
  return {
    fields: new Map(),
    meanings: new Map(),
    forAll: new Map(),
    mends: new Map(),
    skipped: new Set(),
    doubt: 0,
  };
}

/** Keys hold the text that they were made for, so they lapse if an edit moves the rows. */
const KEPT = 100;

export function wordKey({ path }: Column, cell: string): string {
  return `${path} ${nameKey(cell.slice(0, KEPT))}`;
}

export function cellKey({ row, cells }: Line, index: number): string {
  return `${row} ${index} ${cells[index]?.slice(0, KEPT) ?? ""}`;
}

export function rowKey({ row, cells }: Line): string {
  return `${row} ${cells.find(Boolean)?.slice(0, KEPT) ?? ""}`;
}
