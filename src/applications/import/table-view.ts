import { type Column, formatOf } from "../../data/columns";
import { phrase } from "../../engine/phrase";
import { text } from "../../utils/text";
import { type Decisions, type Plan, type Status, statusIn, type Step } from "./plan";
import { cellKey, rowKey } from "./reader/choices";
import { type Head, headerOf } from "./reader/heads";
import type { Line } from "./reader/lines";
import { columnLetter, columnName, type Problem } from "./reader/problem";
import { spellings } from "./spellings";
import { type BoxView, cellText, shortened, type Shown, some } from "./view-parts";

/** The preview's table, for `templates/import/table.hbs`: the sheet's own columns, as they are read. */

interface HeadView {
  key: string;
  letter: string;
  heading: string;
  label: string;
  /** The path of its field, or "". */
  field: string;
}

interface CellView {
  text: string;
  /** What an update replaces. */
  was?: string;
  unused?: boolean;
  box?: BoxView;
}

interface RowView {
  row: number;
  key: string;
  take: string;
  status: Status | "offer" | "bad" | "skipped";
  label: string;
  note?: string;
  cells: CellView[];
}

export interface TableView {
  /** Labels by path. */
  fields: Record<string, string>;
  heads: HeadView[];
  /** The fields that have no column, and that the rows get all the same. */
  extras: string[];
  rows: Shown<RowView>;
}

/** An empty column with no heading is only the sheet's margin. */
function usedHeads({ heads, lines }: Plan): Head[] {
  return heads.filter(({ heading, index }) => heading || lines.some(({ cells }) => cells[index]));
}

function extraColumns(plan: Plan): Column[] {
  const format = formatOf(plan.formats, plan.kind);
  const implied = format.implied?.({}, spellings) ?? {};
  const isGiven = ({ path }: Column): boolean => plan.steps.some(({ values }) => path in values);
  const isAbsent = (one: Column): boolean => plan.absent.some(({ column }) => column === one);
  return format.columns.filter(
    (one) => !plan.columns.includes(one) && (one.path in implied || isAbsent(one) || isGiven(one)),
  );
}

function valueCell({ values, old }: Step, column: Column, plan: Plan): CellView {
  const { path } = column;
  const implied = old
    ? { ...old.values, ...old.implied }
    : formatOf(plan.formats, plan.kind).implied?.(values, spellings);
  const absent = plan.absent.find((one) => one.column === column);
  const cell = cellText(path in values ? values[path] : (implied?.[path] ?? absent?.value), column);
  const was = old?.changed.includes(column) && (cellText(old.values[path], column) || "—");
  return { text: cell, ...(was && { was }) };
}

/** The places of the cells that are named, by row. */
function placesOf(problems: Problem[]): Set<string> {
  return new Set(problems.map(({ row, index }) => `${row ?? ""} ${index ?? ""}`));
}

/** A wide sheet has fewer rows drawn, so that the table stays quick to redraw. */
const MOST_CELLS_SHOWN = 4000;

/** `onlyOpen` hides the rows that need nothing more. */
export function tableOf(plan: Plan, decisions: Decisions, onlyOpen: boolean): TableView {
  const [heads, extras, statusOf] = [usedHeads(plan), extraColumns(plan), statusIn(plan)];
  const steps = new Map(plan.steps.map((step) => [step.row, step]));
  const [faulty, doubtful] = [placesOf(plan.problems), placesOf(plan.warnings)];
  const offered = new Set(plan.offers.flatMap(({ rows }) => rows));
  const mended = new Set([...decisions.mends.keys()].map((key) => parseInt(key)));
  const bad = new Set(plan.problems.map(({ row }) => row));

  const statusAt = (line: Line): RowView["status"] => {
    const step = steps.get(line.row);
    if (!step) return decisions.skipped.has(rowKey(line)) ? "skipped" : "bad";
    const status = statusOf(step);
    return status === "same" && offered.has(line.row) ? "offer" : status;
  };

  const cellAt = (line: Line, { index, heading, column }: Head): CellView => {
    const [step, key, place] = [steps.get(line.row), cellKey(line, index), `${line.row} ${index}`];
    const written = line.cells[index] ?? "";
    // Where several columns are one field, the first shows them all.
    const isFirst = plan.heads.find((head) => head.column === column)?.index === index;
    const view =
      step && column && isFirst
        ? valueCell(step, column, plan)
        : { text: shortened(written), unused: !column };
    const mend = decisions.mends.get(key);
    if (!column || (mend === undefined && !faulty.has(place) && !doubtful.has(place))) return view;
    const label = text(
      phrase("import.cell", { row: line.row, column: columnName(index, heading) }),
    );
    const value = mend ?? written.replaceAll("\n", "; ");
    return { ...view, box: { choice: "mends", key, value, label, invalid: faulty.has(place) } };
  };

  const rowAt = (line: Line): RowView => {
    const [step, status] = [steps.get(line.row), statusAt(line)];
    const weapon = step?.old?.ready;
    return {
      row: line.row,
      key: rowKey(line),
      take: text(phrase("import.take", { row: line.row })),
      status,
      label: text(`import.status.${status}`),
      ...(weapon && { note: text(phrase("import.readies", { weapon })) }),
      cells: [
        ...heads.map((head) => cellAt(line, head)),
        ...extras.map((column) => (step ? valueCell(step, column, plan) : { text: "" })),
      ],
    };
  };

  // Rows to mend come first, and stay there once mended, so that none moves under the caret.
  const isOpen = ({ row }: Line): number => Number(bad.has(row) || mended.has(row));
  const lines = plan.lines
    .filter((line) => !onlyOpen || statusAt(line) !== "same")
    .sort((a, b) => isOpen(b) - isOpen(a));
  const { columns } = formatOf(plan.formats, plan.kind);
  return {
    fields: Object.fromEntries(columns.map((one) => [one.path, headerOf(one, spellings)])),
    heads: heads.map(({ key, index, heading, column }) => ({
      key,
      letter: columnLetter(index),
      heading: shortened(heading),
      label: text(phrase("import.fieldOf", { column: columnName(index, heading) })),
      field: column?.path ?? "",
    })),
    extras: extras.map((column) => headerOf(column, spellings)),
    rows: some(lines, rowAt, Math.ceil(MOST_CELLS_SHOWN / heads.length)),
  };
}
