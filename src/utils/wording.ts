import type { Phrase } from "../engine/phrase";
import { inWords } from "./complaint";

/** Phrases, numbers, lists and spans of time in a given language. It needs no Foundry. */

/** As much of `game.i18n` as a phrase needs. */
export interface Dictionary {
  lang: string;
  /** With `fallback` false, English doesn't stand in for a text that the language lacks. */
  has(key: string, fallback?: boolean): boolean;
  format(key: string, values: Record<string, string>): string;
}

/** Making one of Intl's formatters takes far longer than using it. */
function cached<Options, Formatter>(
  Kind: new (lang: string, options?: Options) => Formatter,
): (lang: string, options?: Options) => Formatter {
  const made = new Map<string, Formatter>();
  return (lang, options) => {
    const key = JSON.stringify([lang, options]);
    const formatter = made.get(key) ?? new Kind(lang, options);
    made.set(key, formatter);
    return formatter;
  };
}

const numberFormat = cached<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat);
const listFormat = cached<Intl.ListFormatOptions, Intl.ListFormat>(Intl.ListFormat);
const pluralRules = cached<Intl.PluralRulesOptions, Intl.PluralRules>(Intl.PluralRules);

/** Four digits aren't grouped, so a limit such as 9999 is shown as it must be typed. */
export function formatNumber(
  lang: string,
  value: number,
  options?: Intl.NumberFormatOptions,
): string {
  // Adding 0 turns −0 into 0. English writes its minus as a hyphen, which is easily missed.
  return numberFormat(lang, { useGrouping: "min2", ...options })
    .format(value + 0)
    .replace("-", "−");
}

function separators(lang: string): { group: string; decimal: string } {
  const parts = numberFormat(lang).formatToParts(10000.5);
  const part = (kind: string): string => parts.find(({ type }) => type === kind)?.value ?? "";
  return { group: part("group"), decimal: part("decimal") };
}

/** A number for an input: with every digit, and no groups. */
export function formatTyped(lang: string, value: number): string {
  return String(value).replace(".", separators(lang).decimal);
}

/**
 * A typed number, or NaN. A comma and a point both begin the decimals, except where they set off
 * thousands as the language does: "1.500" is 1500 in German, and "1,500" is in English.
 */
export function parseNumber(lang: string, typed: string): number {
  const [, sign, digits = ""] = /^([+−-]?)\s*(.*)$/s.exec(typed.trim()) ?? [];
  const group = `[\\s${separators(lang).group}]`;
  const thousands = new RegExp(`^[1-9]\\d{0,2}(${group}\\d{3})+(?!\\d)`);
  const plain = digits.replace(thousands, (whole) => whole.replace(/\D/g, "")).replace(",", ".");
  if (!/^(\d+\.?\d*|\.\d+)$/.test(plain)) return NaN;
  return sign && sign !== "+" ? -Number(plain) : Number(plain);
}

/** "A, B und C", or as a choice "A, B oder C". English is as clear with no "and", and shorter. */
export function formatList(
  lang: string,
  items: readonly string[],
  type: Intl.ListFormatType = "conjunction",
): string {
  const style = lang === "en" || type === "unit" ? "narrow" : "long";
  return listFormat(lang, { type, style }).format(items);
}

const SECONDS_IN = { day: 86400, hour: 3600, minute: 60, second: 1 };

/** A span of time in its two largest units: "1 hr 20 min". */
export function formatSpan(lang: string, seconds: number): string {
  const term = (count: number, unit: string): string =>
    formatNumber(lang, count, { style: "unit", unit });
  let left = Math.ceil(seconds);
  const terms = Object.entries(SECONDS_IN).flatMap(([unit, size]) => {
    const count = Math.floor(left / size);
    left -= count * size;
    return count > 0 ? [term(count, unit)] : [];
  });
  return formatList(lang, terms.slice(0, 2), "unit") || term(0, "second");
}

/**
 * A text with plural forms is a group such as `{one, other}`. The phrase's first number picks the
 * form, and `other` stands in for one that the language file lacks. A translation may have forms
 * where English has one text, and the reverse.
 */
function formOf(dictionary: Dictionary, key: string, values: Phrase["values"] = {}): string {
  const other = `${key}.other`;
  const translated = dictionary.has(other, false);
  if (!translated && (dictionary.has(key) || !dictionary.has(other))) return key;
  const count = Object.values(values).find((value) => typeof value === "number");
  if (count === undefined) return other;
  // An untranslated text is shown in English, and so counts as English does.
  const form = `${key}.${pluralRules(translated ? dictionary.lang : "en").select(count)}`;
  return dictionary.has(form, !translated) ? form : other;
}

/** A phrase as plain text. `itemName` names the items that it holds by id. */
export function formatPhrase(
  dictionary: Dictionary,
  given: Phrase,
  itemName: (id: string) => string = String,
): string {
  const { key, values = {} } = inWords(given, (choices) => {
    const words = choices.map((choice) => formatPhrase(dictionary, choice));
    return formatList(dictionary.lang, words, "disjunction");
  });
  const shown = (value: (typeof values)[string] | boolean): string => {
    if (typeof value === "number") return formatNumber(dictionary.lang, value);
    // A rule set's settings fill some phrases, and bring their flags along.
    if (typeof value !== "object") return String(value).replace(/^-(?=[\d.]+$)/, "−");
    if ("key" in value) return formatPhrase(dictionary, value, itemName);
    return "item" in value ? itemName(value.item) : formatList(dictionary.lang, value);
  };
  const filled = Object.entries(values).map(([name, value]) => [name, shown(value)] as const);
  return dictionary.format(formOf(dictionary, `FW.${key}`, values), Object.fromEntries(filled));
}
