import { expect, onTestFinished, test } from "vitest";
import { expectNotice, expectText, posted, press } from "../clock/support.js";
import { chancesIn } from "../map/support.js";
import { cardIn, scriptDice } from "../support/fight.js";
import { drawn } from "../support/measure.js";
import { dragToken, openSheet } from "../support/screen.js";
import { pair } from "./pair.js";
import { api, button, eventually, hitDice, hp, JON, MARA, PISTOL } from "./party.js";
import { postAttack, postDamage, RAIDER, VEST } from "./party.js";

const at = pair();

async function ask(page, target = "Raider") {
  await dragToken(page, "Mara", target, { shift: true });
  const dialog = page.locator(".fw-dialog");
  await dialog.getByText("Use real dice").click();
  return {
    dialog,
    type: (label, value) => dialog.getByLabel(label).fill(String(value)),
    submit: () => dialog.locator("[type=submit]").click(),
  };
}

async function overrule(card, label, value) {
  const field = cardIn(at.gm, card).locator(".fw-overrides").getByLabel(label);
  if (!(await field.count())) await button(at.gm, card, "Overrule").click();
  await field.fill(value);
  await field.press("Tab");
}

/** Posts an action as its button would. */
async function fromSheet(name, action) {
  const sheet = await openSheet(at.gm, name);
  return posted(at.gm, () => press(sheet, action));
}

test("S55 gritty: the dialog says what to roll, refuses what can't be, and rolls the rest", async () => {
  const gun = { ...PISTOL, system: { ...PISTOL.system, damage: "1d8 + 1" } };
  await at.stage([{ ...MARA, items: [gun, MARA.items[1]] }, RAIDER]);
  const { dialog, type, submit } = await ask(at.p1);
  await expectText(dialog, "Success Die 1d10", "Skill Dice 4d10", "Damage 1d8 + 1");
  await type("Skill Dice", "11");
  await expectText(dialog, "11 is too large for “Skill Dice 4d10”");
  await type("Skill Dice", "9 9 9 9 9 9 9 9");
  await submit();
  await expectNotice(at.p1, "Skill Dice: 8 were typed, for a pool of 4.");
  await type("Skill Dice", "9,");
  await type("Damage", 99);
  await submit();
  await expectNotice(at.p1, "Damage: 1d8 + 1 can't come to 99.");
  await type("Damage", 9);
  await scriptDice(at.p1, [1, 2, 3, 10]);
  const card = await posted(at.gm, submit);
  await expectText(card, "Typed in from real dice: 1 of the Skill Dice, Damage", "1 Trigger");
  expect(await card.locator(".fw-check").first().locator(".fw-die").count()).toBe(5);
  expect(await card.locator(".fw-warning").count()).toBe(0);
  await expectText(card, "HP 20 → 10");
});

test("S55 boxes and cinematic: the same", async () => {
  const cast = (type, system) => [
    { name: "Mara", type, owners: ["Player 1"], system, at: [2, 3] },
    { name: "Raider", type, at: [3, 3] },
  ];
  await at.stage(cast("boxes", { age: 16 }));
  const boxes = await ask(at.p1);
  await expectText(boxes.dialog, "Attack dice 1d8 - 1d8", "Damage dice 1d4 - 1d4");
  await boxes.type("Damage dice", 9);
  await boxes.submit();
  await expectNotice(at.p1, "1d4 - 1d4 can't come to 9");
  await boxes.type("Damage dice", -3);
  await expectText(await posted(at.gm, boxes.submit), "Typed in from real dice: Damage dice");

  await at.stage(cast("cinematic"));
  const { dialog, type, submit } = await ask(at.p1);
  await type("Attack dice 1d6x - 1d6x", 17);
  await dialog.getByLabel("Both began with a 6").check();
  await expectText(
    await posted(at.gm, submit),
    "real dice: Attack dice",
    "both dice began with a 6",
  );
});

test("S55 the API takes dice as given, and the card warns whoever may know the attacker", async () => {
  const { Mara, Raider } = await at.stage([MARA, { ...RAIDER, items: MARA.items }]);
  const dice = { successDie: 10, skillDice: [2], damage: 12 };
  const [{ card, damage }] = await api(at.gm, "attack", Raider, Mara, dice);
  expect(damage).toBe(12);
  await expectText(cardIn(at.gm, card), "1 was typed, for a pool of 4", "1d10 can't come to 12");
  await expectText(cardIn(at.p1, card), "Typed in from real dice");
  expect(await cardIn(at.p1, card).innerText()).not.toMatch(/pool of|can't come/);
});

test("S56 ×2 doubles a typed amount, and a typed amount puts ×2 out", async () => {
  const { Jon } = await at.stage([JON]);
  const card = await postDamage(at.gm, Jon, 5);
  const lit = () => button(at.gm, card, "×2 damage").getAttribute("aria-pressed");
  await button(at.gm, card, "×2 damage").click();
  await eventually(lit).toBe("true");
  await overrule(card, "Set the damage to", "100000");
  await expectNotice(at.gm, "too large for “Set the damage to”");
  await overrule(card, "Set the damage to", "3");
  await expectText(cardIn(at.gm, card), "GM: set to 3", "20 → 17");
  expect(await lit()).toBe("false");
  await button(at.gm, card, "×2 damage").click();
  await expectText(cardIn(at.gm, card), "GM: set to 6", "20 → 14");
  expect(await lit()).toBe("false");
  await overrule(card, "Set the damage to", "");
  await expectText(cardIn(at.gm, card), "20 → 15");
});

test("S56 a pending stabilizing roll follows the house rule and Body", async () => {
  const state = { hits: 0, wounds: 1, conditions: { bleeding: true } };
  const { Rex } = await at.stage([{ name: "Rex", type: "cinematic", system: { state } }]);
  await scriptDice(at.gm, [5, 1]);
  const card = await fromSheet("Rex", "Roll to stabilize");
  await expectText(card, "9 falls short of 15");
  await at.set("bleedDifficulty", 8);
  await at.gm.evaluate(
    (uuid) => fromUuidSync(uuid).update({ "system.attributes.body": 6 }).then(Boolean),
    Rex,
  );
  await expectText(card, "Body 6 and dice: 10 reaches 8");
  expect(await card.innerText()).not.toMatch(/15|\+5/);
});

test("S56 a pending fall follows the house rule", async () => {
  await at.stage([{ name: "Ann", type: "boxes", token: { elevation: 4 } }]);
  await scriptDice(at.gm, [4, 4, 3, 1, 1, 3]);
  await press(await openSheet(at.gm, "Ann"), "Fall");
  const card = await posted(at.gm, () => at.gm.locator(".fw-dialog [type=submit]").click());
  await expectText(card, "Reflex save halves it");
  await at.set("reflexDifficulty", 9);
  await eventually(() => card.innerText()).not.toContain("halves it");
  expect(await card.innerText()).not.toContain("against");
});

test("S56 an entry put back from the history shows no override that it lacks", async () => {
  const { Jon } = await at.stage([{ ...JON, items: [VEST] }]);
  const card = await postDamage(at.gm, Jon, 6);
  await api(at.gm, "apply", card);
  await api(at.gm, "undo", card);
  await button(at.gm, card, "Overrule").click();
  await cardIn(at.gm, card).getByLabel("Ignore armor").check();
  await expectText(cardIn(at.gm, card), "GM: Ignore armor, yes");
  await redoInHistory("Jon");
  await expectText(cardIn(at.gm, card), "Applied", "20 → 18");
  expect(await cardIn(at.gm, card).innerText()).not.toContain("GM:");
});

test("a player's ignoreArmor isn't credited to the GM", async () => {
  const { Mara } = await at.stage([{ ...MARA, items: [VEST] }]);
  const card = cardIn(at.p1, await postDamage(at.p1, Mara, 6, { ignoreArmor: true }));
  await expectText(card, "Armor ignored", "20 → 14");
  expect(await card.innerText()).not.toContain("GM:");
});

test("S57 on auto, a warning waits for the GM, and a choice made lets the hit land", async () => {
  await at.set("playerHits", "auto");
  onTestFinished(() => at.set("playerHits", "gm"));
  const stuck = { ...MARA, name: "Stuck", system: { state: { conditions: { immobile: true } } } };
  const out = {
    name: "Out",
    type: "cinematic",
    owners: ["Player 1"],
    system: { state: { hits: 0 } },
  };
  const thug = { name: "Thug", type: "cinematic", at: [9, 3] };
  const strong = { ...MARA, system: { attributes: { str: 4 } } };
  const who = await at.stage([strong, RAIDER, stuck, out, thug]);
  const warned = [
    await postAttack(at.p1, who.Mara, who.Raider, [10, 1], { weapon: null }),
    await postAttack(at.p1, who.Stuck, who.Raider, hitDice(0, 3)),
    await postAttack(at.p1, who.Out, who.Thug, [5, 1]),
  ];
  await at.table.drain();
  for (const card of warned) {
    await expectText(cardIn(at.p1, card), "HIT", "Waiting for the GM");
    expect(await api(at.p1, "apply", card)).toEqual({ refused: expect.stringContaining("The GM") });
  }
  await postAttack(at.p1, who.Mara, who.Raider, [], { successDie: 10, skillDice: [1], damage: 19 });
  const [plus, arm] = [
    await postAttack(at.p1, who.Mara, who.Raider, hitDice(2, 3)),
    await postAttack(at.p1, who.Mara, who.Raider, hitDice(2, 1)),
  ];
  await button(at.p1, arm, "Arm").click();
  await button(at.p1, arm, "Left").waitFor();
  await at.table.drain();
  expect(await hp(at.gm, who.Raider)).toBe(20);
  await button(at.p1, plus, "+2").click();
  await eventually(() => hp(at.gm, who.Raider)).toBe(15);
  await button(at.p1, arm, "Left").click();
  await eventually(() => hp(at.gm, who.Raider)).toBe(14);
  await button(at.gm, warned[1], "Apply").click();
  await eventually(() => hp(at.gm, who.Raider)).toBe(11);
});

async function redoInHistory(name) {
  const sheet = await openSheet(at.gm, name);
  await sheet.locator('[data-tab="history"]').first().click();
  await sheet.getByRole("button", { name: /Apply again/ }).click();
}

test("S58 a hit that has moved to another target can't be put back from the history", async () => {
  const { Mara, Jon, Raider } = await at.stage([MARA, JON, RAIDER]);
  const card = await postAttack(at.gm, Mara, Jon, hitDice(0, 5), { apply: true });
  await api(at.gm, "undo", card);
  await button(at.gm, card, "Overrule").click();
  await button(at.gm, card, "Another target").click();
  await at.gm.locator(".fw-dialog select").selectOption({ label: "Raider" });
  await at.gm.locator(".fw-dialog [type=submit]").first().click();
  await button(at.gm, card, "Apply").click();
  await eventually(() => hp(at.gm, Raider)).toBe(15);
  await redoInHistory("Jon");
  await expectNotice(at.gm, "moved to another target, so it can't be applied to Jon again");
  expect(await hp(at.gm, Jon)).toBe(20);
});

test("the odds don't offer to take out someone who is down", async () => {
  await at.stage([
    { name: "Mara", type: "cinematic", owners: ["Player 1"] },
    { name: "Raider", type: "cinematic", system: { state: { conditions: { unconscious: true } } } },
  ]);
  const { dialog } = await ask(at.gm);
  await expectText(dialog, "Already out of the fight");
  expect(Object.keys(await chancesIn(dialog))).toEqual(["hit", "wound"]);
});

test("a distance over 9,999 m is shown as it is", async () => {
  const scene = { grid: { distance: 6, units: "km" } };
  const ann = { name: "Mara", type: "boxes", owners: ["Player 1"] };
  const { Mara, Raider } = await at.stage([ann, { name: "Raider", type: "boxes" }], { scene });
  const card = await postAttack(at.gm, Mara, Raider, []);
  await expectText(cardIn(at.gm, card), "12 km away");
  await button(at.gm, card, "Overrule").click();
  expect(await cardIn(at.gm, card).getByLabel("Distance (km)").inputValue()).toBe("12");
});

test("the attack's button is in sight with six targets at 1366×680", async () => {
  await at.stage([MARA, { ...RAIDER, at: [4, 1], copies: 6 }]);
  await at.gm.evaluate(() => {
    for (const token of canvas.tokens.placeables) token.setTarget(true, { releaseOthers: false });
  });
  await at.gm.setViewportSize({ width: 1366, height: 680 });
  // The map is fitted to its new size in the next frame.
  await drawn([at.gm]);
  const { dialog } = await ask(at.gm, "Raider 3");
  expect(await dialog.locator(".fw-odds").count()).toBe(6);
  const inSight = await dialog.locator("[type=submit]").evaluate((submit) => {
    const { x, bottom, width } = submit.getBoundingClientRect();
    return submit.contains(document.elementFromPoint(x + width / 2, bottom - 2));
  });
  expect(inSight).toBe(true);
});
