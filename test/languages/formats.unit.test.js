import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { labelText, storedLabel } from "../../src/data/entry-label";
import { phrase, refusalOf, verbatim } from "../../src/engine/phrase";
import { between, checked, count } from "../../src/engine/shapes";
import { knownUnit } from "../../src/utils/units";
import * as wording from "../../src/utils/wording";
import { mergeLanguage } from "../../tools/build/language";
import { manifest } from "../../tools/build/manifest";
import { inProject } from "../../tools/build/paths";
import { english } from "../../tools/english";

const { formatList, formatNumber, formatPhrase, formatTyped, parseNumber } = wording;

globalThis.game = { i18n: english };

describe("a typed number", () => {
  test.each([
    ["en", "1,5", 1.5],
    ["en", "1,500", 1500],
    ["en", "1.524", 1.524],
    ["de", "1.5", 1.5],
    ["de", "1,524", 1.524],
    ["de", "12.000", 12000],
    ["de", "0.125", 0.125],
    ["de", "−1.200,5", -1200.5],
    ["fr", "12 000", 12000],
    ["pl", " + ,5 ", 0.5],
    ["de", "1,2,3", NaN],
    ["fr", "1 2", NaN],
    ["en", "1e3", NaN],
    ["en", "", NaN],
  ])("in %s, %j is %d", (lang, typed, value) => {
    expect(parseNumber(lang, typed)).toBe(value);
  });

  test.each(manifest.languages)("in $lang, is read as it is shown", ({ lang }) => {
    const values = [0, -3, 0.125, 1.524, 9999, 12000.5, 99_999_999];
    for (const format of [formatNumber, formatTyped]) {
      expect(values.map((value) => parseNumber(lang, format(lang, value)))).toEqual(values);
    }
  });
});

test("a list has its language's conjunction", () => {
  const lists = ["de", "fr", "es", "pt-BR", "pl"].map((lang) => formatList(lang, [..."ABC"]));
  expect(lists).toEqual(["und", "et", "y", "e", "i"].map((and) => `A, B ${and} C`));
});

test("a translation may have plural forms where English has one text", () => {
  const forms = { one: "{n} pomaga", few: "{n} pomagają", many: "{n} wielu", other: "{n} inne" };
  const formAt = (key) => forms[key.replace("FW.volley.helpers.", "")];
  const polish = {
    lang: "pl",
    has: (key, fallback = true) => !!formAt(key) || (fallback && english.has(key)),
    format: (key, { n }) => formAt(key).replace("{n}", n),
  };
  const said = [1, 22, 12, 1.5].map((n) => formatPhrase(polish, phrase("volley.helpers", { n })));
  expect(said).toEqual(["1 pomaga", "22 pomagają", "12 wielu", "1,5 inne"]);
});

test.each([
  [1, "m|m.|M|Meter|metres|mètres|me\u0300tre|metros|metry|metrów|mts"],
  [0.3048, "ft| Ft.|feet|'|Fuß|FUSS|Füße|pies|pieds|pi|pés|pé|stóp|stopy|ft per square"],
  [0.9144, "yd|Yards|yardas|jardas|jardów|verges"],
  [1000, "km|Kilometer|kilomètres|kilómetros|quilômetros|kilometrów"],
  [1609.344, "mi|miles|Meilen|milles|millas|milhas|mil"],
  [undefined, "paces|Felder|cases|min|milímetros|mm|pesos|?"],
])("a scene's unit of %s m is spelt %s", (metres, spellings) => {
  for (const unit of spellings.split("|")) expect(knownUnit(unit), unit).toBe(metres);
});

describe("a value of the wrong shape", async () => {
  const texts = await mergeLanguage(inProject("lang/de"));
  const textAt = (key) => key.split(".").reduce((group, name) => group?.[name], texts);
  const german = {
    lang: "de",
    has: (key) => typeof textAt(key) === "string",
    format: (key, values) => textAt(key).replace(/{(\w+)}/g, (_, name) => values[name]),
  };
  const side = v.picklist(["left", "right"]);

  test.each([
    ['"3" passt nicht für „x“. Erwartet wird: eine Zahl.', count, { x: "3" }],
    ["1,5 passt nicht für „x“. Erwartet wird: true oder false.", v.boolean(), { x: 1.5 }],
    ['null passt nicht für „x“. Erwartet wird: "left" oder "right".', side, { x: null }],
    [
      'true passt nicht für „x“. Erwartet wird: "left", "right" oder eine Liste.',
      v.union([side, v.array(side)]),
      { x: true },
    ],
    ['"b" passt nicht für „x“.', v.pipe(v.string(), v.regex(/a/)), { x: "b" }],
    ["„x“ fehlt.", count, {}],
    ["1,5 passt nicht für „x“. Nimm eine ganze Zahl.", count, { x: 1.5 }],
    ["20.000 ist zu groß für „x“. Nimm höchstens 2,5.", between(0, 2.5), { x: 20000 }],
  ])("is refused in the reader's words and numbers: %s", (said, x, given) => {
    const refusal = refusalOf(() => checked(v.object({ x }), given));
    expect(formatPhrase(german, refusal)).toBe(said);
  });
});

describe("a history entry's label", () => {
  test("is plain text while it has only users' words", () => {
    const title = phrase("gritty.inMode", { weapon: "Uzi", mode: "Burst" });
    expect(storedLabel("Mara", title)).toBe("Mara · Uzi · Burst");
  });

  test("keeps the system's words as keys", () => {
    const label = storedLabel(phrase("someone"), verbatim("Knife"));
    expect(label).not.toContain("Someone");
    expect(labelText(label)).toBe("Someone · Knife");
  });

  test.each(['[{"key":"fists"}]', "[1]", "["])("leaves the name %s as it is", (name) => {
    expect(labelText(storedLabel(name))).toBe(name);
  });

  test("is clipped, however long a name is", () => {
    expect(storedLabel("x".repeat(500), phrase("fists")).length).toBeLessThan(70);
  });
});
