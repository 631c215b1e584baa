import { type Key, type Phrase, phrase } from "../engine/phrase";
import {
  formatList,
  formatNumber,
  formatPhrase,
  formatSpan,
  formatTyped,
  parseNumber,
} from "./wording";

/** A character's model, which knows what the items that they once had were called. */
interface Remembering {
  formerName?(item: string): string | undefined;
}

function nameOfItem(id: string, owner?: Actor | null): string | undefined {
  return owner?.items.get(id)?.name ?? (owner?.system as Remembering | undefined)?.formerName?.(id);
}

/** A phrase with its items named, for another user's tab, which isn't told whose they are. */
export function withItemsNamed({ key, values = {} }: Phrase, owner: Actor): Phrase {
  const named = Object.entries(values).map(([name, value]): [string, typeof value] => {
    if (typeof value !== "object" || Array.isArray(value)) return [name, value];
    if ("key" in value) return [name, withItemsNamed(value, owner)];
    return [name, nameOfItem(value.item, owner) ?? phrase("goneItem")];
  });
  return { key, values: Object.fromEntries(named) };
}

/** A phrase in the user's language, as plain text. `owner` holds the items that it may name. */
export function text(given: Phrase | Key, owner?: Actor | null): string {
  const itemName = (id: string): string => nameOfItem(id, owner) ?? text("goneItem");
  return formatPhrase(game.i18n, typeof given === "string" ? phrase(given) : given, itemName);
}

export function numberText(value: number): string {
  return formatNumber(game.i18n.lang, value);
}

/** A number as an input holds it. */
export function typedText(value: number): string {
  return formatTyped(game.i18n.lang, value);
}

/** NaN if it is no number. */
export function typedNumber(typed: string): number {
  return parseNumber(game.i18n.lang, typed);
}

export function signed(value: number): string {
  return formatNumber(game.i18n.lang, value, { signDisplay: "always" });
}

/** A share from 0 to 1, to the nearest percent. */
export function percentText(share: number): string {
  return formatNumber(game.i18n.lang, share, { style: "percent" });
}

/** What adding up chances, and cutting off exploding dice, may leave of a certainty. */
const ROUNDING = 1e-5;

/** Never rounds a chance to a promise. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return `<${percentText(0.01)}`;
  if (whole === 100 && chance < 1 - ROUNDING) return `>${percentText(0.99)}`;
  return percentText(whole / 100);
}

/** Names in a sentence: "A, B und C", or as a `disjunction` "A, B oder C". */
export function listText(items: readonly string[], type?: Intl.ListFormatType): string {
  return formatList(game.i18n.lang, items, type);
}

/** Figures and tags that make no sentence, and so take no conjunction: "DEX +3, rank +2". */
export function tallyText(items: readonly string[]): string {
  return items.join(", ");
}

/** The order of names in the user's language, with "Raider 2" before "Raider 10". */
export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, game.i18n.lang, { numeric: true });
}

/** "Raider (2)" and "Raider 3" are both a Raider. */
export function kindsText(names: string[]): string {
  const kinds = names.map((name) => name.replace(/\s*(\(\d+\)|#?\d+)$/, "") || name);
  return listText([...new Set(kinds)]);
}

/** A span of time in its two largest units: "1 hr 20 min". */
export function spanText(seconds: number): string {
  return formatSpan(game.i18n.lang, seconds);
}
