import type { Column } from "../../data/columns";
import { type Phrase, phrase } from "../../engine/phrase";
import { numberText, text } from "../../utils/text";
import { writeCell } from "./reader/cells";
import { spellings } from "./spellings";

/** The most rows, and the most of each kind of message, that are drawn. The rest are counted. */
const MOST_SHOWN = 200;
const LONGEST_SHOWN = 120;

export interface Shown<T> {
  shown: T[];
  more?: string;
}

export function some<T, View>(all: T[], view: (one: T) => View, most = Infinity): Shown<View> {
  const shown = all.slice(0, Math.min(most, MOST_SHOWN)).map(view);
  const n = all.length - shown.length;
  return n > 0 ? { shown, more: text(phrase("import.more", { n })) } : { shown };
}

export function shortened(cell: string): string {
  return cell.length > LONGEST_SHOWN ? `${cell.slice(0, LONGEST_SHOWN)}…` : cell;
}

export function cellText(value: unknown, column: Column): string {
  if (value === undefined) return "";
  if (typeof value === "number") {
    return column.is === "metres" ? text(phrase("import.length", { n: value })) : numberText(value);
  }
  return shortened(String(writeCell(value, column, spellings)));
}

/** A box for text, or a list to pick from. `choice` names the map among the decisions that its text goes to, under `key`. */
export interface BoxView {
  choice: "mends" | "meanings" | "forAll";
  key: string;
  value: string;
  label: string;
  invalid: boolean;
  /** What the box shows while it is empty. */
  hint?: string;
  /** Labels by the cell that each stands for. */
  options?: Record<string, string>;
}

/** What may be picked for a field, or an example of what may be typed. */
export function answersFor(column: Column): Pick<BoxView, "hint" | "options"> {
  const either = (values: readonly (string | boolean)[]): Pick<BoxView, "options"> => ({
    options: Object.fromEntries(values.map((value) => [String(value), cellText(value, column)])),
  });
  if (column.is === "choice") return either(column.values);
  if (column.is === "flag") return either([true, false]);
  const examples: Partial<Record<Column["is"], Phrase | string | number>> = {
    metres: phrase("import.length", { n: 20 }),
    formula: "2d6+1",
    integer: 3,
    count: 3,
    minutes: 10,
  };
  const value = examples[column.is];
  return value === undefined ? {} : { hint: text(phrase("import.example", { value })) };
}
