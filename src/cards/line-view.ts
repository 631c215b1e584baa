import { phrase } from "../engine/phrase";
import { tallyText, numberText, text } from "../utils/text";
import type { OfferView } from "./offer-view";
import type { RowView } from "./row-view";
import type { TargetView } from "./target-view";

/** For `templates/chat/outcome.hbs`: what became of one target, in a few words. */
export interface OutcomeView {
  status: TargetView["status"];
  /** "−9" */
  loss?: string;
  /** "Bleeding, Critical" */
  words: string;
}

export function outcomeView(row: TargetView): OutcomeView {
  const { status, verdict, result = {}, harmless, waiting, answer } = row;
  const { total, changes, visible, conditions = [] } = result;
  if (verdict === "miss") return { status, words: text("card.miss") };
  if (harmless) return { status, words: visible ?? text("card.noEffect") };
  const loss = result.loss ? numberText(-result.loss) : undefined;
  const [value] = loss ? [] : [result.lead, ...(changes?.values ?? [])].filter((one) => !!one);
  const marks = (changes?.marks ?? []).map(({ label, gained }) => (gained ? label : `− ${label}`));
  const words = [
    visible,
    value && `${value.label} ${value.from} → ${value.to}`,
    ...(conditions.length ? conditions : marks),
  ].filter((word) => word !== undefined);
  if (loss || words.length) return { status, loss, words: tallyText(words) };
  if (status === "undone") return { status, words: text("card.undone") };
  if (total) return { status, words: text("card.noEffect") };
  if (answer) return { status, words: row.yourTurn && row.button ? "" : (waiting ?? "") };
  return { status, words: verdict ? text("card.hit") : "" };
}

/** Whether nobody has anything more to do about a target. */
export function isSettled({ status, waiting, button, verdict, harmless }: TargetView): boolean {
  if (status !== "pending") return true;
  return !waiting && !button && (verdict === "miss" || !!harmless);
}

/** What this user could still do that only an open card or row offers. */
export function tagsOf(rows: TargetView[], offers: OfferView[] = []): string[] {
  const live = rows.filter(({ status, harmless }) => status === "pending" && !harmless);
  const [best] = [...offers, ...live.flatMap((row) => row.offers ?? [])]
    .filter(({ quiet }) => !quiet)
    .toSorted((a, b) => (b.odds ?? 0) - (a.odds ?? 0));
  const pick = live.flatMap((row) => row.choices ?? []).find((one) => one.chips && !one.locked);
  const change = best && [text("card.mayChange"), best.chance].filter(Boolean).join(" ");
  const choose = pick && text(phrase("card.mayPick", { label: pick.label }));
  return [change, choose].filter((tag) => tag !== undefined);
}

/** How many targets a card's line tells of one by one. */
export const NAMED_TARGETS = 3;

/** For `templates/chat/folded.hbs`: a whole card as a line. */
export interface LineView {
  outcomes: (OutcomeView & { name?: string })[];
  /** "5 targets", if they are too many to name. */
  count?: string;
  warning: string;
  tags: string[];
  /** What the card's only target offers. */
  only?: Pick<RowView, "uuid" | "status" | "button" | "answer" | "busy">;
  applied: boolean;
  undo: boolean;
}

export function lineView(rows: RowView[], offers: OfferView[], warnings: string[]): LineView {
  const isMany = rows.length > NAMED_TARGETS;
  const [only] = (rows.length === 1 ? rows : []).map(({ uuid, status, button, answer, busy }) => ({
    uuid,
    status,
    button,
    answer,
    busy,
  }));
  return {
    outcomes: (isMany ? [] : rows).map((row) => {
      const outcome = outcomeView(row);
      return only
        ? outcome
        : { ...outcome, name: row.name, words: outcome.loss ? "" : outcome.words };
    }),
    count: isMany ? text(phrase("card.targets", { n: rows.length })) : undefined,
    warning: [...new Set([...warnings, ...rows.flatMap((row) => row.warning ?? [])])].join(" "),
    tags: tagsOf(rows, offers),
    only,
    applied: rows.some(({ status }) => status === "applied") && rows.every(isSettled),
    undo: rows.some(({ button }) => button === "undo"),
  };
}
