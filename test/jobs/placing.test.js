import { beforeAll, expect, test } from "vitest";
import { addWalls } from "../areas/support.js";
import { expectNotice, expectText } from "../clock/support.js";
import { findingsInBothThemes } from "../content/support.js";
import { hero, PLAYER, poll, setUp } from "../map/support.js";
import { openWorld } from "../support/fight.js";
import { closeWindows, dropOnMap, openTab, spacesFrom } from "../support/screen.js";

let world, table, gm;
beforeAll(async () => {
  const context = { viewport: { width: 1366, height: 768 } };
  world = await openWorld({ ruleSet: "boxes", context });
  ({ table, gm } = world);
  return () => table.close();
});

const tokens = () =>
  gm.evaluate(() =>
    canvas.scene.tokens.map(({ name, x, y }) => ({ name, at: [x / 100, y / 100] })),
  );

test("eight foes of five kinds take eight inputs, and land on free spaces short of a wall", async () => {
  await setUp(world, [hero("gritty", { at: [8, 4] })]);
  await addWalls(gm, [[10, 0, 10, 9]]);
  const dialog = gm.locator("#fw-npc");
  const tile = (hasText) => dialog.locator(".fw-pick", { hasText });
  const drag = (name, across, down) => async () =>
    dropOnMap(gm, tile(name), await spacesFrom(gm, "Mara", across, down));
  const howMany = (count) => () => dialog.getByLabel("How many").fill(count);
  const inputs = [
    () => gm.locator('[data-tool="quickNpc"]').click(),
    drag("Sniper", 1, -3),
    drag("Enforcer", 1, 3),
    drag("Drain lurker", 0, 0),
    howMany("2"),
    drag("Feral dog", 1, 3),
    howMany("3"),
    drag("Raider", 1, 0),
  ];
  for (const input of inputs) await input();
  expect(inputs.length).toBeLessThanOrEqual(8);
  await poll(tokens).toHaveLength(9);
  const placed = await tokens();
  expect(placed.slice(-3).map(({ name }) => name)).toEqual([1, 2, 3].map((n) => `Raider (${n})`));
  expect(new Set(placed.map(({ at }) => at.join())).size).toBe(9);
  expect(placed.filter(({ at: [column] }) => column >= 10)).toEqual([]);

  expect(await tile("Raider").innerText()).toMatch(/HP \d+\s+PV \d/);
  expect(await tile("Drain lurker").innerText()).toMatch(/1d6 \+ 3$/m);
  const { y, height } = await dialog.boundingBox();
  expect(y + height).toBeLessThanOrEqual(768);
  expect(await findingsInBothThemes(gm, "#fw-npc")).toEqual([]);

  await howMany("2.5")();
  await drag("Raider", 3, 0)();
  await expectNotice(gm, "“How many” needs a whole number from 1 to 30");
  await addWalls(gm, [
    [10, 1, 11, 1],
    [11, 1, 11, 3],
    [10, 3, 11, 3],
  ]);
  await howMany("4")();
  await drag("Raider", 2, -2)();
  await expectNotice(gm, "room for 2 of 4");
  await closeWindows(gm);
});

const lookAt = (page, name) =>
  page.evaluate((wanted) => {
    const { system, items, isOwner, prototypeToken } = game.actors.getName(wanted);
    const { attributes, health, state, readyWeapon } = system;
    const gear = items.map((item) => item.name).sort();
    const more = { isOwner, linked: prototypeToken.actorLink, purse: state.purse };
    return { attributes, health, gear, ready: readyWeapon?.parent.name, ...more };
  }, name);

test("a player starts from a hero of the packs: on an empty sheet, or anew if they may", async () => {
  await setUp(world, [hero("gritty", { name: "Ada", items: [] })]);
  const player = await table.join(PLAYER);
  const newHero = (await openTab(player, "actors")).getByRole("button", { name: "New hero" });
  expect(await newHero.count()).toBe(0);
  await player.evaluate(() =>
    game.actors.getName("Ada").sheet.render({ force: true }).then(Boolean),
  );
  const start = player.getByRole("button", { name: "Start from a hero" });
  await start.click();
  await player.getByRole("radio", { name: "Brick" }).check();
  await player.getByRole("button", { name: "Fill in the sheet" }).click();
  await start.waitFor({ state: "detached" });
  await table.drain();

  await gm.evaluate(() =>
    game.settings.set("core", "permissions", { ACTOR_CREATE: [1] }).then(Boolean),
  );
  await table.reload(player);
  await openTab(player, "actors");
  await newHero.click();
  await player.getByRole("radio", { name: "Brick" }).check();
  await player.getByLabel("Name", { exact: true }).fill("Bo");
  expect(await findingsInBothThemes(player, ".fw-dialog")).toEqual([]);
  await expectText(player.locator(".fw-dialog"), "HP 19");
  await player.getByRole("button", { name: "Create the hero" }).click();
  await player.waitForFunction(() => game.actors.getName("Bo")?.sheet.rendered);
  const made = await lookAt(player, "Bo");
  expect(made).toMatchObject({ ready: "Fire axe", isOwner: true, linked: true });
  expect(await lookAt(player, "Ada")).toEqual(made);
});
