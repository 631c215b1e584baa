import { describe, expect, test } from "vitest";
import { cardIn, scriptDice, stateOf } from "../support/fight.js";
import { dragToken } from "../support/screen.js";
import { api, button, eventually, hitDice, hp, JON, MARA, party, postDamage } from "./party.js";
import { RAIDER, VEST } from "./party.js";

describe.each([13, 14])("tokens, as Foundry %i", (generation) => {
  const at = party(generation);

  test("S11 of three copies, only the third changes: by card, by drag and by macro", async () => {
    const cast = await at.stage([MARA, { ...RAIDER, copies: 3, items: [VEST] }]);
    const third = cast["Raider 3"];
    await button(at.gm, await postDamage(at.gm, third, 6, { ad: 1 }), "Apply").click();
    await eventually(() => hp(at.gm, third)).toBe(18);
    await scriptDice(at.p1, hitDice(0, 7));
    await dragToken(at.p1, "Mara", "Raider 3");
    await button(at.gm, undefined, "Apply").click();
    await eventually(() => hp(at.gm, third)).toBe(15);
    await api(at.gm2, "damage", third, 5, { apply: true });
    const names = ["Raider template", "Raider 1", "Raider 2", "Raider 3"];
    const worn = (page, name) =>
      page.evaluate((uuid) => {
        const { system, items } = fromUuidSync(uuid);
        return [system.health.value, items.contents[0].system.resistance];
      }, cast[name]);
    await at.everywhere(
      (page) => Promise.all(names.map((name) => worn(page, name))),
      [
        [20, 10],
        [20, 10],
        [20, 10],
        [14, 7],
      ],
    );
  });

  test("a copy that has been hit no longer follows its template", async () => {
    const cast = await at.stage([{ ...RAIDER, copies: 2 }]);
    await postDamage(at.gm, cast["Raider 1"], 1, { apply: true });
    await postDamage(at.gm, cast["Raider template"], 12, { apply: true });
    await eventually(() => stateOf(at.p1, cast["Raider 2"])).toMatchObject({
      hp: 8,
      icons: ["bleeding"],
    });
    await eventually(() => stateOf(at.p1, cast["Raider 1"])).toMatchObject({
      hp: 19,
      wounds: { torso: false },
      icons: [],
    });
  });

  test("S12 a linked actor with two tokens, both targeted, is hurt once", async () => {
    const { Mara, Jon } = await at.stage([MARA, { ...JON, copies: 2 }]);
    const tokens = await at.gm.evaluate(
      (uuid) => canvas.scene.tokens.filter(({ actor }) => actor.uuid === uuid).map((t) => t.uuid),
      Jon,
    );
    expect(tokens).toHaveLength(2);
    await scriptDice(at.gm, hitDice(0, 5));
    await api(at.gm, "attack", Mara, tokens, { apply: true });
    expect(await cardIn(at.gm).locator(".fw-row").count()).toBe(1);
    await at.everywhere((page) => hp(page, Jon), 15);
  });
});
