import { expect, test } from "vitest";
import { foe, hero, setUp } from "../map/support.js";
import { notices, openWorld } from "../support/fight.js";
import { enlist } from "./support.js";

test("a combat that ends while its turn is being noted ends without an error", async () => {
  const world = await openWorld();
  const { table, gm } = world;
  await setUp(world, [hero("gritty", { name: "Ann" }), foe("gritty", { name: "Thug" })]);
  await enlist(gm, { Ann: 20, Thug: 10 });
  await table.drain();

  await gm.evaluate(async () => {
    const { combat } = game;
    const update = combat.update.bind(combat);
    combat.update = async (changes, options) => {
      if (changes.flags?.["flesh-wound"]?.log) await combat.delete();
      return update(changes, options);
    };
    await combat.nextTurn();
  });
  await gm.waitForFunction(() => !game.combats.size);
  await table.drain();

  expect(await notices(gm)).toEqual([]);
});
