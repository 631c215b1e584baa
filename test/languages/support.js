import { viewScene } from "../support/screen.js";

/** The sample fights, by rule set. */
export const SCENES = { gritty: "Loading Dock", cinematic: "Sun Temple", boxes: "Toll Bridge" };

/** One of the system's texts, in a tab's language. */
function words(page, key) {
  return page.evaluate((name) => game.i18n.localize(`FW.${name}`), key);
}

async function stripButton(page, key) {
  return page.locator("#fw-strip").getByRole("button", { name: await words(page, key) });
}

/** Starts a sample fight, which posts its initiative. Gives the names of a hero and a foe. */
export async function startFight(gm, scene) {
  await viewScene(gm, scene);
  await gm.evaluate(() => canvas.scene.activate().then(() => {}));
  await (await stripButton(gm, "turns.start.label")).click();
  await gm.waitForFunction(() => game.combat?.started && game.combat.scene === canvas.scene);
  return gm.evaluate(() => {
    const named = (linked) => canvas.scene.tokens.find((one) => one.actorLink === linked).name;
    return { hero: named(true), foe: named(false) };
  });
}

/** Posts a card of each kind that the API can, some applied and some waiting. */
export function postCards(gm, names) {
  return gm.evaluate(async ({ hero: heroName, foe: foeName }) => {
    const { api } = game.system;
    const [hero, foe] = [heroName, foeName].map((name) => canvas.scene.tokens.getName(name));
    const real = hero.actor.type === "gritty" ? { successDie: 10, damage: 5 } : { dice: 5 };
    const hit = { ...real, modifier: 3 };
    const skill = hero.actor.items.find(({ type }) => type.endsWith("Skill"));
    await api.act(hero, "cover", { cover: "light" });
    await api.act(hero, "run");
    await api.rollSkill(hero, skill);
    await api.attack(foe, hero, { ...hit, weapon: null, apply: true });
    await api.damage(hero, hero.actor.type === "gritty" ? 12 : 9, { apply: true });
    await api.heal(hero, 1, { apply: true });
    const other = canvas.scene.tokens.contents.findLast(({ actorLink }) => !actorLink);
    await api.attack(hero, other, { ...hit, apply: true });
    await api.attack(hero, foe, { modifier: -20 });
    await api.attack(foe, hero, hit);
    await api.areaDamage(foe.object.center, "1d6", { radius: 4 });
    await api.attack(hero, foe, { ...hit, distance: 1.5 });
  }, names);
}

/** Plays the NPCs' proposed turn, once it has come. That posts several cards as one. */
export async function playFoes(gm, beforePlay) {
  await gm.evaluate(async () => {
    const { turns } = game.combat;
    const isFoe = (one) => one?.actor.system.npc && !one.actor.system.isOut;
    const pair = turns.findIndex((one, at) => isFoe(one) && isFoe(turns[at + 1]));
    await game.combat.update({ turn: pair < 0 ? turns.findIndex(isFoe) : pair });
  });
  const before = await gm.evaluate(() => game.messages.size);
  const play = gm.locator("#fw-strip [data-button=playFoes]");
  await play.waitFor();
  await beforePlay?.();
  await play.click();
  await gm.waitForFunction((size) => game.messages.size > size, before);
}

/** Ends the fight, which posts its report. */
export async function endFight(gm) {
  const id = await gm.evaluate(async () => (await game.combat.delete()).id);
  await gm.waitForFunction((report) => game.messages.has(report), id);
}
