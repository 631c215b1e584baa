import { type KeyUnder, type Phrase, phrase, Refusal } from "../../../engine/phrase";

export interface Problem {
  /** As the spreadsheet numbers it. Left out where the fault is the whole file's. */
  row?: number;
  /** The column's letter and header. */
  column?: string;
  /** The column's place in the sheet, from 0, where the fault is one cell's. */
  index?: number;
  /** The key of the cell's text among the reading's `unclear` words. */
  word?: string;
  /** The path of a field, where the fault is in the value that was given for all rows. */
  field?: string;
  reason: Phrase;
}

export function complain(key: KeyUnder<"import.problem">, values?: Phrase["values"]): never {
  throw new Refusal(phrase(`import.problem.${key}`, values));
}

/** Why some reading stopped. Any other error is a fault of ours, and goes on. */
export function reasonOf(error: unknown): Phrase {
  if (error instanceof Refusal) return error.phrase;
  throw error;
}

/** A cell's text, short enough for a message. */
export function quoted(cell: string): string {
  return cell.length > 40 ? `${cell.slice(0, 40)}…` : cell;
}

/** A, B … Z, AA, AB … */
export function columnLetter(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetter(Math.floor(index / 26) - 1) + letter;
}

/** "C (Damage)" */
export function columnName(index: number, heading = ""): string {
  return heading ? `${columnLetter(index)} (${quoted(heading)})` : columnLetter(index);
}

/** "Row 4, column C (Damage): …" */
export function problemPhrase({ row, column, reason }: Problem): Phrase {
  if (row === undefined) return reason;
  return column
    ? phrase("import.inCell", { row, column, reason })
    : phrase("import.inRow", { row, reason });
}
