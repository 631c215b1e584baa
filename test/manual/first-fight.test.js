import { expect, test } from "vitest";
import { openTable } from "../support/table.js";
import { nearestFoe, NEW_WORLD, playFirstFight } from "./first-fight.js";

function readToken(name) {
  const { actor, _source } = canvas.scene.tokens.getName(name);
  const { health, conditions, state } = actor.system;
  return {
    at: [_source.x, _source.y],
    hp: health.value,
    conditions,
    money: state.purse.c,
    items: actor.items.size,
  };
}

test.each([13, 14])(
  "the manual's first fight goes as it says, in Foundry %i",
  async (generation) => {
    const table = await openTable({ ...NEW_WORLD, generation });
    const gm = await table.join();
    const seen = {};
    let foe;
    await playFirstFight(table, gm, async (moment) => {
      if (moment === "welcome" || seen[moment]) return;
      foe ??= await nearestFoe(gm, "Mara");
      await table.drain();
      seen[moment] = {
        mara: await gm.evaluate(readToken, "Mara"),
        foe: await gm.evaluate(readToken, foe),
      };
    });

    const { drag, card, applied, undone, aftermath } = seen;
    expect(card).toEqual(drag);
    expect(applied.foe.hp).toBeLessThan(drag.foe.hp);
    expect(applied.foe.conditions).toContain("bleeding");
    expect(undone).toEqual(drag);
    expect(seen).toHaveProperty("foes");

    const report = await gm.locator("#chat .fw-report").innerText();
    expect(report).toContain("The party prevails");
    const purses = await gm.evaluate(() =>
      game.actors.filter(({ system }) => !system.npc).map(({ system }) => system.state.purse.c),
    );
    expect(Math.max(...purses)).toBeGreaterThanOrEqual(aftermath.mara.money + 100);
    expect((await gm.evaluate(readToken, foe)).items).toBeLessThan(aftermath.foe.items);
    await table.close();
  },
  240_000,
);
