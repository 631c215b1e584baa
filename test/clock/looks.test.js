import { expect, test } from "vitest";
import { openWorld } from "../support/fight.js";
import { selectToken, seriousFindings, setTheme } from "../support/screen.js";
import {
  answer,
  bleeding,
  bleedingOut,
  dialogOn,
  hero,
  lineOf,
  openBoard,
  posted,
  press,
  restage,
  typeSpan,
} from "./support.js";

const ITEMS = [
  { name: "Suit", type: "grittyArmor", system: { worn: true, repairable: true, resistance: 4 } },
  { name: "Stim", type: "grittyDrug", system: { hp: 2 } },
];

const DIALOGS = [
  ["Mara", "Medical care"],
  ["Mara", "Take a drug"],
  ["Mara", "Repair armor"],
  ["Mara", "Damage", { Amount: "1d6" }],
  ["Dex", "Describe the injury", { "The injury": "Left arm" }],
  ["Dex", "Damage", { Amount: "9" }],
  ["Pip", "Heal"],
  ["Pip", "Damage", { Amount: "4" }],
  ["Pip", "Fall", { Height: 4 }],
];

test("no recovery dialog or card has a serious axe finding, in either theme", async () => {
  const { gm } = await openWorld();
  await restage(gm, [
    hero("Mara", bleeding(9, { wounds: { torso: true } }), { items: ITEMS, at: [12, 1] }),
    hero("Dex", bleedingOut(1), { type: "cinematic", at: [13, 1] }),
    hero("Pip", { nonLethal: 3 }, { type: "boxes", at: [12, 0] }),
  ]);
  const board = await openBoard(gm);
  const check = async (selector) => {
    for (const theme of ["dark", "light"]) {
      await setTheme(gm, theme, { chat: true });
      expect(await seriousFindings(gm, selector)).toEqual([]);
    }
  };
  for (const [name, action, fields] of DIALOGS) {
    const harms = ["Damage", "Fall"].includes(action);
    if (harms) await selectToken(gm, name);
    await press(harms ? board : lineOf(gm, name), action);
    await dialogOn(gm).waitFor();
    await check(".fw-dialog");
    await posted(gm, () => answer(gm, fields));
  }
  await posted(gm, () => typeSpan(gm, "2 min"));
  // axe judges contrast only where it can see, so the log is given room for every card.
  await gm.setViewportSize({ width: 1400, height: 4000 });
  await check("#chat .fw-card");
});
