import { expect, test } from "vitest";
import { playArrows } from "../foes/support.js";
import { setSetting } from "../support/fight.js";
import { dragToken, seriousFindings, setTheme, viewScene } from "../support/screen.js";
import { openTable } from "../support/table.js";
import { SMALL_SCREEN, stripButton } from "../turns/support.js";

/** Who is up, and the nearest foe of a hero. */
function readTurn() {
  const { round, combatant, combatants, flags } = game.combat;
  const { token, actor } = combatant;
  const far = (one) =>
    Math.hypot(one.token._source.x - token._source.x, one.token._source.y - token._source.y);
  const foes = combatants.filter((one) => !one.actor.hasPlayerOwner && !one.isDefeated);
  return {
    stamp: [round, combatant.id, flags["flesh-wound"]?.tally?.serial].join(),
    isDecided: !foes.length || combatants.every((one) => foes.includes(one) || one.isDefeated),
    hero: actor.hasPlayerOwner && token.name,
    isPlayers: actor.testUserPermission(game.users.getName("Player 1"), "OWNER"),
    isEmpty: !!actor.system.readyWeapon?.magazine.max && !actor.system.readyWeapon.magazine.value,
    foe: foes.sort((a, b) => far(a) - far(b))[0]?.token.name,
  };
}

function isStill() {
  return canvas.scene.tokens.contents.every(
    ({ x, y, _source }) => x === _source.x && y === _source.y,
  );
}

test.each([
  ["Loading Dock", 13, "dark"],
  ["Sun Temple", 14, "light"],
  ["Toll Bridge", 14, "dark"],
])(
  "%s is played to its end with drags, G and N, as Foundry %i",
  async (scene, generation, theme) => {
    const table = await openTable({ ...SMALL_SCREEN, generation, fullCards: false });
    const [gm, player] = [await table.join(), await table.join("Player 1")];
    for (const [seed, page] of [gm, player].entries()) {
      await setTheme(page, theme, { chat: true });
      await viewScene(page, scene);
      await page.evaluate((n) => globalThis.table.seedDice(n), seed + 1);
    }
    await setSetting(player, "autoDefence", true);
    await stripButton(gm, /^Start the fight/).click();
    await gm.waitForFunction(() => game.combat?.started);
    await table.drain();

    for (let turn; !(turn = await gm.evaluate(readTurn)).isDecided; await table.drain()) {
      const page = turn.isPlayers ? player : gm;
      const before = await gm.evaluate(() => game.messages.size);
      await page.waitForFunction(isStill);
      if (!turn.hero) await playArrows(table, gm);
      else if (turn.isEmpty) await stripButton(page, /Reload/).click();
      else await dragToken(page, turn.hero, turn.foe);
      const offer = page.locator(".fw-out-of-reach");
      const isPosted = () => gm.evaluate((size) => game.messages.size > size, before);
      await expect.poll(async () => (await isPosted()) || offer.isVisible()).toBe(true);
      if (await offer.isVisible()) await page.keyboard.press("Enter");
      await expect.poll(isPosted).toBe(true);
      await table.drain();
      const { stamp } = await gm.evaluate(readTurn);
      await gm.keyboard.press("n");
      await expect.poll(async () => (await gm.evaluate(readTurn)).stamp).not.toBe(stamp);
    }

    await player
      .locator("#fw-strip")
      .getByText(/^The fight is decided/)
      .waitFor();
    expect(await gm.locator(".fw-strip-pending").count()).toBe(0);
    for (const page of [gm, player]) expect(await seriousFindings(page)).toEqual([]);
    await stripButton(gm, "End the fight").click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await player.locator("#chat .fw-report").waitFor();
    await table.close();
  },
  240_000,
);
