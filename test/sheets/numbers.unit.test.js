import { describe, expect, test } from "vitest";
import { readNumber } from "../../src/applications/sheets/typed-number.ts";

globalThis.game = { i18n: { lang: "en" } };

const COUNT = { label: "Purse", min: 0, max: 9999, whole: true };
const MODIFIER = { ...COUNT, min: -99 };
const METRES = { ...COUNT, whole: false };

describe("S65: a number typed on a sheet", () => {
  test.each([
    ["250", 600, COUNT, 250],
    ["+250", 600, COUNT, 850],
    [" - 600 ", 600, COUNT, 0],
    ["−1", 600, COUNT, 599],
    ["-2", 5, MODIFIER, -2],
    ["+2", 5, MODIFIER, 2],
    ["-0", 5, MODIFIER, 0],
    ["+.2", 0.1, METRES, 0.3],
    ["1,5", 3, METRES, 1.5],
    ["1,000", 600, COUNT, 1000],
  ])("%j over %d", (typed, stored, limits, value) => {
    expect(readNumber(typed, stored, limits)).toBe(value);
  });

  test.each([
    ["", "noNumber"],
    ["+", "noNumber"],
    ["1+1", "noNumber"],
    ["0x10", "noNumber"],
    ["1,0,0", "noNumber"],
    ["-601", "tooSmall"],
    ["+9400", "tooLarge"],
    ["+0.5", "notWhole"],
  ])("%j is refused as %s", (typed, reason) => {
    const phrase = {
      key: `refusal.${reason}`,
      values: expect.objectContaining({ field: "Purse" }),
    };
    expect(() => readNumber(typed, 600, COUNT)).toThrow(expect.objectContaining({ phrase }));
  });
});
