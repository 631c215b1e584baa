import { beforeAll, expect, test } from "vitest";
import { cardIn, openWorld, scriptDice } from "../support/fight.js";
import { selectToken } from "../support/screen.js";
import {
  answer,
  apply,
  expectInvalid,
  expectNotice,
  expectState,
  expectText,
  hero,
  lineOf,
  messageCount,
  npc,
  openBoard,
  posted,
  press,
  recover,
  restage,
} from "./support.js";

const type = "boxes";

let table, gm, board;
beforeAll(async () => {
  ({ table, gm } = await openWorld({ ruleSet: type, generation: 14 }));
  board = await openBoard(gm);
});

test("B16: healing removes as many slashes and Xs as the GM says", async () => {
  const { Pip } = await restage(gm, [hero("Pip", { nonLethal: 5, lethal: 3 }, { type })]);
  await press(lineOf(gm, "Pip"), "Heal");
  await answer(gm, { "Slashes removed": "some" });
  await expectNotice(gm, "isn't a dice formula");
  await expectInvalid(gm, { "Slashes removed": "1d4", "Xs removed": -1 });
  await scriptDice(gm, [2]);
  const card = await posted(gm, () => answer(gm, { "Xs removed": 1 }));
  await expectText(card, "Slashes 5 → 3", "Xs 3 → 2");
  await apply(card);
  await apply(await recover(gm, "Pip", "Heal", {}));
  await expectState(gm, Pip, { nonLethal: 0, lethal: 2 });
});

test("B14, B15: an NPC falls from a typed height, and saves and soaks unasked", async () => {
  const { Thug } = await restage(gm, [npc("Thug", {}, { type, at: [12, 3] })]);
  await selectToken(gm, "Thug");
  await press(board, "Fall");
  await answer(gm);
  await expectNotice(gm, "Thug has no elevation to fall from");
  await answer(gm, { Height: -2 });
  await expectNotice(gm, "−2 is too small for “Height in metres”");
  await answer(gm, { Height: 2000 });
  await expectNotice(gm, "2000 is too large for “Height in metres”");
  expect(await messageCount(gm)).toBe(0);

  await scriptDice(gm, [6, 5, 3, 2, 1, 1]);
  const card = await posted(gm, () => answer(gm, { Height: 5.5 }));
  await expectText(card, "A fall of 5.5 m: 2d6", "Reflex save halves it", "Soak 2");
  await apply(card);
  await expectState(gm, Thug, { nonLethal: 3, lethal: 0 });
});

test("B14: a hero falls from their token's elevation in feet, and their player soaks", async () => {
  const cast = [hero("Pip", {}, { type, at: [12, 3], token: { elevation: 20 } })];
  const { Pip } = await restage(gm, cast, { scene: { grid: { distance: 5, units: "ft" } } });
  const player = await table.join("Player 1");
  await selectToken(gm, "Pip");
  await press(board, "Fall");
  await scriptDice(gm, [4, 3, 2, 3, 1]);
  await expectText(await posted(gm, () => answer(gm)), "m: 3d6", "Waiting for Player 1");
  const card = cardIn(player);
  await press(card, "Save and soak");
  await expectText(card, "Soak 4", "Slashes 0 → 5");
  expect(await card.innerText()).not.toContain("Reflex save");
  await apply(card);
  await expectState(gm, Pip, { nonLethal: 5 });
  await player.close();
});

test("B10: damage with no attacker is soaked unless it is lethal", async () => {
  const { Thug } = await restage(gm, [npc("Thug", {}, { type, at: [12, 3] })]);
  await selectToken(gm, "Thug");
  await press(board, "Damage");
  await answer(gm, { Amount: "1d6+" });
  await expectNotice(gm, "isn't a dice formula");
  await scriptDice(gm, [2, 2]);
  await apply(await posted(gm, () => answer(gm, { Amount: "6" })));
  await expectState(gm, Thug, { nonLethal: 4 });

  await press(board, "Damage");
  await scriptDice(gm, [3, 5, 1]);
  await apply(await posted(gm, () => answer(gm, { Amount: "1d6", Lethal: true })));
  await expectState(gm, Thug, { nonLethal: 1, lethal: 3 });
});
