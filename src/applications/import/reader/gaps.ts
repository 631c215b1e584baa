import type { Format, Words } from "../../../data/columns";
import { phrase } from "../../../engine/phrase";
import { named, type Sheet, shown } from "./absent";
import { isNothing, readCell } from "./cells";
import { columnName, type Problem } from "./problem";
import type { Row, Values } from "./rows";

/**
 * One warning for each column that matters and has empty cells, as under a merged one. A row with
 * only its name has a warning of its own, and an empty flag plainly means no.
 */
export function gaps(
  format: Format,
  { heads, lines }: Sheet,
  rows: Row[],
  words: Words,
): Problem[] {
  const good = new Map(rows.map(({ row, values }) => [row, values]));
  const filled = lines.filter(
    ({ row, cells }) => good.has(row) && cells.filter(Boolean).length > 1,
  );
  return heads.flatMap(({ column, index, heading }) => {
    if (!column?.matters || column.matters.unless || column.is === "flag") return [];
    const blank = readCell("", column, { words }).value;
    const valueWith = (values: Values = {}): unknown =>
      blank ?? format.implied?.(values, words)[column.path];
    const value = valueWith();
    const empty = filled.filter(
      ({ row, cells }) =>
        isNothing(cells[index] ?? "", words) && valueWith(good.get(row)) === value,
    );
    if (!empty.length) return [];
    const reason = phrase("import.problem.gaps", {
      n: empty.length,
      column: columnName(index, heading),
      rows: named(empty.map(({ row }) => String(row))),
      value: shown(value, column, words),
    });
    return { reason };
  });
}
