import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { FORMATS } from "../../tools/columns.ts";
import { isNothing } from "../../src/applications/import/reader/cells.ts";
import { headerOf } from "../../src/applications/import/reader/heads.ts";
import { writeSheet } from "../../src/applications/import/reader/index.ts";
import { nameKey, tidy } from "../../src/applications/import/reader/names.ts";
import { notesHtml, tidyLines } from "../../src/applications/import/reader/notes.ts";
import { sourceOf } from "../../src/applications/import/reader/source.ts";
import { brief, csv, encoded, EVERY_FORMAT, read, WEAPONS, words } from "./support.js";

const { weapon } = FORMATS.get("gritty");
const [HEADER, ...BODY] = WEAPONS;
const clean = csv(WEAPONS);
const made = (file) => read(file).rows.map(({ values }) => sourceOf(values, weapon, words));
const each = (change) => WEAPONS.map((cells) => cells.map(change));
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

/** What one cell reads as, or the key of its problem. */
function cell(header, text, ...format) {
  const { rows, problems } = read(
    csv([
      ["Name", header],
      ["Thing", text],
    ]),
    ...format,
  );
  return problems.length ? brief(problems)[0].split(" ").at(-1) : Object.values(rows[0].values)[1];
}

test("the clean file makes its weapons, melee or gun by their skill", () => {
  const [flare, hatchet, crossbow] = made(clean);
  expect(hatchet).toEqual({
    name: "Hatchet, rusty",
    type: "grittyWeapon",
    system: {
      kind: "melee",
      skill: "Brawl",
      damage: "1d10-3",
      minDamage: 1,
      ad: 1,
      range: 1.5,
      notes: '<p>Known as "Old Tom"</p>',
    },
  });
  expect([flare.system.kind, crossbow.system.kind]).toEqual(["ranged", "ranged"]);
  const given = made("Name,Skill,Kind,Magazine\nA,Melee,gun,6\nB,MELEE,,\nC,Whip,melee,");
  expect(given.map(({ system }) => system.kind)).toEqual(["ranged", "melee", "melee"]);
  expect(given[0].system.magazine).toEqual({ value: 6, max: 6 });
});

test.each(
  Object.entries({
    semicolons: csv(WEAPONS, ";"),
    tabs: csv(WEAPONS, "\t"),
    "a sep= line": `sep=;\r\n${csv(WEAPONS, ";", "\r\n")}`,
    "decimal commas": csv(WEAPONS, ";").replace("1.5", "1,5"),
    "quoted decimal commas": clean.replace("1.5", '"1,50"'),
    "a byte-order mark": Buffer.from(`\ufeff${clean}`),
    "Windows-1252": encoded(clean, "windows-1252"),
    "UTF-16": utf16(csv(WEAPONS, "\t", "\r\n")),
    "UTF-16 with no mark": Buffer.from(clean, "utf16le"),
    "curly quotes": clean.replace('"Hatchet, rusty"', "“Hatchet, rusty”"),
    "a header of commas over tabs": csv([HEADER]) + csv(BODY, "\t"),
    "a million empty rows below": clean + ",,,\n".repeat(1e6),
    "big-endian UTF-16": utf16(clean).swap16(),
    "decomposed accents": clean.normalize("NFD"),
    "mixed line ends": clean.replace("\n", "\r").replace("\n", "\r\n").trimEnd(),
    "capital headers": csv([HEADER.map((name) => name.toUpperCase().replace(" ", "_")), ...BODY]),
    "capital dice": clean.replaceAll("d10", "D10"),
    "another column order": csv(WEAPONS.map((cells) => cells.toReversed())),
    "stray spaces": csv(each((text) => ` ${text}\u00a0 `)),
    "spaces around quotes": WEAPONS.map((row) =>
      row.map((text) => ` "${text.replaceAll('"', '""')}" `).join(),
    ).join("\n"),
    "a typographic minus": clean.replace("-3", "−3").replace("-1", "–1"),
    "empty rows": `\n,,,\n${clean.replaceAll("\n", "\n\n,,,,,,\n")}`,
    "empty columns": csv(WEAPONS.map((cells) => ["", ...cells, "", ""])),
    "a title": `Name of the game: Rust, and more\nName\n\n${csv(WEAPONS, ";")}`,
    "a repeated header": csv([HEADER, BODY[0], HEADER, ...BODY.slice(1)]),
    "metres named": clean.replace(",35,", ",35 m,"),
    "a Markdown fence": `\`\`\`csv\n${clean}\`\`\`\n`,
    "a Markdown table": [HEADER, HEADER.map(() => "---"), ...BODY]
      .map((row) => `| ${row.join(" | ")} |`)
      .join("\n"),
  }),
)("a file with %s reads as the clean one", (_, file) => {
  const { problems, warnings } = read(file);
  expect([...problems, ...warnings]).toEqual([]);
  expect(made(file)).toEqual(made(clean));
});

describe("cells", () => {
  test.each([
    ["Range", "0,125", 0.125],
    ["Range", "1.2340", 1.234],
    ["Range", "1,234.5", 1234.5],
    ["Range", "1.234,5", 1234.5],
    ["Range", "1\u202f234", 1234],
    ["Range", "", 1],
    ["Range", "1,234", "ambiguous"],
    ["Range", "1.234", "ambiguous"],
    ["Range", "1,2,3", "notANumber"],
    ["Range", "30 ft", 9.144],
    ["Range", "1km", 1000],
    ["Range", "1,5 Meter", 1.5],
    ["Range", "10'", 3.048],
    ["Range (ft)", "30", 9.144],
    ["Range (yd)", "10 m", 10],
    ["Range", "10 km", "outOfRange"],
    ["Range", "15 hexes", "notANumber"],
    ["Range", "n/a", 1],
    ["AD", "-", 0],
    ["Magazine", "NA", 0],
    ["Skill", "—", ""],
    ["Fire modes", "N/A", []],
    ["Price", "-", null],
    ["Price", "$1,500", 1500],
    ["Price", "12.000 €", 12000],
    ["Price", "40 cr", 40],
    ["Price", "40u", "notANumber"],
    ["Price", "1,5", "notWhole"],
    ["Damage", "1D10+STR", "1d10+@str"],
    ["Damage", "max(Dex, 2d6kh1)", "max(@dex, 2d6kh1)"],
    ["Damage", "1d10+BOD", "formula"],
    ["Damage", "(1d6+1)*(2)", "(1d6+1)*(2)"],
    ["Range", "0x10", "notANumber"],
    ["Range", "−1", "outOfRange"],
    ["AD", "+2,00", 2],
    ["AD", "2.000", "ambiguousWhole"],
    ["AD", "2.5", "notWhole"],
    ["AD", "10000", "outOfRange"],
    ["Damage", "@STR × 2", "@str * 2"],
    ["Damage", "@luck", "formulaName"],
    ["Damage", "2d", "formula"],
    ["Two-handed", "TRUE", true],
    ["Two-handed", "", false],
    ["Two-handed", "?", "notYesOrNo"],
    ["Kind", "laser", "notAChoice"],
    [
      "Fire modes",
      "3/4 burst +2 / −1 / 3",
      [{ name: "3/4 burst", damage: 2, successDie: -1, rounds: 3 }],
    ],
    ["Fire modes", "Burst 2/3", "notAnEntry"],
    [
      "Fire modes",
      "Sweep (wide) 4/-3/20 (2 bonus triggers, free reroll: any); Burst 2/-1/3(Reroll Success Die)",
      [
        { name: "Sweep (wide)", damage: 4, successDie: -3, rounds: 20, triggers: 2, reroll: "any" },
        { name: "Burst", damage: 2, successDie: -1, rounds: 3, reroll: "successDie" },
      ],
    ],
    ["Fire modes", "Burst 2/-1/3 (Triggers 5)", "outOfRange"],
    ["Fire modes", "Burst 2/-1/3 (Reroll damage)", "notAChoice"],
    ["Fire modes", "Burst 2/-1/3 (loud)", "notAnEntry"],
    ["Fire modes", "Burst 2/-1/3 (Triggers 1, Triggers 2)", "notAnEntry"],
    ["Spares", "", null],
    ["Spares", "0", 0],
    ["Spares", "-1", "outOfRange"],
    ["Skill", "x".repeat(201), "longCell"],
  ])("%s, case %#", (header, text, expected) => {
    expect(cell(header, text)).toEqual(expected);
  });

  test("an NPC's items are found by name, with ranks", () => {
    const known = ["Knife", "Hatchet, rusty", "Pistol", "Area 51"];
    const find = () => (_, name) => known.find((one) => nameKey(one) === nameKey(name));
    const gear = (header, text) => cell(header, text, "npc", "gritty", find);
    expect(gear("Weapons", "hatchet, RUSTY; knife, Pistol")).toEqual(
      ["Hatchet, rusty", "Knife", "Pistol"].map((name) => ({ name })),
    );
    expect(gear("Skills", "Pistol (2), Knife: 1; Area 51")).toEqual([
      { name: "Pistol", rank: 2 },
      { name: "Knife", rank: 1 },
      { name: "Area 51" },
    ]);
    expect(gear("Skills", "Pistol 99")).toBe("outOfRange");
    expect(gear("Weapons", "Knife; Knife")).toHaveLength(2);
    expect(gear("Skills", "Pistol 2; pistol 3")).toBe("listedTwice");
    expect(cell("Skills", "Pistol 2, Pistol 3", "npc")).toBe("listedTwice");

    const { rows, warnings } = read(
      'Name,Weapons\nCook,"Spoon, long; Knife"',
      "npc",
      "gritty",
      find,
    );
    expect(brief(warnings)).toEqual(["2 B (Weapons) lacking"]);
    const { npc } = FORMATS.get("gritty");
    expect(sourceOf(rows[0].values, npc, words).gear).toEqual({ weapon: [{ name: "Knife" }] });
  });

  test("a remark beside a value is kept in the notes, once", () => {
    const [gun, bow] = made(
      "Name,Damage,Range,Notes\nGun,3D6+1 (10mm),50m*,Loud\nBow,1d6(light)(quiet),9,Damage: (light)(quiet)",
    );
    expect(gun.system).toMatchObject({ damage: "3d6+1", range: 50 });
    expect(gun.system.notes).toBe("<p>Loud</p><p>Damage: 10mm</p><p>Range: *</p>");
    expect(bow.system.notes).toBe("<p>Damage: (light)(quiet)</p>");
    expect(made("Name,AD\nGun,2 [close]")[0].system.notes).toBe("<p>AD: close</p>");
  });

  test.each([
    ["“Keeps to the\nshadows”", "Keeps to the\nshadows"],
    ["„Bleibt im\nSchatten“", "Bleibt im\nSchatten"],
    ["Says “hush,\nnow” a lot", "Says “hush,\nnow” a lot"],
    ["“They call him “Moth”,\nup north”", "They call him “Moth”,\nup north"],
    ["“Moth”", "“Moth”"],
    ['"Moth" to his friends', '"Moth" to his friends'],
    ['"“Moth"', "“Moth"],
  ])("the note %j is one NPC's", (written, notes) => {
    const { rows, problems } = read(
      `Name,STR,HP,Notes\nOld Pell,2,14,${written}\nAda,1,9,5” tall`,
      "npc",
    );
    expect(problems).toEqual([]);
    expect(rows.map(({ values }) => values.notes)).toEqual([notes, "5” tall"]);
  });
});

describe("problems", () => {
  test("each has its row as the spreadsheet numbers it, and its column", () => {
    const { problems, warnings, rows } = read(
      'sep=,\nArmory\n\nName,Mass,AD,Notes\nA,5,1,"two\nlines"\n\nB,5,x\n,5,1\na ,5,1\nC,5,1,fine,oops\nTotal,25,x',
    );
    expect(rows.map(({ row }) => row)).toEqual([4]);
    expect(brief(problems)).toEqual([
      "6 C (AD) notANumber",
      "7 A (Name) noName",
      "8 A (Name) duplicate",
      "9 E stray",
    ]);
    expect(brief(warnings)).toEqual(["3 B (Mass) unknownColumn", "10 total"]);
  });

  test.each([
    [" \n", "empty"],
    ["1,2\n3,4", "noNameColumn"],
    [`Name\n${"x".repeat(100_001)}`, "longRow"],
    [`Name${"\n".repeat(300_000)}A`, "tooManyCells"],
    [`Name${",x".repeat(500)}\nA`, "tooWide"],
    ["Name,AD\n", "noRows"],
    ["Name,Damage,Dmg\nA,1,2", "1 C (Dmg) twice"],
    ['Name,Notes\nA,"open\nB,b', "2 quotes"],
    ["N\0a\0m\0e\0", "notText"],
  ])("sheet %# is refused", (text, expected) => {
    expect(brief(read(text).problems)).toEqual([expected]);
  });

  test.each([
    ["1,200", "1200", "1,2"],
    ["20.000", "20000", "20"],
    ["1.234", "1234", "1.2340"],
  ])("%s is ambiguous, and %s or %s is asked for", (cell, plain, decimal) => {
    expect(read(`Name;Range\nBow;${cell}`).problems).toMatchObject([
      { reason: { values: { plain, decimal } } },
    ]);
    expect(read(`Name;Range\nBow;${decimal}`).problems).toEqual([]);
  });

  test("5,000 rows are read and one more is refused, as are 5 MB", () => {
    const rows = (n) => `Name\n${Array.from({ length: n }, (_, i) => `Knife ${i}\n\n`).join("")}`;
    expect(read(rows(5000)).rows).toHaveLength(5000);
    expect(brief(read(rows(5001)).problems)).toEqual(["tooLong"]);
    expect(brief(read("x".repeat(5 * 2 ** 20 + 1)).problems)).toEqual(["tooBig"]);
  });

  test("reading stops where thousands of cells are unclear, but keeps the columns to choose", () => {
    const body = Array.from({ length: 3000 }, (_, i) => [`Awl ${i}`, `x${i}`, `y${i}`]);
    const { problems, heads } = read(csv([["Name", "AD", "Range"], ...body]));
    expect([brief(problems)[0], heads.length]).toEqual(["tooUnclear", 3]);
  });

  test("a quote that doesn't close costs only its own row", () => {
    const { rows, problems } = read('Name,Notes\nA,"open\nB,b\nC,"c, d"');
    expect(brief(problems)).toEqual(["2 quotes"]);
    expect(rows.map(({ name }) => name)).toEqual(["B", "C"]);
  });
});

test("notes hold no markup, roll or link", () => {
  const html = notesHtml("<img src=x> & [[[1d6]]\n@UUID[Actor.a]");
  expect(html).not.toMatch(/\[\[|@\w+\[/);
  expect(html.replaceAll("\u2060", "")).toBe(
    "<p>&lt;img src=x&gt; &amp; [[[1d6]]</p><p>@UUID[Actor.a]</p>",
  );
});

describe.each(EVERY_FORMAT)("$ruleSet $kind", ({ ruleSet, kind, format }) => {
  const headers = format.columns.map((column) => headerOf(column, words));
  const letters = fc.constantFrom(..."ab é1'\"“”=+-@,;|\\/\t\n<[");
  const text = fc
    .string({ unit: letters, maxLength: 6 })
    .filter((word) => !word.trim() || !isNothing(tidy(word), words));
  const name = text.map(tidy).filter((word) => word && !/^-+$/.test(word));
  const keys = (names, value) =>
    fc.record(Object.fromEntries(names.map((key) => [key, value(key)])));
  const arbitraries = {
    name: () => name,
    words: () => text.map(tidy),
    notes: () => text.map(tidyLines),
    flag: () => fc.boolean(),
    integer: ({ min, max }) => fc.integer({ min, max }),
    minutes: ({ min, max }) => fc.integer({ min, max }),
    metres: () => fc.nat(20_000).map((n) => n / 1000),
    formula: () => fc.constantFrom("1d10", "@str - 2", "-1 + 2d6", "max(1, 1d4)"),
    choice: ({ values }) => fc.constantFrom(...values),
    flags: ({ values }) => keys(values, () => fc.boolean()),
    count: ({ min, max }) => fc.option(fc.integer({ min, max })),
    list: ({ numbers, extras }) => {
      const needed = {
        name: text.map(tidy),
        ...Object.fromEntries(Object.entries(numbers).map(([key, of]) => [key, fc.integer(of)])),
      };
      // An extra at its default isn't written.
      const more = extras.map((extra) => [
        extra.path,
        arbitraries[extra.is](extra).filter((value) => value !== extra.initial),
      ]);
      const all = { ...needed, ...Object.fromEntries(more) };
      return fc.array(fc.record(all, { requiredKeys: Object.keys(needed) }), { maxLength: 2 });
    },
    gear: ({ rank }) =>
      fc.array(fc.record({ name, ...(rank && { rank: fc.integer(rank) }) }), { maxLength: 2 }),
  };
  const row = fc.record(
    Object.fromEntries(format.columns.map((c) => [c.path, arbitraries[c.is](c)])),
  );

  test("an export reads back the same, and holds no formula", () => {
    const rows = fc.uniqueArray(row, { minLength: 1, maxLength: 3, selector: (one) => one.name });
    const property = fc.property(rows, (all) => {
      const file = writeSheet(all, format, words);
      const reading = read(Buffer.from(file), kind, ruleSet);
      expect(reading.problems).toEqual([]);
      expect(reading.rows.map(({ values }) => values)).toEqual(all);
      const cells = Papa.parse(file, { delimiter: "," }).data.flat();
      expect(cells.filter((one) => /^\s*[=+\-@]/.test(one) && isNaN(one))).toEqual([]);
    });
    fc.assert(property, { seed: 6, numRuns: 100 });
  });

  test("the template is the header alone", () => {
    expect(writeSheet([], format, words)).toBe(`\ufeff${headers.join()}\r\n`);
  });
});
