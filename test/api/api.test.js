import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { notices, openWorld, setSetting, stage, stateOf, untilSetting } from "../support/fight.js";
import { openTable } from "../support/table.js";
import { expectExamples, PAGE, TODAY } from "./examples.js";

const TYPES = readFileSync(new URL("../../src/api-types.ts", import.meta.url), "utf8");

const pistol = { name: "Pistol", type: "grittyWeapon", system: { kind: "ranged", range: 20 } };
const mara = { name: "Mara", owners: ["Player 1"], items: [pistol] };
const HIT = { successDie: 10, skillDice: [2], damage: 6 };

/** What a call gives, or `{refused}` with its message. */
function call(page, method, ...args) {
  return page.evaluate(
    ([name, given]) =>
      game.system.api[name](...given).catch((error) => ({
        refused: error instanceof Error && error.message,
      })),
    [method, args],
  );
}

describe.each([13, 14])("the API as Foundry %i", (generation) => {
  let table, gm, player;
  const hp = async (uuid) => (await stateOf(gm, uuid)).hp;
  const fight = async (cast) => {
    const uuids = await stage(gm, cast);
    await table.drain();
    return uuids;
  };

  beforeAll(async () => {
    ({ table, gm } = await openWorld({ generation }));
    player = await table.join("Player 1");
    return () => table.close();
  });

  test("every example in the manual holds in the world that npm start opens", async () => {
    const sample = await openTable({ generation, seed: "sample" });
    onTestFinished(() => sample.close());
    await expectExamples(await sample.join("Gamemaster"), TODAY.inFoundry);
  });

  test("the manual names every method, option and data path that there is", async () => {
    const types = ["gritty", "cinematic", "boxes"];
    const uuids = await fight(types.map((type) => ({ name: type, type, at: null })));
    for (const method of await gm.evaluate(() => Object.keys(game.system.api))) {
      expect(PAGE).toContain(`| \`${method}(`);
    }
    for (const type of types) {
      const [options, paths] = PAGE.split("\n")
        .filter((line) => line.startsWith(`| \`${type}\``))
        .map((line) => line.split("|").slice(2, -1))
        .map((cells) => cells.map((cell) => cell.match(/(?<=`)[\w.]*\w(?=[.*]*`)/g) ?? []));
      const found = await gm.evaluate(
        ([uuid, all]) => {
          const { system } = fromUuidSync(uuid);
          const { rules, actions } = system.ruleSet;
          const names = ({ options }) =>
            Object.keys(options.entries).filter((n) => n !== "formula");
          return {
            options: [rules.attack, actions.damage, actions.heal].map(names),
            missing: all.filter((path) => !foundry.utils.hasProperty(system._source, path)),
          };
        },
        [uuids[type], paths.flat()],
      );
      expect(found).toEqual({ options, missing: [] });
      for (const option of options.flat()) expect(TYPES).toContain(`  ${option}?: `);
    }
  });

  test("takes actors, tokens, placeables, UUIDs and sets, and counts each character once", async () => {
    const uuids = await fight([mara, { name: "Raider", copies: 2 }]);
    const names = await gm.evaluate(async () => {
      const [hero, first, second] = ["Mara", "Raider 1", "Raider 2"].map((name) =>
        canvas.scene.tokens.getName(name),
      );
      const all = new Set([hero.actor, hero.uuid, first.object, second, second.actor.uuid]);
      return (await game.system.api.damage(all, 2, { apply: true })).map(({ name }) => name);
    });
    expect(names).toEqual(["Mara", "Raider 1", "Raider 2"]);
    for (const name of names) expect(await hp(uuids[name])).toBe(14);
    expect(await hp(uuids["Raider template"])).toBe(16);
  });

  test("a result stands for one target, a message for all, and nothing is done twice", async () => {
    const uuids = await fight([{ name: "Raider", copies: 2 }]);
    const targets = [uuids["Raider 1"], uuids["Raider 2"]];
    const results = await call(gm, "damage", targets, 3);
    await call(gm, "apply", results[1]);
    expect(await Promise.all(targets.map(hp))).toEqual([16, 13]);
    await Promise.all([call(gm, "apply", results[0].card), call(gm, "apply", results)]);
    expect(await Promise.all(targets.map(hp))).toEqual([13, 13]);
    await call(gm, "undo", results[0]);
    await call(gm, "undo", results[0]);
    expect(await Promise.all(targets.map(hp))).toEqual([16, 13]);
    const again = await call(gm, "apply", results);
    expect(again).toEqual(results.map((result) => ({ ...result, status: "applied" })));
  });

  test("a player has the screen's rights, and learns no NPC's numbers", async () => {
    const { Mara, Raider } = await fight([mara, { name: "Raider", token: { displayName: 0 } }]);
    const results = await call(player, "attack", Mara, Raider, HIT);
    const seen = { target: Raider, name: "Someone", status: "pending", hit: true };
    expect(results).toEqual([{ card: expect.any(String), ...seen }]);
    expect(Object.keys(await call(player, "odds", Mara, Raider))).toEqual(["hit"]);
    expect((await call(player, "preview", Raider, 5)).refused).toMatch(/isn't yours/);
    expect((await call(player, "attack", Raider, Mara)).refused).toMatch(/isn't yours/);
    expect((await call(player, "apply", results)).refused).toMatch(/The GM applies this card/);
    expect(await hp(Raider)).toBe(16);

    await call(gm, "apply", results);
    await expect
      .poll(() => call(player, "preview", results))
      .toEqual([{ ...results[0], status: "applied", sight: "hurt" }]);
    expect((await call(player, "undo", results)).refused).toMatch(/isn't yours/);
    expect(await hp(Raider)).toBe(10);
    await setSetting(gm, "playerHits", "player");
    await untilSetting(player, "playerHits", "player");
    expect(await call(player, "undo", results)).toEqual([{ ...results[0], status: "undone" }]);
    await setSetting(gm, "playerHits", "gm");
    expect(await call(player, "damage", Mara, 4, { apply: true })).toMatchObject([
      { status: "applied", health: { after: 12 } },
    ]);
  });

  test("a blind roll tells its maker nothing", async () => {
    const { Mara } = await fight([mara]);
    const [key, blind] = generation === 13 ? ["rollMode", "blindroll"] : ["messageMode", "blind"];
    const usual = await player.evaluate((name) => game.settings.get("core", name), key);
    const mode = (value) =>
      player.evaluate((set) => game.settings.set("core", ...set), [key, value]);
    await mode(blind);
    const [result] = await call(player, "damage", Mara, "1d10");
    await mode(usual);
    expect(Object.keys(result)).toEqual(["card", "target", "name", "status"]);
  });

  test("applying rolls the defence that is the user's to roll", async () => {
    const { Ada } = await fight([{ name: "Ada", type: "boxes", owners: ["Player 1"] }]);
    const results = await call(gm, "damage", Ada, 30);
    expect(results).toMatchObject([{ status: "unanswered" }]);
    await table.drain();
    const [applied] = await call(player, "apply", results);
    expect(applied).toMatchObject({ status: "applied", health: { before: 10, after: 0 } });
    expect(applied.steps.reduce((sum, { add = 0 }) => sum + add, 0)).toBe(applied.damage);
  });

  test("bad arguments are named, and nothing is written", async () => {
    const { Mara, Ada } = await fight([mara, { name: "Ada", type: "boxes" }]);
    const before = JSON.stringify(table.dump());
    for (const [args, reason] of [
      [["attack", "Actor.missing", Mara], /"Actor.missing" won't do for “attacker”/],
      [["attack", Mara], /undefined won't do for “targets”/],
      [["attack", Mara, []], /Select or target/],
      [["attack", Mara, Mara, { weapon: "Spoon" }], /"Spoon" won't do for “weapon”/],
      [["attack", Mara, Ada], /same rule set/],
      [["odds", Mara, 7], /7 won't do for “target”/],
      [["damage", Mara], /undefined won't do for “amount”/],
      [["damage", Mara, NaN], /NaN won't do for “amount”/],
      [["damage", Mara, -2], /less than 0/],
      [["damage", Mara, 2, true], /true won't do for “options”/],
      [["damage", Mara, 2, { apply: "yes" }], /"yes" won't do for “apply”/],
      [["heal", Mara, 2, { aply: true }], /“aply” isn't something that this takes/],
      [["apply", "nothing"], /"nothing" won't do for “card”/],
      [["undo"], /undefined won't do for “card”/],
    ]) {
      expect((await call(gm, ...args)).refused).toMatch(reason);
    }
    await call(gm, "preview", Mara, "2d10");
    await call(gm, "use", 7);
    expect(await notices(gm)).toContainEqual(expect.stringContaining("7 won't do for “item”"));
    expect(JSON.stringify(table.dump())).toBe(before);
  });
});
