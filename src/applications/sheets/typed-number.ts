import { refuse } from "../../engine/phrase";
import { typedNumber } from "../../utils/text";

export interface Limits {
  label: string;
  min: number;
  max: number;
  whole: boolean;
}

/** A typed number. Where a negative is no value, `+n` and `-n` count from the stored one. */
export function readNumber(typed: string, stored: number, limits: Limits): number {
  const { label: field, min, max, whole } = limits;
  const amount = typedNumber(typed);
  if (Number.isNaN(amount)) refuse("noNumber", { field });
  const isChange = /^\s*[+−-]/.test(typed) && min >= 0;
  // 0.1 + 0.2 is not quite 0.3.
  const value = Number(((isChange ? stored : 0) + amount).toPrecision(15));
  if (value < min) refuse("tooSmall", { field, value, limit: min });
  if (value > max) refuse("tooLarge", { field, value, limit: max });
  if (whole && !Number.isInteger(value)) refuse("notWhole", { field, value });
  return value;
}
