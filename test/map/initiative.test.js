import { beforeAll, expect, test } from "vitest";
import { openWorld, scriptDice } from "../support/fight.js";
import { openHud, openTab } from "../support/screen.js";
import { foe, hero, PLAYER, poll, setUp } from "./support.js";

let world, gm, player;

beforeAll(async () => {
  world = await openWorld();
  ({ gm } = world);
  await openTab(gm, "combat");
  player = await world.table.join(PLAYER);
  await openTab(player, "combat");
});

const scoreOf = (page, name) =>
  page.locator("#combat .combatant", { hasText: name }).locator(".token-initiative");

async function addTokens() {
  await gm.locator("#combat [data-action=addTokens]").click();
}

async function roll(page, name, dice) {
  await scoreOf(page, name).waitFor();
  await scriptDice(page, dice);
  await scoreOf(page, name).getByRole("button").click();
}

async function expectScore(name, score) {
  for (const page of [gm, player])
    await poll(() => scoreOf(page, name).innerText()).toBe(String(score));
}

async function toggleStun(page, name) {
  const hud = await openHud(page, name);
  await hud.locator("[data-action=togglePalette]").click();
  await hud.locator("[data-status-id=stunned]").click();
  await page.mouse.click(700, 760);
  // Any sooner, the next right click would make a double click, which targets the token.
  await page.waitForTimeout(250);
}

test.each([
  ["G3", "gritty", { dex: 3, conc: 1 }, [7], 11],
  ["C1", "cinematic", { reflexes: 7 }, [4], 11],
  ["B1", "boxes", { agility: 3 }, [1, 5], -1],
])("%s %s initiative is rolled from the tracker", async (_, type, attributes, dice, score) => {
  await setUp(world, [hero(type, { system: { attributes } })]);
  await addTokens();
  await roll(player, "Mara", dice);
  await expectScore("Mara", score);
});

test("G22 a stun changes an initiative already rolled, and changes it back", async () => {
  await setUp(world, [hero(), foe("gritty", { copies: 2 })]);
  await addTokens();
  await toggleStun(gm, "Raider 2");
  await poll(() =>
    gm.evaluate(() => canvas.scene.tokens.getName("Raider 2").hasStatusEffect("stunned")),
  ).toBe(true);
  await roll(player, "Mara", [5]);
  await roll(gm, "Raider 1", [3]);
  await expectScore("Raider 1", 7);
  await roll(gm, "Raider 2", [2]);
  await expectScore("Raider 2", 2);
  await expectScore("Mara", 9);

  await toggleStun(player, "Mara");
  await expectScore("Mara", 5);
  expect(await gm.evaluate(() => game.combat.turns[0].name)).toBe("Raider 1");
  await toggleStun(player, "Mara");
  await expectScore("Mara", 9);
  await toggleStun(gm, "Raider 2");
  await expectScore("Raider 2", 6);
  await expectScore("Raider 1", 7);
});
