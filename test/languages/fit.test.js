import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { mergeLanguage } from "../../tools/build/language";
import { manifest } from "../../tools/build/manifest";
import { inProject } from "../../tools/build/paths";
import { openSimulation, untilState } from "../simulation/support.js";
import { closeWindows, openTab, viewScene } from "../support/screen.js";
import { openTable } from "../support/table.js";
import { misfits } from "./misfits.js";
import { endFight, playFoes, postCards, SCENES, startFight } from "./support.js";

/** No language is the longest everywhere, so each text is taken from the one in which it is. */
function longest(versions) {
  const texts = versions.flatMap((one) => (typeof one === "object" ? Object.values(one) : one));
  if (versions.some((one) => typeof one === "string" || typeof one.other === "string")) {
    return texts.reduce((a, b) => (b.length > a.length ? b : a));
  }
  const under = (key) => longest(versions.flatMap((one) => one[key] ?? []));
  return Object.fromEntries(Object.keys(versions[0]).map((key) => [key, under(key)]));
}

const STRIP = "#fw-strip .fw-strip-panel";

let table, gm;

beforeAll(async () => {
  table = await openTable({ context: { viewport: { width: 1366, height: 768 } } });
  gm = await table.join();
  const codes = manifest.languages.map(({ lang }) => lang);
  const json = longest(
    await Promise.all(codes.map((code) => mergeLanguage(inProject("lang", code)))),
  );
  await gm.route("**/lang/en.json", (route) => route.fulfill({ json }));
  await table.reload(gm);
});

afterAll(() => table.close());

async function expectFit(selector) {
  await table.drain();
  await gm.locator(selector).last().waitFor();
  await gm.evaluate(() => document.fonts.ready.then(() => {}));
  expect.soft(await misfits(gm.locator(selector)), selector).toEqual([]);
}

async function expectWindowFits(open, argument) {
  if (open) await gm.evaluate(open, argument);
  const shown = ".application.flesh-wound:has(> .window-header) .window-content";
  await expectFit(shown);
  for (const tab of (await gm.locator(`${shown} .fw-tab`).all()).slice(1)) {
    await tab.click();
    await expectFit(shown);
  }
  await closeWindows(gm);
}

function showCards(inFull) {
  return gm.evaluate(async (full) => {
    await game.settings.set("flesh-wound", "shortCards", !full);
    await game.settings.set("flesh-wound", "arithmetic", full);
  }, inFull);
}

test("the longest words fit the house rules", () =>
  expectWindowFits(() => {
    const { type: Menu } = game.settings.menus.get("flesh-wound.houseRules");
    void new Menu().render(true);
  }));

test("the longest words fit the simulation, one of its fights, and a foe's threat", async () => {
  const simulation = "#fw-simulation .window-content";
  await viewScene(gm, SCENES.gritty);
  await openSimulation(gm);
  await gm.locator("#fw-simulation-policy-hostile").selectOption("random");
  await gm.locator("#fw-simulation-wanted").fill("20");
  await gm.locator("#fw-simulation-balance").click();
  await gm.locator("#fw-simulation-found").waitFor({ timeout: 90_000 });
  await gm.locator("#fw-simulation-place").waitFor();
  await untilState(gm, "done");
  await expectFit(simulation);

  await gm.locator("#fw-simulation-watch").click();
  await gm.locator(".fw-story .fw-blow").first().waitFor();
  // A browser doesn't lay out a round that is out of sight.
  await gm.addStyleTag({ content: ".fw-story section { content-visibility: visible !important }" });
  await expectFit(".fw-story .window-content");
  await closeWindows(gm);

  await gm.locator("[data-tool=quickNpc]").click();
  await gm.locator(".fw-threat").first().waitFor();
  await expectWindowFits();
}, 240_000);

describe.each(Object.entries(SCENES))("in %s, the longest words fit", (ruleSet, scene) => {
  let names;

  test("the strip", async () => {
    await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
    names = await startFight(gm, scene);
    await playFoes(gm, () => expectFit(STRIP));
    await postCards(gm, names);
    await gm.evaluate(async (name) => {
      await game.combat.update({ turn: game.combat.turns.findIndex((one) => one.name === name) });
    }, names.hero);
    await gm.locator("#fw-strip [data-menu=more]").click();
    await expectFit(STRIP);
    await gm.locator("#fw-strip [data-menu=more]").click();
  });

  test("the sheets", async () => {
    for (const name of Object.values(names)) {
      await expectWindowFits(
        (who) => void canvas.scene.tokens.getName(who).actor.sheet.render(true),
        name,
      );
    }
    const types = Object.keys(manifest.documentTypes.Item);
    for (const type of types.filter((one) => one.startsWith(ruleSet))) {
      await expectWindowFits(
        async ([pack, kind]) => {
          const all = await game.packs.get(pack).getDocuments();
          const modes = (item) => item.system.modes?.length ?? 0;
          const [fullest] = all
            .filter((one) => one.type === kind)
            .sort((a, b) => modes(b) - modes(a));
          await (await Item.create(fullest.toObject())).sheet.render(true);
        },
        [`flesh-wound.${ruleSet}-items`, type],
      );
    }
  });

  test("the dialogs of a sheet's actions, and the GM's tools", async () => {
    const forms = {
      gritty: ["care", "drug", "give", "damage", "fall"],
      cinematic: ["damage", "fall"],
      boxes: ["heal", "damage", "fall"],
    };
    for (const id of forms[ruleSet]) {
      await gm.evaluate((who) => void game.actors.getName(who).sheet.render(true), names.hero);
      await gm.locator(".application .fw-tab").first().click();
      await gm.locator(`.application [id$="-action-${id}"]`).click();
      await gm.locator(".fw-dialog").waitFor();
      await expectFit(".fw-dialog .window-content");
      await closeWindows(gm);
    }
    for (const tool of ["areaDamage", "quickNpc"]) {
      await gm.locator(`[data-tool=${tool}]`).click();
      await expectWindowFits();
    }
  });

  test("the attack dialog, the board and the tracker", async () => {
    await expectWindowFits(({ hero, foe }) => {
      const [from, to] = [hero, foe].map((name) => canvas.scene.tokens.getName(name));
      to.object.setTarget(true);
      void game.system.api.use(from.actor.system.readyWeapon.parent.uuid, { ask: true });
    }, names);
    await gm.locator("[data-tool=casualties]").click();
    await expectWindowFits();
    await openTab(gm, "combat");
    await expectFit(".fw-tracker-bar");
    await gm.locator("[data-tracker=groupAlike]").click();
    await expectFit(".fw-mob");
    await gm.locator("[data-tracker=takeBack]").click();
    await expectWindowFits();
    await openTab(gm, "chat");
  });

  test("the cards", async () => {
    if (ruleSet === "gritty") await gm.locator(`#chat [data-value='"arm"']`).last().click();
    await endFight(gm);
    await gm.locator("#chat [data-step=open]").click();
    await expectWindowFits();
    for (const inFull of [false, true]) {
      await showCards(inFull);
      for (const message of await gm.locator("#chat .chat-message").all()) {
        await message.scrollIntoViewIfNeeded();
      }
      await expectFit("#chat .message-content");
    }
  });
});
