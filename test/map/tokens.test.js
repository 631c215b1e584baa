import { beforeAll, expect, test } from "vitest";
import { openWorld } from "../support/fight.js";
import { dragToken, spacesFrom } from "../support/screen.js";
import { foe, hero, PLAYER, poll, setUp } from "./support.js";

const [GREEN, YELLOW, RED] = ["#2fbf8f", "#f2c230", "#e5483c"];
let world, gm, player;

beforeAll(async () => {
  world = await openWorld();
  ({ gm } = world);
  player = await world.table.join(PLAYER);
  for (const page of [gm, player]) {
    await page.evaluate(() => {
      globalThis.floated = [];
      new MutationObserver((changes) => {
        const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
        const labels = added.filter((node) => node.matches(".table-floating"));
        globalThis.floated.push(...labels.map(({ textContent }) => textContent));
      }).observe(document.querySelector("#effects"), { childList: true });
    });
  }
});

/** Holds Mara some spaces to the right, checks the ruler and the hint, and puts her back. */
async function expectRuler(spaces, colours, words) {
  const home = await spacesFrom(player, "Mara", 0, 0);
  const read = (selector, name) =>
    player.locator(selector).evaluateAll((all, key) => all.map((e) => e.getAttribute(key)), name);
  const beforeDrop = async () => {
    await poll(() => player.locator(".fw-hint").allInnerTexts()).toEqual([words]);
    expect(await read("#rulers path", "fill")).toEqual(colours);
    expect(await read("#rulers line", "stroke")).toEqual(colours.slice(-1));
    await player.mouse.move(home.x, home.y);
  };
  await dragToken(player, "Mara", await spacesFrom(player, "Mara", spaces, 0), { beforeDrop });
  await player.locator(".fw-hint").waitFor({ state: "detached" });
}

/** Waits for exactly these words to have floated on the GM's screen and on the player's. */
async function expectFloating(forGM, forPlayer = forGM) {
  for (const [page, words] of [
    [gm, forGM],
    [player, forPlayer],
  ]) {
    await poll(() => page.evaluate(() => globalThis.floated)).toEqual(words);
    await page.evaluate(() => globalThis.floated.splice(0));
  }
}

const hurt = (uuid, amount) =>
  gm.evaluate(([id, n]) => game.system.api.damage(id, n, { apply: true }), [uuid, amount]);

test("the ruler shows and names each pace", async () => {
  await setUp(world, [hero()]);
  await expectRuler(2, [GREEN, GREEN], "Closing: up to 2 m");
  await expectRuler(3, [GREEN, GREEN, YELLOW], "Rushing: up to 5 m");
  await expectRuler(6, [GREEN, GREEN, YELLOW, YELLOW, YELLOW, RED], "Too far. Rushing: 5 m");
});

test("G7 the ruler follows a wounded leg, and a scene in feet", async () => {
  await setUp(world, [hero("gritty", { system: { state: { wounds: { leftLeg: true } } } })]);
  await expectRuler(2, [GREEN, RED], expect.stringMatching(/^Too far\. .*leg.*: 1 m$/i));
  await setUp(world, [hero("cinematic")], { scene: { grid: { distance: 5, units: "ft" } } });
  await expectRuler(4, [GREEN, GREEN, GREEN, RED], "Too far. Move: 16.4 ft");
});

test("harm, its conditions, a tick, healing and an undo float over a hero", async () => {
  const { Mara } = await setUp(world, [hero()]);
  await hurt(Mara, 9);
  await expectFloating(["−9", "Wounded", "Bleeding"]);
  await gm.evaluate(() => game.time.advance(20 * 60));
  await expectFloating(["−1"]);
  const healed = await gm.evaluate((id) => game.system.api.heal(id, 3, { apply: true }), Mara);
  await expectFloating(["+3"]);
  await gm.evaluate((cards) => game.system.api.undo(cards), healed);
  await expectFloating(["−3"]);
});

test("S26 players see no number over an NPC, and nothing over the unseen", async () => {
  const uuids = await setUp(world, [
    foe("gritty", { copies: 2 }),
    foe("gritty", { name: "Lurker", at: [2, 2], token: { hidden: true } }),
    foe("gritty", { name: "Spy", at: [3, 2], token: { disposition: -2 } }),
  ]);
  await hurt(uuids.Lurker, 1);
  await hurt(uuids.Spy, 2);
  const cards = await hurt(uuids["Raider 2"], 3);
  await expectFloating(["−1", "−2", "−3"], ["Hurt"]);
  await gm.evaluate((all) => game.system.api.undo(all), cards);
  await expectFloating(["+3"], ["Looks better"]);
  await hurt(uuids["Raider 1"], 20);
  await expectFloating(["−16", "Dead"], ["Dead"]);
});
