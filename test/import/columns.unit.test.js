import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { consequenceOf } from "../../src/applications/import/reader/absent.ts";
import { writeCell } from "../../src/applications/import/reader/cells.ts";
import { headerOf, headingKey } from "../../src/applications/import/reader/heads.ts";
import { readSheet } from "../../src/applications/import/reader/index.ts";
import { formatPhrase } from "../../src/utils/wording.ts";
import { mergeLanguage } from "../../tools/build/language.ts";
import { inProject } from "../../tools/build/paths.ts";
import { FORMATS } from "../../tools/columns.ts";
import { english } from "../../tools/english.ts";
import { brief, csv, EVERY_FORMAT, read, readWith, words } from "./support.js";

const fieldsOf = ({ heads }) => heads.map(({ column }) => column?.path ?? "").join();

describe("guesses", () => {
  test.each([
    ["Weapon,Dmg,Clip,Shots\nAwl,1d4,0,1", "name,damage,magazine.max,"],
    ["Class,Weapon,Type,Cost (eb)\nOld,Awl,melee,5", ",name,kind,price"],
    ["Name,Type,Ammo\nAwl,P,9mm", "name,,"],
    ["#,Thing,Skill\n1,Awl,Melee", ",name,skill"],
    ["Our stores\n\nDing;Wucht\nAhle;3\nNadel;1", "name,"],
    ["Armour,Soak\nApron,2", "name,value", "armor", "cinematic"],
    ["Name,Armour\nApron,2", "name,value", "armor", "cinematic"],
    ["Weapon,Character,Hit points\nAwl,Ada,9", "weapons,name,maxHp", "npc"],
    ["Drug,Uses,Heals,Duration\nTonic,2,4,5", "name,doses,hp,minutes", "drug"],
    ["Name,Strength,Dexterity\nAda,3,2", "name,attributes.str,attributes.dex", "npc"],
    ["Name,Weapons,Weapon (damage)\nAda,Awl,1d4", "name,weapons,", "npc"],
    ["Name,STR,AGI\nAda,3,2", "name,attributes.strength,attributes.agility", "npc", "boxes"],
  ])("%j is %s", (text, expected, ...format) => {
    const reading = read(text, ...format);
    expect(reading.problems).toEqual([]);
    expect(reading.headerRow).toBeDefined();
    expect(fieldsOf(reading)).toBe(expected);
  });

  test.each([
    ["Awl\t1\t1d4(thin)\t1m\n9mm Stub, old\t2\t2d6\t50m", "name,,damage,range"],
    ["3;Awl;1,5\n4;Pin;0,5", ",name,"],
    ["Awl\nHatchet, rusty\nPin", "name"],
  ])("%j has no header, and is %s", (text, expected) => {
    const reading = read(text);
    expect(fieldsOf(reading)).toBe(expected);
    expect(reading.rows).toHaveLength(text.split("\n").length);
    expect(brief(reading.warnings)).toContain("noHeader");
  });

  test("a loose heading makes no problem, unless some doubt is allowed", () => {
    const text = "Name,Shots\nA,6\nB,8\nC,belt";
    expect(fieldsOf(read(text))).toBe("name,");
    expect(brief(readWith(text, { doubt: 0.49 }).problems)).toEqual(["4 B (Shots) notANumber"]);
  });

  test("a heading with a unit is its field even over words, where some doubt is allowed", () => {
    const text = "Name,Range (ft)\nA,Short\nB,Short";
    expect(fieldsOf(read(text))).toBe("name,");
    expect(fieldsOf(readWith(text, { doubt: 0.49 }))).toBe("name,range");
  });

  test("numbered columns of weapons are one list", () => {
    const { rows } = read("Name,Weapon 1,Weapon 2\nAda,Awl,Pin\nBo,,Pin", "npc");
    expect(rows.map(({ values }) => values.weapons)).toEqual([
      [{ name: "Awl" }, { name: "Pin" }],
      [{ name: "Pin" }],
    ]);
  });

  test("numbered columns of skills are too, and list each once", () => {
    const { rows, problems } = read("Name,Skill 1,Skill 2\nAda,Sew 2,Row 3\nBo,Sew 1,Sew 2", "npc");
    expect(rows[0].values.skills.map(({ rank }) => rank)).toEqual([2, 3]);
    expect(brief(problems)).toEqual(["3 C (Skill 2) listedTwice"]);
  });

  test("a row with only a name, in a wide sheet, may be a subheading", () => {
    const { warnings } = read("Name,Skill,Damage,AD\nBLADES\nAwl,Melee,1d4,0");
    expect(brief(warnings)).toEqual(["2 onlyName"]);
  });
});

describe("choices", () => {
  test("a chosen field goes before a heading's own, and a column can be left out", () => {
    const text = "Name,Damage,Real,Notes\nAwl,lots,1d4,Thin";
    const reading = readWith(text, { fields: { real: "damage", notes: "" } });
    expect(reading.rows[0].values).toEqual({ name: "Awl", damage: "1d4" });
    expect(brief(reading.warnings)).toEqual(["1 B (Damage) unknownColumn"]);
  });

  test("several columns can be the notes", () => {
    const { rows } = readWith("Name,Notes,Maker\nAwl,Thin,Ada\nPin,,", {
      fields: { maker: "notes" },
    });
    expect(rows.map(({ values }) => values.notes)).toEqual(["Thin\nMaker: Ada", ""]);
  });

  test("the header can be denied, or insisted on", () => {
    expect(readWith("Gun\nAwl", { headed: false }).rows).toHaveLength(2);
    expect(readWith("Ding\nAwl", { headed: true }).rows).toHaveLength(1);
  });

  test("a word is given a meaning once, and one cell a mend", () => {
    const text = "Name,Range\nA,Short\nB,short\nC,Long\nD,Short";
    expect([...read(text).unclear.values()].map(({ rows }) => rows)).toEqual([3, 1]);
    const meanings = { "range short": "30 ft" };
    const { rows } = readWith(text, { meanings, mends: { "4 1 Long": "90", "5 1 Short": "2" } });
    expect(rows.map(({ values }) => values.range)).toEqual([9.144, 9.144, 90, 2]);
    // A mend lapses once its cell holds something else.
    expect(readWith(text, { meanings, mends: { "4 1 Far": "90" } }).problems).toHaveLength(1);
  });

  test("a value for all that can't be read stops every row", () => {
    const { rows, problems } = readWith("Name\nAwl", { forAll: { range: "far" } });
    expect([rows, brief(problems)]).toEqual([[], ["inField"]]);
  });
});

describe("units", () => {
  test.each([
    ["Range", "100 (ft)", 30.48],
    ["Range", "2 [km]", 2000],
    ["Range", "20 (long)", 20],
    ["Range (in feet)", "100", 30.48],
    ["Range (ft/m)", "100", 30.48],
    ["Range/ft", "100", 30.48],
    ["Range (ft)", "5 m", 5],
    ["Duration (hours)", "6", 360],
    ["Minutes", "2 (hours)", 120],
    ["Minutes", "1.5h", 90],
    ["Minutes", "30 min", 30],
  ])("%s of %s is %d", (heading, cell, expected) => {
    const [kind, path] = heading.startsWith("Range") ? ["weapon", "range"] : ["drug", "minutes"];
    const fields = { [headingKey(heading)]: path };
    const { rows, warnings } = readWith(`Name,${heading}\nAwl,${cell}`, { fields }, kind);
    expect([rows[0].values[path], warnings]).toEqual([expected, []]);
  });

  test("one that isn't known is told", () => {
    expect(brief(read("Name,Range (squares)\nAwl,2").warnings)).toEqual([
      "1 B (Range (squares)) metres",
    ]);
  });
});

test.each(["2024-01-06", "2-12", "1/2", "4d6/2d6/1d6", "1d8+1 / 1d10+1", "1d8+STR/1d10"])(
  "%s is no damage",
  (cell) => {
    expect(brief(read(`Name,Damage\nAwl,${cell}\nPin,1d6/2`).problems)).toEqual([
      "2 B (Damage) noOneRoll",
    ]);
  },
);

test("a formula that can't be read is quoted as it was typed", () => {
  expect(read("Name,Damage\nAwl,1D6+ST").problems[0].reason.values.formula).toBe("1D6+ST");
});

test("a price may have a country before its sign", () => {
  expect(read("Name,Price\nAwl,R$ 10").rows[0].values.price).toBe(10);
});

test("empty cells in a column that matters are told once, with their value", () => {
  const { warnings } = read("Name,Damage,AD\nAwl,1d4,\nNet,n/a,0\nPin,,1");
  expect(warnings.map(({ reason }) => formatPhrase(english, reason))).toEqual([
    "Column B (Damage) has no value in rows 3, 4, so it will be 1d10 there.",
  ]);
});

describe("a list of knives and guns", () => {
  const text = "Name,Skill,Damage,Range\nAwl,Melee,1,1\nSaw,Blades,1,1\nStub,Pistol,1,9";

  test("names the skills that will be taken for guns", () => {
    const told = consequenceOf(read(text).absent[0], FORMATS.get("gritty").weapon, words);
    expect(formatPhrase(english, told)).toBe("Kind will be Gun for these skills: Blades, Pistol.");
  });

  test.each([
    ["gritty", "kind", "blades", "Melee", [undefined, "melee", undefined]],
    ["cinematic", "melee", "pistol", "no", [undefined, undefined, false]],
    ["boxes", "kind", "pistol", "Firearm", [undefined, undefined, "firearm"]],
  ])("is put right skill by skill, in %s", (ruleSet, path, skill, meaning, expected) => {
    const { rows } = readWith(
      text,
      { forAll: { [`${path} ${skill}`]: meaning } },
      "weapon",
      ruleSet,
    );
    expect(rows.map(({ values }) => values[path])).toEqual(expected);
  });

  test("tells of a gun that an empty Kind makes", () => {
    const { warnings } = read("Name,Skill,Kind\nAwl,Melee,\nSaw,Blades,\nFile,Blades,Melee");
    expect(warnings.map(({ reason }) => formatPhrase(english, reason))).toEqual([
      "Column C (Kind) has no value in row 3, so it will be Gun there.",
    ]);
  });

  test("refuses a kind that there isn't", () => {
    expect(brief(readWith(text, { forAll: { "kind blades": "Sharp" } }).problems)).toEqual([
      "inField",
    ]);
  });
});

test.each([
  ["gritty", "weapon", "Name,Skill,Range\nAwl,Melee", ["Every weapon will do 1d10."]],
  [
    "gritty",
    "weapon",
    "Name,Skill,Damage,Range\nAwl,Blades",
    ["Kind will be Gun for every weapon."],
  ],
  ["gritty", "weapon", "Name,Damage", [/^Skill will be empty/, /^Kind will be Gun/, /be 1 m for/]],
  ["cinematic", "weapon", "Name,Skill,Damage,Range", ["Melee will be yes for every weapon."]],
  ["cinematic", "npc", "Name,Body,Dodge", ["Role will be Hero for every NPC."]],
  ["gritty", "drug", "Name,Reduction", []],
])("a %s %s sheet of %j is told what it lacks", (ruleSet, kind, header, expected) => {
  const format = FORMATS.get(ruleSet)[kind];
  const told = read(`${header}\nThing`, kind, ruleSet).absent.map((absence) =>
    formatPhrase(english, consequenceOf(absence, format, words)),
  );
  expect(told).toEqual(expected.map((sentence) => expect.stringMatching(sentence)));
});

describe.each(readdirSync(inProject("lang")))("to a user whose language is %s", async (lang) => {
  const { FW } = await mergeLanguage(inProject("lang", lang));
  const own = (key) => key.split(".").reduce((group, part) => group?.[part], FW) ?? words(key);
  const both = (key) => `${own(key)}|${words(key)}`;

  test("the example of a fire mode, a stat in a formula, and yes and no are read", () => {
    const first = (key) => own(key).split("|")[0];
    const cells = [
      own("import.fireModes").split(": ").at(-1),
      `1d10+${own("gritty.attribute.str")}`,
      first("import.yes"),
      first("import.no"),
    ];
    const text = csv([
      ["Name", "Fire modes", "Damage", "Thrown", "Natural"],
      ["Gun", ...cells],
    ]);
    expect(readSheet(text, FORMATS.get("gritty").weapon, both).rows[0].values).toMatchObject({
      modes: [{ damage: 2, successDie: -1, rounds: 3, triggers: 1, reroll: "successDie" }],
      damage: "1d10+@str",
      thrown: true,
      natural: false,
    });
  });

  test("the headings and choices of that language and of English mean what they say", () => {
    for (const { format } of EVERY_FORMAT) {
      for (const language of [own, words]) {
        const headers = format.columns.map((column) => headerOf(column, language));
        const { heads } = readSheet(csv([headers, ["Thing"]]), format, both);
        expect(
          heads.map(({ column }) => column?.path),
          headers.join(),
        ).toEqual(format.columns.map(({ path }) => path));
        for (const column of format.columns.filter(({ is }) => is === "choice")) {
          const cells = column.values.map((value, i) => [
            `Thing ${i}`,
            writeCell(value, column, language),
          ]);
          const { rows } = readSheet(
            csv([[headers[0], headerOf(column, language)], ...cells]),
            format,
            both,
          );
          expect(rows.map(({ values }) => values[column.path])).toEqual(column.values);
        }
      }
    }
  });
});

test("a formula may use the language's own letter for a die, and its names for the stats", () => {
  const own = { "import.die": "W", "gritty.attribute.str": "STÄ" };
  const both = (key) => `${own[key] ?? words(key)}|${words(key)}`;
  const { rows } = readSheet(
    "Name,Damage\nA,2W6+STÄ\nB,W8+STR",
    FORMATS.get("gritty").weapon,
    both,
  );
  expect(rows.map(({ values }) => values.damage)).toEqual(["2d6+@str", "d8+@str"]);
});
