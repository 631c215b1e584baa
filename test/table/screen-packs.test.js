import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, beforeAll, expect, test } from "vitest";
import { unpackPacks } from "../../table/server/unpack.ts";
import { closeWindows, dropOnMap, openTab, readToken, spacesFrom } from "../support/screen.js";
import { openTinyTable } from "./screen-system/open.js";

const _id = "packedDocument01";
const PACKS = [
  ["Foes", "Actor", { _id, _key: `!actors!${_id}`, name: "Wolf", type: "hero" }],
  [
    "Fights",
    "Adventure",
    { _id, _key: `!adventures!${_id}`, name: "Ambush", scenes: [{ _id, name: "Ford" }] },
  ],
];

let root, gm;

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), "screen-packs-"));
  const [systemDir, tableDir] = [join(root, "system"), join(root, "table")];
  await cp(new URL("screen-system", import.meta.url), systemDir, { recursive: true });
  await cp(new URL("../../dist/table", import.meta.url), tableDir, { recursive: true });
  const packs = [];
  for (const [label, type, source] of PACKS) {
    const name = label.toLowerCase();
    await mkdir(join(root, name));
    await writeFile(join(root, name, "entry.json"), JSON.stringify(source));
    await compilePack(join(root, name), join(systemDir, "packs", name));
    packs.push({ name, label, type, path: `packs/${name}` });
  }
  const manifest = JSON.parse(await readFile(join(systemDir, "system.json"), "utf8"));
  await writeFile(join(systemDir, "system.json"), JSON.stringify({ ...manifest, packs }));
  await unpackPacks(systemDir, join(tableDir, "packs"));
  ({ gm } = await openTinyTable({ systemDir, tableDir }));
});

afterAll(() => rm(root, { recursive: true }));

async function browse(label) {
  await closeWindows(gm);
  await (await openTab(gm, "compendium")).getByRole("button", { name: label }).click();
  return gm.locator(".compendium-directory");
}

test("a pack's sheet cannot be edited, even by a GM", async () => {
  await (await browse("Foes")).getByRole("button", { name: "Wolf" }).click();
  expect(await gm.locator(".tiny").getByLabel("Name").isDisabled()).toBe(true);
});

test("an actor dragged from a pack joins the world and the map", async () => {
  const row = (await browse("Foes")).locator("li");
  await dropOnMap(gm, row, await spacesFrom(gm, "Raider", 2, 0));
  await expect.poll(() => gm.locator("#tokens [data-token-id]").count()).toBe(3);
  expect((await readToken(gm, "Wolf")).statuses).toEqual([]);
  expect(await gm.locator("#actors .entry-name").allTextContents()).toContain("Wolf");
});

test("an adventure is imported from its sheet", async () => {
  await (await browse("Fights")).getByRole("button", { name: "Ambush" }).click();
  await gm.getByRole("button", { name: "Import Adventure" }).click();
  const scenes = gm.locator("#scene-navigation button");
  await expect.poll(() => scenes.allInnerTexts()).toEqual(["Ford", "Yard"]);
});
