import { afterEach, expect, test } from "vitest";
import {
  answer,
  apply,
  expectText,
  lineOf,
  openBoard,
  posted,
  press,
  recover,
} from "../clock/support.js";
import { scriptDice } from "../support/fight.js";
import { openSheet } from "../support/screen.js";
import {
  attack,
  close,
  endCombat,
  equip,
  expectToken,
  makeCharacter,
  makeItem,
  placeAbove,
  rollInitiative,
  rollSkill,
  startWorld,
} from "./support.js";

let table, gm;
afterEach(() => table.close());

test("a gritty evening, as Foundry 13", async () => {
  ({ table, gm } = await startWorld("Gritty", 13));
  let sheet = await makeCharacter(gm, "Nell", { STR: 3, DEX: 3, "Maximum HP": 20 });
  await equip(sheet, "Gritty Gear", ["Machete", "Stab vest", "Melee"]);
  await makeItem(sheet, "New skill", { Name: "Arm wrestling", Rank: 2 });
  await expectText(
    await rollSkill(sheet, "Arm wrestling", [8, 9, 7, 1]),
    "Arm wrestling",
    "Success",
  );
  await close(sheet);

  await placeAbove(gm, "Nell", "Raider (1)");
  await rollInitiative(gm, { Nell: [[7], 12], "Raider (1)": [[2], 5] });
  const blow = await attack(gm, "Nell", "Raider (1)", [9, 1, 1, 6]);
  await expectText(blow, "Machete", "HP 17 → 12");
  await apply(blow);
  await expectToken(gm, "Raider (1)", 12);

  // 8 + 1 and 4 for the Triggers, less the vest's 2, is over half of her 20 HP.
  const reply = await attack(gm, "Raider (1)", "Nell", [9, 9, 9, 9, 8]);
  await expectText(reply, "HP 20 → 9", "Torso wound", "Stab vest Resistance 8 → 7");
  await apply(reply);
  await expectToken(gm, "Nell", 9, ["bleeding"]);
  await endCombat(gm);

  const board = await openBoard(gm);
  await expectText(lineOf(gm, "Nell"), "Dead in 3 hr");
  await expectText(await posted(gm, () => press(board, "1 hour")), "HP 9 → 6");
  await scriptDice(gm, [9, 9, 9, 9, 9]);
  const care = await recover(gm, "Nell", "Medical care", {});
  await expectText(care, "by Suture", "− Bleeding");
  // A label stays on one line beside its checkbox.
  expect((await care.getByText("Heal: Torso wound").boundingBox()).height).toBeLessThan(30);
  await apply(care);
  await apply(await recover(gm, "Nell", "Downtime"));
  // Her vest is still to be mended.
  await expectText(lineOf(gm, "Nell"), "Stab vest");
  await close(board);
  await expectToken(gm, "Nell", 20);
  sheet = await openSheet(gm, "Nell");
  await press(sheet, "History");
  await expectText(
    sheet.locator(".fw-history"),
    "Downtime",
    "Medical care",
    "1 hr passed",
    "Machete",
  );
});

test("a cinematic evening, as Foundry 14", async () => {
  ({ table, gm } = await startWorld("Cinematic", 14));
  let sheet = await makeCharacter(gm, "Jade", { Body: 6, Reflexes: 7 });
  await equip(sheet, "Cinematic Gear", ["Sabre", "Flying jacket", "Melee"]);
  await makeItem(sheet, "New skill", { Name: "Tango", Skill: 12 });
  await expectText(
    await rollSkill(sheet, "Tango", [5, 2], { Difficulty: 15 }),
    "Success against 15",
  );
  await close(sheet);

  await placeAbove(gm, "Jade", "Mercenary (1)");
  await rollInitiative(gm, { Jade: [[4], 11], "Mercenary (1)": [[2], 7] });
  const blow = await attack(gm, "Jade", "Mercenary (1)", [3, 2]);
  await expectText(blow, "Sabre", "Hits 3 → 2");
  await apply(blow);
  await expectToken(gm, "Mercenary (1)", 2);

  const reply = await attack(gm, "Mercenary (1)", "Jade", [5, 1]);
  await expectText(reply, "Hits 5 → 4", "Wounds 0 → 1");
  await apply(reply);
  await expectToken(gm, "Jade", 4);

  // The end of the fight gives back the hit, but the wound takes recuperation.
  await endCombat(gm);
  await expectToken(gm, "Jade", 5);
  sheet = await openSheet(gm, "Jade");
  const rest = await posted(gm, () => press(sheet, "Recuperate"));
  await expectText(rest, "Wounds 1 → 0");
  await apply(rest);
  await sheet.getByRole("button", { name: "Wound 1", pressed: false }).waitFor();
});

test("a boxes evening, as Foundry 14", async () => {
  ({ table, gm } = await startWorld("Boxes", 14));
  let sheet = await makeCharacter(gm, "Osk", { Strength: 3, Agility: 3 });
  await equip(sheet, "Boxes Gear", ["Leather coat", "Blades"]);
  await makeItem(sheet, "New weapon", { Name: "Oar", Damage: 2 });
  await expectText(
    await rollSkill(sheet, "Blades", [5, 2], { Difficulty: 8 }),
    "Failure against 8",
  );
  await close(sheet);

  await placeAbove(gm, "Osk", "Bandit (1)");
  await rollInitiative(gm, { Osk: [[5, 1], 7], "Bandit (1)": [[2, 2], 2] });
  const blow = await attack(gm, "Osk", "Bandit (1)", [4, 2, 2, 2, 1, 1, 1, 1]);
  await expectText(blow, "Oar", "Slashes 0 → 5");
  await apply(blow);
  await expectToken(gm, "Bandit (1)", 5);

  const reply = await attack(gm, "Bandit (1)", "Osk", [5, 1, 4, 1, 1, 1, 1, 1]);
  await expectText(reply, "Cudgel", "Slashes 0 → 5");
  await apply(reply);
  await expectToken(gm, "Osk", 5);
  await endCombat(gm);

  sheet = await openSheet(gm, "Osk");
  await press(sheet, "Heal");
  await apply(await posted(gm, () => answer(gm)));
  await sheet.getByRole("button", { name: "Box 1: empty", exact: true }).waitFor();
  await close(sheet);
  await expectToken(gm, "Osk", 10);
});
