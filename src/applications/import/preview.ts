import { formatOf } from "../../data/columns";
import { phrase } from "../../engine/phrase";
import { tallyText, text } from "../../utils/text";
import type { Offer } from "./offers";
import { type Decisions, type Plan, tally } from "./plan";
import { type Absence, consequenceOf } from "./reader/absent";
import { headerOf } from "./reader/heads";
import { type Problem, problemPhrase, quoted } from "./reader/problem";
import { spellings } from "./spellings";
import { tableOf, type TableView } from "./table-view";
import { answersFor, type BoxView, cellText, type Shown, some } from "./view-parts";

interface AbsentView extends BoxView {
  id: string;
  sentence: string;
  isSkill?: boolean;
}

/** For `templates/import/preview.hbs`. */
export interface PreviewView {
  summary?: string;
  headed: boolean;
  /** Whether a choice that is remembered bears on this sheet. */
  chosen: boolean;
  /** Said beside the choice of encoding, since all else may follow from it. */
  garbled?: string;
  problemCount?: string;
  problems: Shown<string>;
  words: Shown<BoxView>;
  absent: AbsentView[];
  /** Whether some rows update what is there, to which a field with no column does nothing. */
  updates: boolean;
  offers: Shown<{ key: string; label: string; taken: boolean }>;
  warnings: Shown<string>;
  table?: TableView;
  ready: boolean;
  /** Whether there are rows to import beside those that have problems. */
  partly: boolean;
}

/** The texts that several rows share, or that have been given a meaning. */
function sharedWords({ unclear, problems }: Plan, { meanings }: Decisions): BoxView[] {
  const open = new Set(problems.map(({ word }) => word));
  return [...unclear]
    .filter(([key, { rows, column }]) => column.is !== "gear" && (rows > 1 || meanings.has(key)))
    .sort(([, a], [, b]) => b.rows - a.rows)
    .map(([key, { rows: n, column, cell }]) => ({
      choice: "meanings",
      key,
      value: meanings.get(key) ?? "",
      label: text(
        phrase("import.word", { n, field: headerOf(column, spellings), value: quoted(cell) }),
      ),
      invalid: open.has(key),
      ...answersFor(column),
    }));
}

/** A word's problem is told once, for the first row that has it. */
function distinct(problems: Problem[]): Problem[] {
  const told = new Set<string>();
  return problems.filter(({ word }) => !word || (!told.has(word) && told.add(word)));
}

const MOST_SKILLS_ASKED = 30;

/** A list of knives and guns is put right skill by skill. */
function skillQuestions({ column, value, skills }: Absence, { forAll }: Decisions): AbsentView[] {
  return [...skills]
    .filter(([, one]) => one.isChosen || (skills.size > 1 && one.value === value))
    .slice(0, MOST_SKILLS_ASKED)
    .map(([key, { skill }], at) => {
      const values = { field: headerOf(column, spellings), skill: quoted(skill) };
      const label = text(phrase("import.forSkill", values));
      const box = { key, value: forAll.get(key) ?? "", label, invalid: false };
      const id = `skill-${at}`;
      return {
        id,
        sentence: label,
        isSkill: true,
        choice: "forAll",
        ...box,
        ...answersFor(column),
      };
    });
}

function fieldQuestion(absence: Absence, plan: Plan, { forAll }: Decisions): AbsentView[] {
  const { column } = absence;
  const consequence = consequenceOf(absence, formatOf(plan.formats, plan.kind), spellings);
  if (!consequence) return [];
  return [
    {
      id: `all-${column.path}`,
      sentence: text(consequence),
      choice: "forAll",
      key: column.path,
      value: forAll.get(column.path) ?? "",
      label: text(phrase("import.forAll", { field: headerOf(column, spellings) })),
      invalid: plan.problems.some(({ field }) => field === column.path),
      ...answersFor(column),
    },
  ];
}

function absentFields(plan: Plan, decisions: Decisions): AbsentView[] {
  // A row that is still to mend may yet make something.
  const makesNone =
    !plan.problems.length && plan.steps.length > 0 && plan.steps.every(({ old }) => old);
  return plan.absent
    .flatMap((absence) => [
      ...fieldQuestion(absence, plan, decisions),
      ...skillQuestions(absence, decisions),
    ])
    .filter(({ value }) => !makesNone || value);
}

const MOST_NAMED = 4;

function offerText({ source, changes, copies }: Offer): string {
  const names = [...new Set(copies.map(({ owner }) => owner.token?.name ?? owner.name))];
  const n = names.length - MOST_NAMED;
  const carriers =
    n > 1 ? [...names.slice(0, MOST_NAMED), text(phrase("import.others", { n }))] : names;
  const each = changes.map(({ column, was, value }) => {
    const shown = (one: unknown): string => quoted(cellText(one, column)) || "—";
    const field = headerOf(column, spellings);
    return text(phrase("import.change", { field, was: shown(was), value: shown(value) }));
  });
  return text(phrase("import.offer", { item: source.name, carriers, changes: tallyText(each) }));
}

function isGarbled({ reason }: Problem): boolean {
  return reason.key.endsWith(".garbled");
}

/** The columns that are left out share one line. */
function warningLines({ warnings }: Plan): Shown<string> {
  const isUnknown = ({ reason }: Problem): boolean => reason.key.endsWith(".unknownColumn");
  const columns = warnings.filter(isUnknown).map(({ column = "" }) => column);
  const rest = warnings
    .filter((warning) => !isUnknown(warning) && !isGarbled(warning))
    .map(problemPhrase);
  const leftOut = columns.length ? [phrase("import.leftOut", { n: columns.length, columns })] : [];
  return some([...leftOut, ...rest], (line) => text(line));
}

export function previewOf(plan: Plan, decisions: Decisions, onlyOpen: boolean): PreviewView {
  const counts = tally(plan);
  const { length: n } = plan.problems;
  const acts = counts.create + counts.update > 0;
  const words = sharedWords(plan, decisions);
  const garbled = plan.warnings.find(isGarbled);
  const count = acts ? "mendable" : onlyOpen ? "remaining" : "problems";
  return {
    ...(plan.steps.length && { summary: text(phrase("import.summary", counts)) }),
    headed: plan.headerRow !== undefined,
    chosen:
      plan.heads.some(({ key }) => decisions.fields.has(key)) || words.some(({ value }) => value),
    ...(garbled && { garbled: text(garbled.reason) }),
    ...(n && { problemCount: text(phrase(`import.${count}`, { n })) }),
    problems: some(distinct(plan.problems), (problem) => text(problemPhrase(problem))),
    words: some(words, (word) => word),
    absent: absentFields(plan, decisions),
    updates: plan.steps.some(({ old }) => old),
    offers: some(plan.offers, (offer) => ({
      key: offer.key,
      taken: offer.taken,
      label: offerText(offer),
    })),
    warnings: warningLines(plan),
    ...(plan.lines.length && { table: tableOf(plan, decisions, onlyOpen) }),
    ready: !n && acts,
    partly: n > 0 && acts,
  };
}
