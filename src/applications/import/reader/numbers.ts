import type { Bounds, Content } from "../../../data/columns";
import { knownSpan, knownUnit } from "../../../utils/units";
import { isOneOf } from "./names";
import { complain, quoted } from "./problem";

/** Word processors and spreadsheets put these in place of a minus and a times sign. */
export function plainSigns(cell: string): string {
  return cell
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/×/g, "*");
}

/** 1,234 is over a thousand in one country and under two in the next. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^([+-]?[1-9]\d{0,2}([ '’.,])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?$/;
const DECIMAL = /^[+-]?(?:\d+\.?|\d*\.\d+)(?:e[+-]?\d+)?$/i;
const LONGEST = 40;

/** `value` is how a message names the cell. */
function numberIn(cell: string, whole: boolean, value: string): number {
  if (cell.length > LONGEST) complain("notANumber", { value });
  if (/^\d+$/.test(cell)) return Number(cell);
  const text = plainSigns(cell);
  if (AMBIGUOUS.test(text)) {
    const plain = text.replace(/[.,]/, "");
    const decimal = text.endsWith("0") ? text.replace(/[.,]?0+$/, "") : `${text}0`;
    complain(whole ? "ambiguousWhole" : "ambiguous", { value, plain, decimal });
  }
  const [, grouped, mark = "", decimals = ""] = GROUPED.exec(text) ?? [];
  const digits = (grouped ? grouped.replaceAll(mark, "") + decimals : text).replace(",", ".");
  if (!DECIMAL.test(digits)) complain("notANumber", { value });
  return Number(digits) || 0;
}

function within(number: number, { min, max }: Bounds, value: string): number {
  return number < min || number > max ? complain("outOfRange", { value, min, max }) : number;
}

export function readWhole(cell: string, bounds: Bounds, value = quoted(cell)): number {
  const number = within(numberIn(cell, true, value), bounds, value);
  return Number.isInteger(number) ? number : complain("notWhole", { value });
}

/** "30 ft." as its number and its unit. */
function withUnit(cell: string): [number: string, unit: string] {
  const parts = cell.length > LONGEST ? null : /^(.*\d)\s*(\p{L}+|['′’])\.?$/u.exec(cell);
  return [parts?.[1] ?? cell, parts?.[2] ?? ""];
}

export function isLength(cell: string): boolean {
  return /^\d/.test(cell) && !!knownUnit(withUnit(cell)[1]);
}

type Measure = Extract<Content, { is: "metres" | "minutes" }>;

export function isMeasure(content: Content): content is Measure {
  return content.is === "metres" || content.is === "minutes";
}

/** The metres or the minutes in the first unit that some words name: "in feet". */
export function unitIn(words: string, { is }: Measure): number | undefined {
  const all = words.length > LONGEST ? [] : (words.match(/\p{L}+|(?<!\p{L})['′’]/gu) ?? []);
  return all.map(is === "metres" ? knownUnit : knownSpan).find(Boolean);
}

/** `plain` is the size of the unit that a bare number is in. */
export function readMeasure(cell: string, measure: Measure, plain = 1): number {
  const value = quoted(cell);
  const [number, unit] = withUnit(cell);
  const size = (unit ? unitIn(unit, measure) : plain) ?? complain("notANumber", { value });
  const exact = numberIn(number, measure.is === "minutes" && size === 1, value) * size;
  const amount = within(size === 1 ? exact : Math.round(exact * 1e4) / 1e4, measure, value);
  return measure.is === "metres" || Number.isInteger(amount)
    ? amount
    : complain("notWhole", { value });
}

/** "$40", "R$ 40", "40 cr" or "1,500": no price has three decimals, so those are its thousands. */
export function readMoney(cell: string, bounds: Bounds, currencies: string): number {
  const [number, unit] = withUnit(cell);
  const bare = (isOneOf(currencies, unit) ? number : cell).replace(
    /^\p{Lu}{0,2}\p{Sc} ?| ?\p{Sc}$/u,
    "",
  );
  return readWhole(AMBIGUOUS.test(bare) ? bare.replace(/[.,]/, "") : bare, bounds, quoted(cell));
}

/** A number that `readNumber` takes for what it is. */
export function writeNumber(value: number): string | number {
  return AMBIGUOUS.test(String(value)) ? `${value}0` : value;
}
