import { afterAll, beforeAll, expect, test } from "vitest";
import { openTable } from "../support/table.js";

let table, german, english;

beforeAll(async () => {
  table = await openTable();
  german = await table.join("Gamemaster", { lang: "de" });
  english = await table.join("Second GM");
});

afterAll(() => table.close());

/** Gives its id. */
async function create(page, name, type = "grittySkill") {
  const id = await page.evaluate(async (data) => (await Item.create(data)).id, { name, type });
  await table.drain();
  return id;
}

function keyOf(page, id, name) {
  return page.evaluate(
    async ([item, given]) => {
      if (given) await game.items.get(item).update({ name: given });
      return game.items.get(item).system.key;
    },
    [id, name],
  );
}

test.each([
  ["Raufen", "grittySkill", "brawl"],
  ["raufen", "boxesSkill", "brawl"],
  ["Akrobatik", "grittySkill", "acrobatics"],
  ["Medizin", "grittySkill", "medical"],
  ["Technik: Waffen", "grittySkill", "technical-weapons"],
  ["Medizin", "cinematicSkill", "medizin"],
  ["Schießen", "grittySkill", "schießen"],
])("a German's %s, a %s, has the key %s", async (name, type, key) => {
  expect(await keyOf(german, await create(german, name, type))).toBe(key);
  expect(await keyOf(german, await create(german, "Neue Fertigkeit", type), name)).toBe(key);
});

test("a new skill takes its key from the name that a user of another language gives it", async () => {
  const id = await create(german, "Neue Fertigkeit");
  const copy = await english.evaluate(
    async (item) => (await Item.create(game.items.get(item).toObject())).id,
    id,
  );
  expect(await keyOf(english, id, "Brawl")).toBe("brawl");
  expect(await keyOf(english, copy, "Pistol")).toBe("pistol");
});

test("a skill that format 1 left unnamed gets no key from a German GM's upgrade", async () => {
  const id = await create(english, "Cooking");
  await english.evaluate(async (item) => {
    const old = { name: "New skill", system: { key: "", format: 1 } };
    await game.items.get(item).update(old);
  }, id);
  await table.drain();
  await table.reload(german);
  const format = () => german.evaluate((item) => game.items.get(item).system.format, id);
  await expect.poll(format).toBe(2);
  expect(await keyOf(german, id)).toBe("");
  expect(await keyOf(german, id, "Kochen")).toBe("kochen");
});

test("fists are rolled with a skill that was made as Raufen, whoever attacks", async () => {
  const uuid = await german.evaluate(async () => {
    const actor = await Actor.create({ name: "Uwe", type: "gritty" });
    const skill = { name: "Raufen", type: "grittySkill", system: { rank: 3 } };
    await actor.createEmbeddedDocuments("Item", [skill]);
    return actor.uuid;
  });
  await table.drain();
  await english.evaluate(async (from) => {
    await game.system.api.attack(from, game.actors.getName("Mara"), { weapon: null });
  }, uuid);
  const card = english.locator("#chat .chat-message").last();
  await expect.poll(() => card.innerText()).toMatch(/Raufen against.*rank \+3/s);
});
