import { beforeAll, expect, test } from "vitest";
import { cardIn, notices, openWorld } from "../support/fight.js";
import { closeWindows, dropOnMap, openSheet, selectToken } from "../support/screen.js";
import { spacesFrom, targetToken } from "../support/screen.js";
import { attacksIn, foe, hero, KNIFE, PLAYER, poll, setUp, WEAPONS } from "./support.js";

const SKILL = { name: "Climb", type: "grittySkill" };
let world, gm, player;

beforeAll(async () => {
  world = await openWorld({ generation: 14 });
  ({ gm } = world);
  player = await world.table.join(PLAYER);
});

/** An item's row on a token's sheet, which is moved clear of the tokens and the hotbar. */
async function rowOf(page, token, name) {
  const sheet = await openSheet(page, token);
  const [id, tab] = await sheet.evaluate((element, wanted) => {
    const app = foundry.applications.instances.get(element.id);
    app.setPosition({ left: 420, top: 50, height: 700 });
    const { id: itemId } = app.document.items.getName(wanted);
    return [
      itemId,
      element.querySelector(`[data-item-id="${itemId}"]`).closest(".tab")?.dataset.tab,
    ];
  }, name);
  if (tab) await sheet.locator(`[data-action=tab][data-tab="${tab}"]`).click();
  return sheet.locator(`.draggable[data-item-id="${id}"]`).locator("img");
}

const slot = (page, n) => page.locator(`#hotbar [data-slot="${n}"]`);

async function toHotbar(page, token, name, n) {
  const { x, y } = await slot(page, n).boundingBox();
  await dropOnMap(page, await rowOf(page, token, name), { x: x + 20, y: y + 20 });
  await poll(() => slot(page, n).getAttribute("aria-label")).toContain(name);
  await closeWindows(page);
}

const lastSource = () => gm.evaluate(() => game.messages.contents.at(-1)?.system.source);

test("a weapon dropped on a token attacks with it, and Shift asks first", async () => {
  const mara = hero("gritty", { at: [1, 1], items: [WEAPONS.gritty, KNIFE, SKILL] });
  await setUp(world, [mara, foe("gritty", { at: [2, 1] })]);
  await dropOnMap(player, await rowOf(player, "Mara", "Climb"), "Raider");
  const knife = await rowOf(player, "Mara", "Knife");
  await dropOnMap(player, knife, "Mara");
  await dropOnMap(player, knife, await spacesFrom(player, "Mara", 0, 2));
  await dropOnMap(player, knife, "Raider");
  await poll(() => attacksIn(gm)).toEqual([["Knife", "Raider"]]);

  const { x, y } = await spacesFrom(player, "Raider", 0, 0);
  await knife.hover();
  await player.mouse.down();
  await player.mouse.move(x, y, { steps: 6 });
  await player.keyboard.down("Shift");
  await player.mouse.move(x, y);
  await player.mouse.up();
  await player.keyboard.up("Shift");
  expect(await player.locator(".fw-dialog [name=weapon] :checked").innerText()).toBe("Knife");
  expect(await gm.evaluate(() => game.messages.size)).toBe(1);
});

test("a click on a weapon attacks the targets", async () => {
  await setUp(world, [hero("boxes", { at: [1, 1] }), foe("boxes", { at: [2, 1], copies: 2 })]);
  await targetToken(player, "Raider 1");
  await targetToken(player, "Raider 2", { add: true });
  await (
    await openSheet(player, "Mara")
  )
    .locator("[data-action=attack]:visible", { hasText: "Club" })
    .first()
    .click();
  await poll(() => attacksIn(gm)).toEqual([["Club", "Raider 1", "Raider 2"]]);
});

test("a weapon and a skill work from the hotbar, and an equal macro is reused", async () => {
  const mara = hero("gritty", { at: [1, 1], items: [WEAPONS.gritty, KNIFE, SKILL] });
  await setUp(world, [mara, foe("gritty", { at: [2, 1] })]);
  await toHotbar(player, "Mara", "Knife", 1);
  await toHotbar(player, "Mara", "Knife", 2);
  await toHotbar(player, "Mara", "Climb", 3);
  expect(await player.evaluate(() => game.macros.map(({ name }) => name))).toEqual([
    "Knife",
    "Climb",
  ]);

  await world.table.reload(player);
  await targetToken(player, "Raider");
  await player.keyboard.press("Digit2");
  await poll(() => attacksIn(gm)).toEqual([["Knife", "Raider"]]);
  await slot(player, 1).click({ modifiers: ["Shift"] });
  await player.locator(".fw-dialog .fw-odds").waitFor();
  await closeWindows(player);
  await slot(player, 3).click();
  await player.locator(".fw-dialog [type=submit]").click();
  await poll(() => cardIn(player).innerText()).toContain("Climb");
});

test("S11 a copy's macro is that copy's, and then the selected copy's", async () => {
  const raiders = foe("gritty", { at: [1, 1], copies: 3, items: [KNIFE] });
  const uuids = await setUp(world, [raiders, hero("gritty", { at: [2, 1] })]);
  await toHotbar(gm, "Raider 3", "Knife", 1);
  await selectToken(gm, "Raider 1");
  await targetToken(gm, "Mara");
  await slot(gm, 1).click();
  await poll(lastSource).toBe(uuids["Raider 3"]);

  await gm.evaluate(() =>
    canvas.scene.tokens
      .getName("Raider 3")
      .delete()
      .then(() => {}),
  );
  await slot(gm, 1).click();
  await poll(lastSource).toBe(uuids["Raider 1"]);
  await selectToken(gm, "Mara");
  await slot(gm, 1).click();
  await poll(() => notices(gm)).toEqual([expect.stringContaining("Select a token that has it")]);
});
