import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { csv, encoded, WEAPONS, workbook } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "flesh-wound-import-"));
afterAll(() => rmSync(folder, { recursive: true }));

function run(contents, ...args) {
  const file = join(folder, contents ? "rows.csv" : "missing.csv");
  if (contents) writeFileSync(file, contents);
  const options = { cwd: new URL("../..", import.meta.url), encoding: "utf8" };
  return spawnSync(
    process.execPath,
    ["--import", "tsx", "tools/import.ts", ...args, file],
    options,
  );
}

test("prints what would be made, and warnings beside it", () => {
  const rows = WEAPONS.map((cells, i) => [...cells, i ? "5" : "Mass"]);
  const { status, stdout, stderr } = run(csv(rows), "gritty", "weapon");
  expect(status).toBe(0);
  expect(JSON.parse(stdout)[2]).toMatchObject({ name: "Arbalète", system: { range: 35 } });
  expect(stderr).toMatch(/^Row 1, column H \(Mass\): This column is unknown/);
});

test.each([
  ["Name,Absorb\nCoat,lots", "boxes", /^Row 2, column B \(Absorb\): “lots” isn't a number\.\n$/],
  ["PK\x03\x04", "boxes", /Save it as CSV/],
  [undefined, "boxes", /can't be read: ENOENT/],
  ["Name\nCoat", "box", /^Usage: .*gritty\|cinematic\|boxes/],
])("%j as %s is a problem, with status 1", (contents, ruleSet, message) => {
  const stderr = expect.stringMatching(message);
  expect(run(contents, ruleSet, "armor")).toMatchObject({ status: 1, stdout: "", stderr });
});

const MESSY =
  "Weapon,Dmg/Ammo,Range,Notes\nAwl,1d4,Short,Thin\nMusket,3D6+1 (ball),30 ft,Slow\nNet,tangle,Short,";
const systems = ({ stdout }) => JSON.parse(stdout).map(({ name, system }) => ({ name, ...system }));

test("a field with no column is told, with its value", () => {
  const { status, stderr } = run("Weapon,Dmg/Ammo\nAwl,1d4", "gritty", "weapon");
  expect(status).toBe(0);
  expect(stderr).toContain("Every weapon will do 1d10.");
});

test("--every gives one skill's weapons their kind", () => {
  const sheet = "Name,Skill\nSaw,Blades\nStub,Pistol";
  const result = run(sheet, "gritty", "weapon", "--every", "Kind:Blades=Melee");
  expect(systems(result).map(({ kind }) => kind)).toEqual(["melee", "ranged"]);
});

test("--map, --value and --every do what the window's choices do", () => {
  const maps = ["--map", "Dmg/Ammo=Damage", "--map", "Notes="];
  const values = [
    "--value",
    "Range:short=2",
    "--value",
    "Damage:tangle=0",
    "--every",
    "Kind=Melee",
  ];
  const result = run(MESSY, "gritty", "weapon", ...maps, ...values);
  expect(result.stderr).toBe("Skill will be empty for every weapon. No column gives Skill.\n");
  expect(systems(result)).toEqual([
    { name: "Awl", kind: "melee", damage: "1d4", range: 2 },
    { name: "Musket", kind: "melee", damage: "3d6+1", range: 9.144, notes: "<p>Damage: ball</p>" },
    { name: "Net", kind: "melee", damage: "0", range: 2 },
  ]);
  const lettered = run("Awl;3;1,5\nPin;1;0,5", "gritty", "weapon", "--map=b=AD", "--map=C=Range");
  expect(systems(lettered)[0]).toMatchObject({ name: "Awl", ad: 3, range: 1.5 });
});

test("--skip-bad prints the good rows, and the rest on standard error", () => {
  const args = ["gritty", "weapon", "--map", "Dmg/Ammo=Damage"];
  expect(run(MESSY, ...args)).toMatchObject({ status: 1, stdout: "" });
  const result = run(MESSY, ...args, "--skip-bad");
  expect(result.status).toBe(0);
  expect(systems(result).map(({ name }) => name)).toEqual(["Musket"]);
  expect(result.stderr).toMatch(
    /Row 2, column C \(Range\): “Short”.*Row 4 is left out: Net\ttangle/s,
  );
  expect(run("Name,AD\nAwl,x", "gritty", "weapon", "--skip-bad").status).toBe(1);
});

test("--sheet and --encoding choose, and without them the choice is told", () => {
  const book = workbook({
    Cover: [["Our stores"]],
    Gear: [
      ["Item", "Qty"],
      ["Rope", 2],
    ],
  });
  const guessed = run(book, "boxes", "gear");
  expect(systems(guessed)).toEqual([{ name: "Rope", quantity: 2 }]);
  expect(guessed.stderr).toContain('The sheet "Gear" was read');
  expect(systems(run(book, "boxes", "gear", "--sheet", "cover"))).toEqual([{ name: "Our stores" }]);
  const polish = encoded("Name\nŁuk", "windows-1250");
  expect(run(polish, "boxes", "gear").stderr).toContain("read as Windows-1252");
  expect(systems(run(polish, "boxes", "gear", "--encoding=windows-1250"))).toEqual([
    { name: "Łuk" },
  ]);
});

test.each([
  ["--map=Dmg=Damage", /no column "Dmg". It has: A \(Weapon\), B/],
  ["--map=Range=Reech", /No field is called "Reech". Choose from: Name, /],
  ["--map=Range", /Write --map as/],
  ["--encoding=runes", /“runes” isn't an encoding/],
  ["--skip", /Unknown option '--skip'.*Usage/s],
])("%s is refused", (option, message) => {
  const stderr = expect.stringMatching(message);
  expect(run(MESSY, "gritty", "weapon", option)).toMatchObject({ status: 1, stdout: "", stderr });
});
