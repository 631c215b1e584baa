import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readSpan, UNITS } from "../../src/applications/board/span";
import { manifest } from "../../tools/build/manifest";
import { inProject } from "../../tools/build/paths";

const CODES = manifest.languages.map(({ lang }) => lang);
const FORMS = ["zero", "one", "two", "few", "many", "other"];

function isPlural(value) {
  const names = Object.keys(value);
  return names.length > 0 && names.every((name) => FORMS.includes(name));
}

function entriesOf(value, path = []) {
  if (typeof value === "string" || isPlural(value)) return [[path.join("."), value]];
  return Object.entries(value).flatMap(([key, inner]) => entriesOf(inner, [...path, key]));
}

/** A file's texts by key. One with plural forms is a single entry. */
function textsIn(lang, file) {
  const path = inProject("lang", lang, file);
  return new Map(existsSync(path) ? entriesOf(JSON.parse(readFileSync(path, "utf8"))) : []);
}

function filesOf(lang) {
  return readdirSync(inProject("lang", lang)).filter((name) => name.endsWith(".json"));
}

function formsOf(text) {
  return typeof text === "string" ? { other: text } : text;
}

function placeholders(text) {
  return [...new Set(text.match(/{\w+}/g))].sort().join(" ");
}

test("the manifest lists every folder of lang/, and each translation has its terms", () => {
  expect(CODES.toSorted()).toEqual(readdirSync(inProject("lang")).sort());
  const lacking = CODES.filter((lang) => !existsSync(inProject("lang", lang, "terms.md")));
  expect(lacking).toEqual(["en"]);
});

describe.each(CODES)("%s", (lang) => {
  const files = [...new Set([...filesOf("en"), ...filesOf(lang)])].map((file) => ({
    file,
    english: textsIn("en", file),
    own: textsIn(lang, file),
  }));
  const texts = files.flatMap(({ english, own }) =>
    [...own]
      .filter(([key]) => english.has(key))
      .map(([key, text]) => ({ key, text, source: formsOf(english.get(key)) })),
  );

  function expectNone(what, find) {
    const found = files.flatMap((one) => {
      const keys = find(one);
      return keys.length ? `lang/${lang}/${one.file} ${what}:\n  ${keys.join("\n  ")}` : [];
    });
    if (found.length) expect.fail(found.join("\n"));
  }

  test("has every key of the English", () => {
    expectNone("lacks", ({ english, own }) => [...english.keys()].filter((key) => !own.has(key)));
  });

  test("has no other key", () => {
    expectNone("has strays", ({ english, own }) => [...own.keys()].filter((k) => !english.has(k)));
  });

  test("has the placeholders of the English, and no empty text", () => {
    const wrong = texts.flatMap(({ key, text, source }) =>
      Object.entries(formsOf(text)).flatMap(([form, words]) => {
        const wanted = [source.other, source[form] ?? source.other].map(placeholders);
        const isRight = words.trim() && wanted.includes(placeholders(words));
        return isRight ? [] : `${key} (${form}) needs ${wanted[0] || "words"}: ${words}`;
      }),
    );
    expect(wrong).toEqual([]);
  });

  test("has each plural form that it counts with, and no other", () => {
    const rules = new Intl.PluralRules(lang);
    // Some have a form for whole millions alone, for which `other` may stand in.
    const needed = [1.5, ...Array(1000).keys()].map((n) => rules.select(n));
    const known = rules.resolvedOptions().pluralCategories;
    const wrong = texts
      .filter(({ text }) => typeof text !== "string")
      .flatMap(({ key, text }) => [
        ...[...new Set([...needed, "other"])].flatMap((form) =>
          text[form] ? [] : `${key} lacks ${form}`,
        ),
        ...Object.keys(text).flatMap((form) => (known.includes(form) ? [] : `${key} has ${form}`)),
      ]);
    expect(wrong).toEqual([]);
  });

  test("reads the spans of time that it gives as examples", () => {
    const board = textsIn(lang, "board.json");
    const spellings = Object.entries({ ...UNITS, round: 6 }).flatMap(([unit, seconds]) =>
      board
        .get(`FW.board.units.${unit}`)
        .split(" ")
        .map((word) => [word, seconds]),
    );
    const words = { units: new Map(spellings), and: board.get("FW.board.units.and") };
    expect(words.units.size, "a spelling stands for two units").toBe(spellings.length);
    const examples = board.get("FW.board.pass.example").replace("…", "").split(/[,;] /);
    expect(examples.map((typed) => readSpan(typed, words))).toEqual([4800, 2 * UNITS.day]);
  });
});
