import { beforeAll, expect, test } from "vitest";
import { openWorld, scriptDice } from "../support/fight.js";
import { selectToken } from "../support/screen.js";
import {
  answer,
  apply,
  bleedingOut,
  dialogOn,
  expectNotice,
  expectState,
  expectText,
  hero,
  lineOf,
  npc,
  openBoard,
  posted,
  press,
  recover,
  restage,
} from "./support.js";

const type = "cinematic";

let gm, board;
beforeAll(async () => {
  ({ gm } = await openWorld({ ruleSet: type, generation: 14 }));
  board = await openBoard(gm);
});

test("C10: waking gives back no hits", async () => {
  const { Dex } = await restage(gm, [hero("Dex", bleedingOut(1), { type })]);
  const card = await recover(gm, "Dex", "Wake");
  await expectText(card, "Waking gives back no hits", "− Unconscious");
  await apply(card);
  await expectState(gm, Dex, { hits: 0, icons: ["bleeding", "out"] });
});

test("C11: a Body roll adds a wound or stabilizes, and aid always stabilizes", async () => {
  const who = await restage(
    gm,
    ["Dex", "Ace"].map((name) => hero(name, bleedingOut(1), { type })),
  );
  await scriptDice(gm, [3, 2]);
  const failed = await recover(gm, "Dex", "Roll to stabilize");
  await expectText(failed, "6 falls short of 15", "Wounds 1 → 2");
  await apply(failed);
  await scriptDice(gm, [6, 5, 1]);
  const held = await recover(gm, "Dex", "Roll to stabilize");
  await expectText(held, "15 reaches 15", "− Bleeding");
  await apply(held);
  await expectState(gm, who.Dex, { wounds: 2, icons: ["out", "unconscious"] });

  const late = await recover(gm, "Ace", "Roll to stabilize");
  await apply(await recover(gm, "Ace", "Stabilize by aid"));
  await expectState(gm, who.Ace, { wounds: 1, icons: ["out", "unconscious"] });
  await expectText(late, "They are no longer bleeding");
});

test("C8, C13: the GM's words for an injury stay text, and maiming outlasts recuperation", async () => {
  const who = await restage(gm, [
    hero("Dex", { ...bleedingOut(4), injury: "maimed" }, { type }),
    hero("Ace", bleedingOut(2), { type }),
    npc("Goon", { wounds: 1, injury: "minor" }, { type }),
  ]);
  const note = "<i>Left</i> hand [[1d6]]";
  await press(lineOf(gm, "Dex"), "Describe the injury");
  const input = dialogOn(gm).getByLabel("The injury");
  await input.fill("x".repeat(200));
  expect(await input.inputValue()).toHaveLength(80);
  const card = await posted(gm, () => answer(gm, { "The injury": note }));
  await expectText(card, note);
  await apply(card);
  await expectText(lineOf(gm, "Dex"), note);
  expect(await lineOf(gm, "Goon").innerText()).not.toContain("Describe");

  const party = board.getByRole("group", { name: "The party" });
  await apply(await posted(gm, () => press(party, "Recuperate")), "Apply all");
  await expectState(gm, who.Dex, { hits: 5, wounds: 0, injury: "maimed", note, icons: [] });
  await expectState(gm, who.Ace, { hits: 5, wounds: 0, injury: "none", icons: [] });
  await expectState(gm, who.Goon, { wounds: 1 });
  await apply(await recover(gm, "Goon", "Recuperate"));
  await expectState(gm, who.Goon, { wounds: 0, injury: "none" });
});

test("C12: the end of a scene gives back hits, to one or to the party", async () => {
  const who = await restage(gm, [
    hero("Dex", bleedingOut(1), { type }),
    hero("Ace", { hits: 3 }, { type }),
    hero("Mara", { hp: 9 }),
    npc("Goon", { hits: 1 }, { type }),
  ]);
  const party = board.getByRole("group", { name: "The party" });
  const card = await posted(gm, () => press(party, "End the scene"));
  await expectText(card, "Hits 0 → 5", "Hits 3 → 5");
  await apply(card, "Apply all");
  await expectState(gm, who.Dex, { hits: 5, icons: ["bleeding", "unconscious"] });
  await expectState(gm, who.Goon, { hits: 1 });
  await apply(await recover(gm, "Goon", "End the scene"));
  await expectState(gm, who.Goon, { hits: 5 });
});

test("C4: damage with no attacker meets what its type says", async () => {
  const system = { attributes: { body: 6, mind: 2 } };
  const { Dex } = await restage(gm, [hero("Dex", {}, { type, system, at: [12, 3] })]);
  await selectToken(gm, "Dex");
  await press(board, "Damage");
  await answer(gm, { Amount: "lots" });
  await expectNotice(gm, "“lots” isn't a dice formula");
  await apply(await posted(gm, () => answer(gm, { Amount: "7" })));
  await expectState(gm, Dex, { hits: 4, wounds: 0 });

  await press(board, "Damage");
  await scriptDice(gm, [4, 4]);
  const card = await posted(gm, () => answer(gm, { Amount: "2d6", "Damage type": "Psychic" }));
  await expectText(card, "Psychic meets Mind 2");
  await apply(card);
  await expectState(gm, Dex, { hits: 3, wounds: 1 });
});
