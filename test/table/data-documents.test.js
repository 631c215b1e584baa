import { beforeAll, describe, expect, test } from "vitest";
import { openFixture } from "./data-support.js";

describe.each([13, 14])("documents in Foundry %i", (generation) => {
  let table, gm, player;
  beforeAll(async () => {
    table = await openFixture({ generation });
    [gm, player] = await Promise.all([table.join(), table.join("Player 1")]);
    return () => table.close();
  });

  test("a schema clamps, rounds, casts and drops unknown keys", async () => {
    const system = await gm.evaluate(async () => {
      const given = { health: { value: 500, max: "7.6" }, scars: [{ place: " arm " }], stray: 1 };
      return (await Actor.create({ name: "A", type: "hero", system: given })).toObject().system;
    });
    expect(system).toEqual({
      health: { value: 99, max: 8 },
      mood: "calm",
      scars: [{ place: "arm", depth: 1 }],
      tally: {},
      notes: "",
    });
  });

  test("objects merge, arrays replace, and keys are deleted only when asked", async () => {
    const system = await gm.evaluate(async () => {
      const given = { tally: { a: 1, b: 2 }, scars: [{ place: "arm", depth: 3 }, {}] };
      const actor = await Actor.create({ name: "A", type: "hero", system: given });
      await actor.update({ system: { tally: { c: 3 }, scars: [{ place: "leg" }] } });
      const { _del } = globalThis;
      await actor.update(_del ? { "system.tally.a": _del } : { "system.tally.-=a": null });
      return actor.toObject().system;
    });
    expect(system.tally).toEqual({ b: 2, c: 3 });
    expect(system.scars).toEqual([{ place: "leg", depth: 1 }]);
    expect(table.dump().Actor.at(-1).system).toEqual(system);
  });

  test("an unchanged, vetoed or invalid write resolves undefined and writes nothing", async () => {
    table.writes.length = 0;
    const results = await gm.evaluate(async () => {
      const hero = game.actors.getName("Hero");
      const unchanged = await hero.update({ "system.health.value": 10.2 });
      Hooks.once("preUpdateActor", () => false);
      return [
        unchanged,
        await hero.update({ name: "Vetoed" }),
        await hero.update({ "system.health.value": null }),
        await hero.update({ "system.mood": "glum" }),
        await Actor.create({ name: "A", type: "villain" }),
      ];
    });
    expect(results).toEqual(Array(5).fill(undefined));
    expect(table.writes).toEqual([]);
    expect(table.takeProblems().join()).toMatch(/may not be null.*valid choice.*valid type/s);
  });

  test("only the difference is sent, unless diff is false", async () => {
    table.writes.length = 0;
    await gm.evaluate(async () => {
      const changes = { "system.health": { value: 4, max: 10 } };
      await game.actors.getName("Hero").update(changes);
      await game.actors.getName("Hero").update(changes, { diff: false });
    });
    const sent = table.writes.map(({ entries }) => entries[0].system.health);
    expect(sent).toEqual([{ value: 4 }, { value: 4, max: 10 }]);
    await expect
      .poll(() => player.evaluate(() => game.actors.getName("Hero").system.hurt))
      .toBe(true);
  });

  test("an update runs in Foundry's order", async () => {
    const calls = await gm.evaluate(async () => {
      const actor = await Actor.create({
        name: "A",
        type: "hero",
        items: [{ name: "B", type: "gear" }],
      });
      globalThis.calls = [];
      for (const hook of ["preUpdateActor", "updateActor"]) {
        Hooks.once(hook, () => globalThis.calls.push(hook));
      }
      await actor.update({ "system.mood": "cross" });
      return globalThis.calls.join(", ");
    });
    expect(calls).toBe(
      "_preUpdate, preUpdateActor, hero base, gear, hero derived, _onUpdate, updateActor",
    );
  });

  test("a player writes only what they own", async () => {
    const outcomes = await player.evaluate(async () => {
      const [hero, rat] = ["Hero", "Rat"].map((name) => game.actors.getName(name));
      const token = game.scenes.active.tokens.contents[0];
      const settled = await Promise.allSettled([
        hero.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]),
        ChatMessage.create({ content: "Hello" }),
        rat.update({ name: "Mine" }),
        rat.items.contents[0].delete(),
        token.update({ x: 100 }),
        token.actor.update({ name: "Mine" }),
        hero.update({ "ownership.default": 3 }),
        ChatMessage.create({ content: "Forged", author: game.users.activeGM.id }),
        game.time.advance(60),
      ]);
      return settled.map(({ reason }) => reason?.message.match(/lacks permission/)?.[0] ?? "done");
    });
    expect(outcomes).toEqual(["done", "done", ...Array(7).fill("lacks permission")]);
  });

  test("a kept id cannot be used twice", async () => {
    const again = gm.evaluate(() =>
      Actor.create(game.actors.getName("Rat").toObject(), { keepId: true }),
    );
    await expect(again).rejects.toThrow(/already exists/);
  });

  test("stored HTML is sanitised", async () => {
    const stored = await gm.evaluate(async () => {
      const html = '<p class="a" onclick="x()">Hi<svg></svg><script>x()</script></p>';
      const actor = await game.actors.getName("Hero").update({ "system.notes": html });
      return [actor.system.notes, (await ChatMessage.create({ content: html })).content];
    });
    expect(stored).toEqual(Array(2).fill('<p class="a">Hi</p>'));
  });

  test("a token's actor follows its base in all that it has not touched", async () => {
    const read = () =>
      game.scenes.active.tokens.map(({ actor }) => ({
        health: actor.system.health,
        items: actor.items.map((item) => `${item.name}${item.system.weight}`).join(),
        prone: actor.statuses.has("prone"),
      }));
    await gm.evaluate(async () => {
      const { actor, baseActor } = game.scenes.active.tokens.contents[0];
      await actor.update({ "system.health.value": 3 });
      await actor.items.getName("a").update({ "system.weight": 5 });
      await actor.items.getName("b").delete();
      await actor.toggleStatusEffect("prone", { active: true });
      await baseActor.update({ "system.health": { value: 12, max: 12 } });
      const heavier = baseActor.items.map(({ id }) => ({ _id: id, "system.weight": 2 }));
      await baseActor.updateEmbeddedDocuments("Item", heavier);
      await baseActor.createEmbeddedDocuments("Item", [{ name: "c", type: "gear" }]);
    });
    const expected = [
      { health: { value: 3, max: 12 }, items: "a5,c1", prone: true },
      { health: { value: 12, max: 12 }, items: "a2,b2,c1", prone: false },
    ];
    expect(await gm.evaluate(read)).toEqual(expected);
    await expect.poll(() => player.evaluate(read)).toEqual(expected);
    await table.reload(player);
    expect(await player.evaluate(read)).toEqual(expected);
  });

  test("a delta holds only what was written to it", async () => {
    const found = await gm.evaluate(async () => {
      const [token] = await game.scenes.active.createEmbeddedDocuments("Token", [
        { actorId: "r".repeat(16) },
      ]);
      await token.update({ "delta.system.mood": "cross" });
      await token.actor.items.getName("a").update({ name: "Own" });
      const managed = ["a", "b"].map((letter) => token.delta.items.manages(letter.repeat(16)));
      return [token.delta._source.system, token.actor.system.mood, managed];
    });
    expect(found).toEqual([{ mood: "cross" }, "cross", [true, false]]);
  });

  test("a token's actor and its items cannot be updated at once", async () => {
    const mixed = gm.evaluate(() => {
      const { actor } = game.scenes.active.tokens.contents[1];
      return actor.update({ "system.mood": "cross", items: [{ _id: "a".repeat(16), name: "z" }] });
    });
    await expect(mixed).rejects.toThrow(/synthetic actor/);
  });

  test("an effect changes prepared data and leaves the source alone", async () => {
    const values = await gm.evaluate(async () => {
      const changes = [{ key: "system.health.max", mode: 2, value: "5" }];
      const actor = await Actor.create({
        name: "A",
        type: "hero",
        effects: [{ name: "E", changes }],
      });
      await actor.update({ name: "B" });
      return [actor.system.health.max, actor._source.system.health.max];
    });
    expect(values).toEqual([15, 10]);
  });

  test("an Adventure is imported with its ids, and a second import overwrites", async () => {
    const found = await gm.evaluate(async () => {
      const actors = [{ _id: "v".repeat(16), name: "Visitor", type: "hero" }];
      const adventure = new Adventure({ name: "Trip", actors });
      const [actor] = (await adventure.import({ dialog: false })).created.Actor;
      await actor.update({ "system.tally.a": 1 });
      await actor.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]);
      await adventure.import({ dialog: false });
      return [actor.id, actor.system.tally, actor.items.size];
    });
    expect(found).toEqual(["v".repeat(16), {}, 0]);
  });
});
