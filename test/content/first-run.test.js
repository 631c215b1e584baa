import { readdirSync } from "node:fs";
import { sep } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { restoreBackground } from "../../src/utils/compat.ts";
import { cardIn, scriptDice } from "../support/fight.js";
import { dragToken, openTab, readToken } from "../support/screen.js";
import { openTable } from "../support/table.js";
import { findingsInBothThemes, settingOf } from "./support.js";

/** The subtype that a directory's creation dialog starts on. */
async function offeredFirst(page, tab) {
  await (await openTab(page, tab)).locator('[data-action="createEntry"]').click();
  const dialog = page.locator(".application", { has: page.locator('select[name="type"]') });
  const type = await dialog.locator("select").inputValue();
  await dialog.locator('[data-action="close"]').click();
  await dialog.waitFor({ state: "detached" });
  return type;
}

const TEMPLATES = readdirSync(new URL("../../templates", import.meta.url), { recursive: true })
  .filter((name) => name.endsWith(".hbs"))
  .map((name) => `systems/flesh-wound/templates/${name.replaceAll(sep, "/")}`);

/** Whether the question is up, once the tab has loaded all that it could be waiting for. */
async function isAsked(table, page) {
  await page.evaluate(async (templates) => {
    await game.packs.get("flesh-wound.fights").getDocuments();
    await foundry.applications.handlebars.loadTemplates(templates);
  }, TEMPLATES);
  await table.drain();
  return page.locator("#fw-first-run").isVisible();
}

describe.each([13, 14])("a new world in Foundry %i", (generation) => {
  it("gets to its first applied hit in at most eight inputs", async () => {
    const table = await openTable({ generation, seed: "new" });
    const gm = await table.join();
    const question = gm.locator("#fw-first-run");
    expect(await isAsked(table, gm)).toBe(true);
    expect(await findingsInBothThemes(gm, "#fw-first-run")).toEqual([]);
    await gm.evaluate(() => {
      globalThis.inputs = 0;
      for (const kind of ["pointerdown", "keydown"]) {
        addEventListener(kind, () => globalThis.inputs++, { capture: true });
      }
    });

    await question.getByRole("radio", { name: /Cinematic/ }).check();
    await question.getByRole("button", { name: "Start playing" }).click();
    await question.waitFor({ state: "detached" });
    await scriptDice(gm, [3, 3]);
    await dragToken(gm, "Dash Calloway", "Mercenary (1)");
    await cardIn(gm).getByRole("button", { name: "Apply" }).click();
    await expect
      .poll(async () => (await readToken(gm, "Mercenary (1)")).bar)
      .toEqual({ value: 2, max: 3 });
    expect(await gm.evaluate(() => globalThis.inputs)).toBe(4);

    expect(await gm.evaluate(() => CONFIG.time.roundTime)).toBe(10);
    expect(await offeredFirst(gm, "actors")).toBe("cinematic");
    expect(await offeredFirst(gm, "items")).toBe("cinematicWeapon");
    await table.reload(gm);
    expect(await isAsked(table, gm)).toBe(false);
    expect(await offeredFirst(gm, "actors")).toBe("cinematic");

    // Asked anew, it keeps the fight that is under way.
    await gm.evaluate(() => game.settings.set("flesh-wound", "ruleSet", "").then(() => {}));
    await table.reload(gm);
    await question.getByRole("radio", { name: /Cinematic/ }).check();
    await question.getByRole("button", { name: "Start playing" }).click();
    await question.waitFor({ state: "detached" });
    expect((await readToken(gm, "Mercenary (1)")).bar.value).toBe(2);
    await table.close();
  });
});

it("shows a new world's players the sample fight, unpaused, with heroes to drag", async () => {
  const table = await openTable({ generation: 14, seed: "new" });
  const [gm, player] = [await table.join(), await table.join("Player 1")];
  const seen = () => player.evaluate(() => [canvas.scene.tokens.size > 0, game.paused]);
  expect(await seen()).toEqual([false, true]);
  await gm.getByRole("radio", { name: /Cinematic/ }).check();
  await gm.getByRole("button", { name: "Start playing" }).click();
  await gm.locator("#fw-first-run").waitFor({ state: "detached" });
  await expect.poll(seen).toEqual([true, false]);
  await dragToken(player, "Dash Calloway", "Mercenary (1)");
  await cardIn(gm).waitFor();
  expect(await player.evaluate(() => game.actors.getName("Mercenary").isOwner)).toBe(false);
  await table.close();
});

it("leaves the players, and the pause, on a scene that has tokens", async () => {
  const table = await openTable({ seed: "new" });
  const gm = await table.join();
  await gm.evaluate(async () => {
    await canvas.scene.createEmbeddedDocuments("Token", [{ name: "Innkeeper" }]);
  });
  await gm.getByRole("button", { name: "Start playing" }).click();
  await gm.locator("#fw-first-run").waitFor({ state: "detached" });
  const now = await gm.evaluate(() => [game.scenes.active.name, canvas.scene.active, game.paused]);
  expect(now).toEqual(["Welcome", false, true]);
  await table.close();
});

it("asks only the GM, and closing takes what was picked", async () => {
  const table = await openTable({ seed: "empty" });
  expect(await isAsked(table, await table.join("Player 1"))).toBe(false);
  const gm = await table.join();
  await gm.getByRole("radio", { name: /Cinematic/ }).check();
  await gm.locator('#fw-first-run [data-action="close"]').click();
  await expect.poll(() => settingOf(gm, "ruleSet")).toBe("cinematic");
  await table.reload(gm);
  expect(await isAsked(table, gm)).toBe(false);
  expect(await gm.evaluate(() => game.scenes.size)).toBe(0);
  await table.close();
});

it("imports nothing if the sample fight is declined", async () => {
  const table = await openTable({ seed: "empty" });
  const gm = await table.join();
  await gm.getByRole("radio", { name: /Boxes/ }).check();
  await gm.getByRole("checkbox", { name: /sample fight/ }).uncheck();
  await gm.getByRole("button", { name: "Start playing" }).click();
  await gm.locator("#fw-first-run").waitFor({ state: "detached" });
  expect(await settingOf(gm, "ruleSet")).toBe("boxes");
  expect(await gm.evaluate(() => game.scenes.size + game.actors.size)).toBe(0);
  await table.close();
});

it("gives a map to a level that lost its own, and to no other", async () => {
  const [bare, painted] = [null, "own.webp"].map((src) => ({
    background: { src },
    update: vi.fn(),
  }));
  for (const scene of [{}, { levels: [bare] }, { levels: [painted] }]) {
    await restoreBackground(scene, "map.svg");
  }
  expect(bare.update).toHaveBeenCalledExactlyOnceWith({ background: { src: "map.svg" } });
  expect(painted.update).not.toHaveBeenCalled();
});
