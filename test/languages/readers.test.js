import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { cardIn, notices, openWorld, stage } from "../support/fight.js";
import { closeWindows, openTab } from "../support/screen.js";
import { openTable, untilReady } from "../support/table.js";
import { endFight, playFoes, postCards, SCENES, startFight } from "./support.js";

/** Marks each of a tab's texts, so that it shows wherever it ends up. */
function markWords(page) {
  return page.evaluate(() => {
    const mark = (group) => {
      for (const [key, value] of Object.entries(group)) {
        if (typeof value === "object") mark(value);
        else if (/\p{L}/u.test(value.replace(/{\w+}/g, ""))) group[key] = `§${value}`;
      }
    };
    mark(game.i18n.translations.FW);
  });
}

const logOf = (page) => page.locator("#chat .chat-message").allTextContents();
const senders = (page) => page.locator("#chat .message-sender").allTextContents();

describe("what a German GM posts and applies", () => {
  let table, gm, second, player;

  beforeAll(async () => {
    table = await openTable();
    gm = await table.join("Gamemaster", { lang: "de" });
    second = await table.join("Second GM");
    player = await table.join("Player 1", { lang: "pl" });
    await markWords(gm);
  });

  afterAll(() => table.close());

  async function historyOf(page, name) {
    await page.evaluate((who) => void game.actors.getName(who).sheet.render(true), name);
    const history = await page.locator(".fw-history").textContent();
    await closeWindows(page);
    return history;
  }

  test.each(Object.entries(SCENES))("in %s is read by each in their own", async (_, scene) => {
    await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
    const names = await startFight(gm, scene);
    await gm.evaluate(async ({ foe }) => {
      await canvas.scene.tokens.getName(foe).update({ displayName: 0 });
    }, names);
    await playFoes(gm);
    await postCards(gm, names);
    await gm.evaluate(async ({ hero, foe }) => {
      const [from, to] = [hero, foe].map((name) => canvas.scene.tokens.getName(name));
      await game.system.api.attack(from, to, { weapon: null });
    }, names);
    await endFight(gm);
    await table.drain();

    const kinds = await gm.evaluate(() => game.messages.map(({ type }) => type));
    expect(new Set(kinds)).toEqual(new Set(["base", "card", "volley", "report"]));
    for (const reader of [second, player]) {
      await expect.poll(async () => (await logOf(reader)).length).toBeGreaterThan(12);
      expect((await logOf(reader)).filter((card) => card.includes("§"))).toEqual([]);
    }
    expect((await logOf(gm)).filter((card) => !card.includes("§"))).toEqual([]);
    expect(await senders(gm)).toEqual(expect.arrayContaining(["§Jemand", "§Nach dem Kampf"]));
    expect(await senders(second)).toEqual(expect.arrayContaining(["Someone", "The aftermath"]));
    expect(await senders(player)).toContain("Ktoś");
    expect(await historyOf(gm, names.hero)).toContain("§Jemand · §Fäuste");
    const history = await historyOf(second, names.hero);
    expect(history).toContain("Someone · Fists");
    expect(history).not.toContain("§");
  });

  test("as time passes, or is set back, is too", async () => {
    await gm.evaluate(async () => {
      const mara = game.actors.getName("Mara");
      await game.system.api.heal(mara, 99, { apply: true });
      await game.system.api.damage(mara, 2, { ignoreArmor: true, apply: true });
      await mara.toggleStatusEffect("bleeding", { active: true });
    });
    await table.drain();
    const newest = (page) => expect.poll(async () => (await logOf(page)).at(-1));
    await gm.evaluate(() => game.time.advance(1200).then(() => {}));
    await newest(gm).toContain("Zeit vergeht");
    await newest(second).toMatch(/^[^§]*Time passes[^§]*$/);
    await gm.evaluate(() => game.time.advance(-7200).then(() => {}));
    await newest(gm).toMatch(/Der Kalender wurde um 2\sStd\. zurückgestellt/);
    await newest(second).toContain("The calendar was set back 2 hr.");
  });

  test("and so is the offer of the fight rules", async () => {
    await gm.evaluate(async () => {
      const content = `<p>${game.i18n.localize("FW.fightOffer.news")}</p>`;
      await ChatMessage.create({ _id: "fwFightRulesAsk0", content }, { keepId: true });
    });
    await expect.poll(async () => (await logOf(second)).at(-1)).toContain("can now run a whole");
  });

  test("and a refusal that the GM's tab sends back", async () => {
    const refusal = await second.evaluate(async () => {
      const mara = game.actors.getName("Mara");
      const event = { type: "care", hp: 1, pay: "c" };
      const [{ card }] = await game.system.api.heal(mara, 1);
      await mara.update({ "system.state.purse.c": 0 });
      await game.messages.get(card).update({ system: { action: "care", event } });
      return game.system.api.apply(card).catch(({ message }) => message);
    });
    expect(refusal).toMatch(/^It costs [^§]*$/);
  });
});

describe("a user who picks German in Game Settings", () => {
  let table, gm;
  const cast = [
    { name: "Pip", type: "boxes", owners: ["Player 1"] },
    { name: "Thug", type: "boxes" },
  ];
  const stageIn = (units) => stage(gm, cast, { scene: { grid: { distance: 5, units } } });

  beforeAll(async () => {
    ({ table, gm } = await openWorld());
    await gm.route("**/lang/de.json", async (route) => {
      const json = await (await route.fetch()).json();
      delete json.FW.card.overrides;
      await route.fulfill({ json });
    });
    await (await openTab(gm, "settings")).getByRole("button", { name: "Game Settings" }).click();
    await gm.getByLabel("Language").selectOption("Deutsch");
    await Promise.all([gm.waitForEvent("load"), gm.getByText("Save Changes").click()]);
    await untilReady(gm);
  });

  afterAll(() => table.close());

  test.each([
    ["Fuß", 3.048],
    ["mètres", 10],
  ])("has two spaces of 5 %s measured as %d m", async (units, metres) => {
    const { Pip, Thug } = await stageIn(units);
    const distance = await gm.evaluate(
      async ([from, to]) => {
        await game.system.api.attack(from, to);
        return game.messages.contents.at(-1).system.targets[0].situation.distance;
      },
      [Pip, Thug],
    );
    expect([distance, await notices(gm)]).toEqual([metres, []]);
  });

  test("has a scene in `pies` measured in feet, and types a distance with a comma", async () => {
    const { Pip, Thug } = await stageIn("pies");
    await gm.evaluate(
      ([from, to]) => game.system.api.attack(from, to, { difficulty: -20 }).then(() => {}),
      [Pip, Thug],
    );
    const stored = () =>
      expect.poll(() =>
        gm.evaluate(() => {
          const [{ choices, situation }] = game.messages.contents.at(-1).system.targets;
          return choices.distance ?? choices.situation?.distance ?? situation.distance;
        }),
      );
    await stored().toBe(3.048);
    // English stands in for the key that was taken out.
    await cardIn(gm).getByRole("button", { name: "Overrule" }).click();
    const distance = cardIn(gm).getByLabel("Entfernung (pies)");
    await distance.clear();
    await distance.pressSequentially("2,50");
    await distance.press("Enter");
    await stored().toBe(0.762);
    await expect.poll(() => cardIn(gm).innerText()).toContain("2,5 pies");
    expect(await notices(gm)).toEqual([]);
  });

  test("types a comma in a dialog and on a sheet", async () => {
    const { Pip } = await stageIn("m");
    await gm.evaluate((uuid) => void fromUuidSync(uuid).sheet.render(true), Pip);
    await gm.getByRole("button", { name: "Sturz" }).click();
    const height = gm.getByLabel("Höhe in Metern");
    await height.fill("hoch");
    await height.press("Enter");
    await expect.poll(() => notices(gm)).toEqual(["„Höhe in Metern“ braucht eine Zahl."]);
    await height.fill("7,5");
    await height.press("Enter");
    await expect.poll(() => cardIn(gm).innerText()).toContain("7,5\u00a0m");
    await closeWindows(gm);

    await gm.evaluate(async () => {
      ui.notifications.clear();
      const pike = await Item.create({ name: "Pike", type: "boxesWeapon", system: { range: 1.5 } });
      await pike.sheet.render(true);
    });
    const range = gm.getByRole("textbox", { name: "Reichweite" });
    expect(await range.inputValue()).toBe("1,5");
    await range.fill("2,25");
    await range.press("Enter");
    await expect.poll(() => gm.evaluate(() => game.items.getName("Pike").system.range)).toBe(2.25);
    await closeWindows(gm);
  });

  test("is told once of a unit that is unknown, and a player never", async () => {
    const player = await table.join("Player 1");
    await stageIn("Klafter");
    await expect.poll(() => notices(gm)).toEqual([expect.stringContaining("misst in „Klafter“")]);
    await table.reload(gm);
    await stageIn("Klafter");
    await table.drain();
    expect([await notices(gm), await notices(player)]).toEqual([[], []]);
    await gm.evaluate(() => canvas.scene.update({ "grid.units": "Ellen" }).then(() => {}));
    await expect.poll(() => notices(gm)).toEqual([expect.stringContaining("„Ellen“")]);
  });
});
