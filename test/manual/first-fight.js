import { playArrows } from "../foes/support.js";
import { cardIn, scriptDice } from "../support/fight.js";
import { dragToken } from "../support/screen.js";

/** The path of docs/first-fight.md, click for click. Its test and its pictures both take it. */

export const NEW_WORLD = { seed: "new", fullCards: false };

/** Mara's Success Die, Skill Dice and damage: a hit that wounds. */
export const MARAS_HIT = [9, 7, 6, 5, 2, 7];

const button = (within, name) =>
  within.getByRole("button", { name, exact: typeof name === "string" });

/** The name of the nearest hostile token that is still in the fight. */
export function nearestFoe(page, hero) {
  return page.evaluate((name) => {
    const { tokens } = canvas.scene;
    const from = tokens.getName(name)._source;
    const far = ({ _source: { x, y } }) => Math.hypot(x - from.x, y - from.y);
    return tokens
      .filter((one) => one.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE)
      .filter((one) => !one.combatant?.isDefeated)
      .sort((a, b) => far(a) - far(b))[0].name;
  }, hero);
}

async function setUp(table, gm, reached) {
  const question = gm.locator("#fw-first-run");
  await question.waitFor();
  await reached("welcome", question);
  await button(question, "Start playing").click();
  await question.waitFor({ state: "detached" });
}

async function firstAttack(table, gm, reached) {
  await scriptDice(gm, MARAS_HIT);
  await dragToken(gm, "Mara", await nearestFoe(gm, "Mara"), {
    async beforeDrop() {
      await gm.locator(".fw-hint [data-chance]").first().waitFor();
      await reached("drag", gm);
    },
  });
  const card = cardIn(gm);
  await button(card, "Why").click();
  await card.locator(".fw-steps").waitFor();
  await reached("card", gm.locator("#chat .chat-message").last());
  await button(card, "Why").click();
  for (const [label, status] of [
    ["Apply", "applied"],
    ["Undo", "undone"],
  ]) {
    await button(card, label).click();
    await card.locator(`[data-status="${status}"]`).waitFor();
    await reached(status, card);
  }
}

function readTurn() {
  const { round, combatant } = game.combat;
  const { token, actor } = combatant;
  const magazine = actor.system.readyWeapon?.magazine;
  return {
    turn: `${round} ${combatant.id}`,
    hero: !actor.system.npc && token.name,
    isEmpty: !!magazine?.max && !magazine.value,
  };
}

async function heroesTurn(table, gm, { hero, isEmpty }) {
  const before = await gm.evaluate(() => game.messages.size);
  // The heroes' Success Dice are loaded, so that they win whoever the sample fight's foes are.
  await scriptDice(gm, isEmpty ? [] : [10]);
  if (isEmpty) await button(gm.locator("#fw-strip"), /Reload/).click();
  else await dragToken(gm, hero, await nearestFoe(gm, hero));
  await gm.waitForFunction(
    (size) => game.messages.size > size || document.querySelector(".fw-out-of-reach"),
    before,
  );
  if (await gm.locator(".fw-out-of-reach").isVisible()) await gm.keyboard.press("Enter");
  await gm.waitForFunction((size) => game.messages.size > size, before);
  await table.drain();
}

async function fight(table, gm, reached) {
  const strip = gm.locator("#fw-strip");
  await gm.evaluate(() => globalThis.table.seedDice(1));
  await button(strip, /^Start the fight/).click();
  await gm.waitForFunction(() => game.combat?.started);
  await table.drain();

  while (!(await button(strip, "End the fight").isVisible())) {
    const now = await gm.evaluate(readTurn);
    if (now.hero) {
      await heroesTurn(table, gm, now);
    } else {
      await gm.locator(".fw-arrow-head").first().waitFor();
      await reached("foes", gm);
      await playArrows(table, gm);
    }
    const { turn } = await gm.evaluate(readTurn);
    await gm.keyboard.press("n");
    await gm.waitForFunction(
      (last) => `${game.combat.round} ${game.combat.combatant.id}` !== last,
      turn,
    );
    await table.drain();
  }
  await button(strip, "End the fight").click();
  await button(gm, /Yes/).click();
}

async function aftermath(table, gm, reached) {
  const report = gm.locator("#chat .chat-message", { has: gm.locator(".fw-report") });
  await report.waitFor();
  await reached("report", report);
  await button(report, "Patch up and share out").click();
  const window = gm.locator(".fw-aftermath");
  await window.getByLabel("All their gear").selectOption("Share evenly");
  await window
    .getByLabel(/^Pay each hero/)
    .first()
    .fill("100");
  await gm.keyboard.press("Tab");
  await reached("aftermath", window);
  await button(window, "Confirm").click();
  await window.waitFor({ state: "detached" });
}

/** Plays it as the GM of a new world. `reached(moment, subject)` is awaited at each stop. */
export async function playFirstFight(table, gm, reached) {
  for (const part of [setUp, firstAttack, fight, aftermath]) await part(table, gm, reached);
}
