import { findCharacter } from "../../data/lookup";
import type { ReportModel, Veteran } from "../../data/report";
import type { KnownVeteran } from "../../data/secrecy";
import { itemsWon, moneyWon } from "../../data/spoils";
import { total } from "../../engine/money";
import { type KeyUnder, phrase } from "../../engine/phrase";
import { closestCall, dealtBy, tagOf } from "../../engine/score";
import { byName, listText, numberText, text } from "../../utils/text";
import { moneyText } from "./money-text";

type Seen = Veteran & KnownVeteran;

/** For `templates/aftermath/scores.hbs`. */
interface Scores {
  columns: { label: string; hint: string }[];
  rows: { name: string; fate: string; cells: string[] }[];
}

/** For the report in the chat, and in a journal. */
export interface ReportView {
  headline: string;
  length: string;
  /** Who dropped whom, the closest call, and what each has won. */
  lines: { icon: string; words: string }[];
  party?: Scores;
  others?: Scores;
}

function line(icon: string, ...said: Parameters<typeof phrase>): ReportView["lines"][number] {
  return { icon, words: text(phrase(...said)) };
}

/** Several who share a name are told once, with their number. */
function namesOf(names: string[]): string {
  return listText(
    [...new Set(names)].map((name) => {
      const n = names.filter((other) => other === name).length;
      return n > 1 ? text(phrase("aftermath.several", { name, n })) : name;
    }),
  );
}

function headline(seen: Seen[]): KeyUnder<"aftermath.outcome"> {
  const isBeaten = (sides: Veteran["side"][]): boolean => {
    const side = seen.filter((one) => sides.includes(one.side));
    return side.length > 0 && side.every(({ fate }) => fate);
  };
  const [won, lost] = [isBeaten(["hostile"]), isBeaten(["hero", "friendly"])];
  if (won === lost) return won ? "draw" : "open";
  return won ? "won" : "lost";
}

function drops(seen: Seen[]): ReportView["lines"] {
  const out = seen.filter(({ fate }) => fate === "dead" || fate === "down");
  const named = (all: Seen[]): string => namesOf(all.map(({ name }) => name));
  const credits = seen
    .map((one) => ({ one, all: out.filter(({ score }) => score.droppedBy === tagOf(one.uuid)) }))
    .filter(({ all }) => all.length)
    .sort((a, b) => b.all.length - a.all.length);
  const fell = out.filter((one) => !credits.some(({ all }) => all.includes(one)));
  const fled = seen.filter(({ fate }) => fate === "fled");
  return [
    ...credits.map(({ one, all }) =>
      line("fa-skull", "aftermath.dropped", { name: one.name, names: named(all) }),
    ),
    ...(fell.length ? [line("fa-skull", "aftermath.fell", { names: named(fell) })] : []),
    ...(fled.length ? [line("fa-person-running", "aftermath.fled", { names: named(fled) })] : []),
  ];
}

function closest(heroes: Seen[]): ReportView["lines"] {
  const one = closestCall(heroes.filter(({ fate }) => fate !== "dead"));
  if (!one?.score.lowest) return [];
  return [line("fa-heart-pulse", "aftermath.closest", { name: one.name, ...one.score.lowest })];
}

/** Those who got the same share a line. */
function winnings(report: ReportModel, heroes: Seen[]): ReportView["lines"] {
  const winners = new Map<string, string[]>();
  for (const { uuid, name } of heroes) {
    const hero = findCharacter(uuid);
    if (!hero) continue;
    const money = moneyText(total([moneyWon(report, hero, "loot"), moneyWon(report, hero, "pay")]));
    const items = itemsWon(report, hero).map((item) => item.name);
    const what = namesOf([money, ...items.sort()].filter(Boolean));
    if (what) winners.set(what, [...(winners.get(what) ?? []), name]);
  }
  return [...winners].map(([what, names]) =>
    line("fa-coins", names.length > 1 ? "aftermath.wonEach" : "aftermath.won", {
      name: names,
      what,
    }),
  );
}

type Column = [key: KeyUnder<"aftermath.column">, of: (one: Seen) => number];

/** The damage dealt to a secret NPC would give their health away, so then the blows are counted. */
function columnsFor(seen: Seen[], known: Seen[]): Column[] {
  const dealt = ({ uuid }: Seen, victims: Seen[]): ReturnType<typeof dealtBy> =>
    dealtBy(
      tagOf(uuid),
      victims.map(({ score }) => score),
    );
  const secret = seen.filter(({ numbers }) => !numbers);
  const all: Column[] = [
    known.some((one) => dealt(one, secret).landed)
      ? ["landed", (one) => dealt(one, seen).landed]
      : ["dealt", (one) => dealt(one, seen).damage],
    ["taken", ({ score }) => score.taken],
    ["wounds", ({ score }) => score.wounds],
    ["rounds", ({ score }) => score.rounds],
  ];
  return all.filter(([, of]) => known.some(of));
}

function scores(seen: Seen[], known: Seen[]): Scores | undefined {
  const columns = columnsFor(seen, known);
  if (!columns.length) return undefined;
  return {
    columns: columns.map(([key]) => ({
      label: text(`aftermath.column.${key}`),
      hint: text(`aftermath.columnHint.${key}`),
    })),
    rows: known.map((one) => ({
      name: one.name,
      fate: one.fate && text(`aftermath.fate.${one.fate}`),
      cells: columns.map(([, of]) => (of(one) ? numberText(of(one)) : "–")),
    })),
  };
}

/** `tell` says what the reader may know of each who took part. */
export function reportView(
  report: ReportModel,
  tell: (veteran: Veteran) => KnownVeteran | undefined,
): ReportView {
  const seen = report.veterans
    .flatMap((veteran) => {
      const told = tell(veteran);
      return told ? { ...veteran, ...told } : [];
    })
    .sort(byName);
  const known = seen.filter(({ numbers }) => numbers);
  const heroes = known.filter(({ side }) => side === "hero");
  const others = known.filter(({ side }) => side !== "hero");
  return {
    headline: text(`aftermath.outcome.${headline(seen)}`),
    length: text(phrase("aftermath.length", { n: report.rounds })),
    lines: [...drops(seen), ...closest(heroes), ...winnings(report, heroes)],
    party: scores(seen, heroes),
    others: scores(seen, others),
  };
}
