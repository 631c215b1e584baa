import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { manifest } from "../../tools/build/manifest.ts";
import { buildSystem } from "../../tools/build/system.ts";
import { answer, apply, expectText, lineOf, openBoard, posted, press } from "../clock/support.js";
import { chanceShown, openSimulation, press as pressInSimulation } from "../simulation/support.js";
import { openWorld, scriptDice, stage } from "../support/fight.js";
import { closeWindows, dragToken, openSheet, openTab, readToken } from "../support/screen.js";

const here = (name) => join(import.meta.dirname, name);

/** Flesh Wound with the toy added. All that the manifest needs is its subtypes. */
async function buildWithToy(systemDir) {
  const withToy = structuredClone(manifest);
  withToy.documentTypes.Actor.toy = { htmlFields: ["notes"] };
  withToy.documentTypes.Item.toyWeapon = { htmlFields: ["notes"] };
  await buildSystem(systemDir, {
    entry: here("main.ts"),
    manifest: withToy,
    languages: [here("lang")],
  });
  for (const folder of ["templates", "icons"]) {
    await cp(here(folder), join(systemDir, folder), { recursive: true });
  }
}

let systemDir, gm;

beforeAll(async () => {
  systemDir = await mkdtemp(join(tmpdir(), "flesh-wound-toy-"));
  await buildWithToy(systemDir);
  ({ gm } = await openWorld({ ruleSet: "toy", systemDir }));
});
afterAll(() => rm(systemDir, { recursive: true }));

async function stageBout() {
  await closeWindows(gm);
  await stage(gm, [
    {
      name: "Tam",
      type: "toy",
      owners: ["Player 1"],
      at: [1, 7],
      items: [{ name: "Pillow", type: "toyWeapon" }],
    },
    { name: "Dummy", type: "toy", at: [2, 7] },
  ]);
}

const expectDummy = (value, statuses) =>
  expect.poll(() => readToken(gm, "Dummy")).toMatchObject({ bar: { value, max: 6 }, statuses });

test("a drag gives odds and a card, whose blow is applied, ticks away and is undone", async () => {
  await stageBout();
  await scriptDice(gm, [5]);
  // A d6 + 1 gets past Guard 2 on all but a 1.
  const beforeDrop = () => expectText(gm.locator(".fw-hint"), "83%");
  const card = await posted(gm, () => dragToken(gm, "Tam", "Dummy", { beforeDrop }));
  await expectText(card, "Pillow", "Force of the blow", "Guard", "Stamina 6 → 2", "+ Winded");
  await expectDummy(6, []);
  await apply(card);
  await expectDummy(2, ["winded"]);

  const board = await openBoard(gm);
  await expectText(lineOf(gm, "Dummy"), "Winded", "A breath, +1 stamina");
  const summary = await posted(gm, () => press(board, "1 min"));
  await expectText(summary, "Stamina 2 → 3");
  await expectText(lineOf(gm, "Dummy"), "3 / 6");
  await closeWindows(gm);
  await expectDummy(3, ["winded"]);

  await press(card, "Undo");
  await gm.locator("dialog").getByRole("button", { name: "Undo" }).click();
  await expectDummy(6, []);
});

test("its sheet, dialogs and item sheet are drawn from its models", async () => {
  await stageBout();
  const sheet = await openSheet(gm, "Tam");
  await press(sheet, "Damage");
  await apply(await posted(gm, () => answer(gm, { Amount: "5" })));
  await expect.poll(() => sheet.getByLabel("Stamina", { exact: true }).inputValue()).toBe("3");
  await expectText(sheet, "Vigor", "Gets one stamina back every 60 seconds", "in 1 min");
  await scriptDice(gm, [4]);
  await expectText(await posted(gm, () => press(sheet, "Roll")), "4");
  await sheet
    .getByRole("button", { name: /^(Open|Edit) Pillow/ })
    .first()
    .click();
  expect(await gm.getByLabel("Heft", { exact: true }).inputValue()).toBe("1");
  await closeWindows(gm);

  await dragToken(gm, "Tam", "Dummy", { shift: true });
  await gm.getByLabel("Modifier").fill("-2");
  await expectText(gm.locator(".fw-attack-odds"), "50%");
});

test("it has a place in the house rules and in Quick NPC", async () => {
  await stageBout();
  await (await openTab(gm, "actors")).getByRole("button", { name: "Quick NPC" }).click();
  await expectText(gm.locator("#fw-npc"), "Plain NPC");
  await gm.evaluate(() =>
    new (game.settings.menus.get("flesh-wound.houseRules").type)().render(true).then(() => {}),
  );
  expect(await gm.getByLabel("Seconds to a breath").inputValue()).toBe("60");
});

test("its fights are simulated, and can be watched", async () => {
  await stageBout();
  await openSimulation(gm);
  // Only Tam has a pillow.
  expect(await chanceShown(gm)).toBeGreaterThan(60);
  await pressInSimulation(gm, "Watch one");
  await expectText(gm.locator("#fw-story"), "Pillow → Dummy", "Stamina 6 →");
});
