import { readFile } from "node:fs/promises";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { simulate, watch } from "../../src/library";
import { startFight } from "../areas/support.js";
import { kit, mara, mook, raider, textsOf } from "../fight/cast.js";
import { notices, openWorld, stage } from "../support/fight.js";
import {
  closeWindows,
  openTab,
  selectToken,
  seriousFindings,
  setTheme,
} from "../support/screen.js";
import {
  chanceAfter,
  chanceShown,
  namesOn,
  openSimulation,
  press,
  untilState,
  windowIn,
} from "./support.js";

let table, gm, uuids;

beforeAll(async () => {
  ({ table, gm } = await openWorld());
});

beforeEach(async () => {
  await closeWindows(gm);
  uuids = await stage(gm, [mara({ at: [1, 3] }), raider({ at: [3, 3], copies: 3 })]);
});

const lineupNow = () => gm.evaluate(() => game.system.api.lineup(canvas.scene.tokens.contents));
const percentOf = (chance) => Math.round(100 * chance);
const tokenNames = () => gm.evaluate(() => canvas.scene.tokens.map(({ name }) => name));
const count = () => windowIn(gm).getByRole("spinbutton", { name: "Raider" });

async function exported() {
  const [download] = await Promise.all([gm.waitForEvent("download"), press(gm, "Export lineup")]);
  return JSON.parse(await readFile(await download.path(), "utf8"));
}

test("it shows what the library works out, in both themes, and writes nothing", async () => {
  const { wins, fighters, rounds } = simulate(await lineupNow());
  await table.drain();
  const before = table.dump();
  await openSimulation(gm);

  expect(await chanceShown(gm)).toBe(percentOf(wins.friendly));
  const said = await windowIn(gm).innerText();
  expect(said).toContain(
    `wins ${percentOf(wins.friendly)}% of the time, and it takes about ${Math.round(rounds)} rounds`,
  );
  expect(said).toMatch(/±\d/);
  expect(said).toContain("Walls give cover, but stop nobody");
  const { out, dead } = fighters[0];
  expect(await textsOf(gm.locator("#fw-simulation-friendly tbody td"))).toEqual(
    [out, dead, 1].map((chance) => `${percentOf(chance)}%`),
  );
  expect(await gm.locator(".fw-rounds-bars > span").count()).toBeGreaterThan(3);
  expect(gm.workers()).not.toEqual([]);
  for (const theme of ["light", "dark"]) {
    await setTheme(gm, theme);
    expect(await seriousFindings(gm, "#fw-simulation")).toEqual([]);
  }

  await closeWindows(gm);
  await expect.poll(() => gm.workers()).toEqual([]);
  await table.drain();
  const withoutSettings = (world) => ({ ...world, Setting: undefined });
  expect(withoutSettings(table.dump())).toEqual(withoutSettings(before));
});

test("the answer follows each what-if, and the map", async () => {
  await openSimulation(gm);
  const asPlaced = await chanceShown(gm);
  const box = (name) => windowIn(gm).getByRole("checkbox", { name });
  expect(await chanceAfter(gm, () => box("Raider 2").uncheck())).toBeGreaterThan(asPlaced);
  expect(await count().inputValue()).toBe("2");
  expect(await chanceAfter(gm, () => press(gm, "As on the map"))).toBe(asPlaced);
  expect(await chanceAfter(gm, () => press(gm, "One more: Raider"))).toBeLessThan(asPlaced);
  expect(await namesOn(gm, "hostile")).toHaveLength(4);
  await chanceAfter(gm, () => press(gm, "One fewer: Raider"));

  const hurt = (uuid) => fromUuidSync(uuid).applyDamage(8).then(Boolean);
  expect(await chanceAfter(gm, () => gm.evaluate(hurt, uuids.Mara))).toBeLessThan(asPlaced);
  expect(await chanceAfter(gm, () => box("Everyone starts rested").check())).toBe(asPlaced);
  await chanceAfter(gm, () => box("Everyone starts rested").uncheck());

  const { wins } = simulate(await lineupNow(), { policy: { friendly: "random" } });
  const anyone = () => windowIn(gm).getByLabel("Friends attack").selectOption("random");
  expect(await chanceAfter(gm, anyone)).toBe(percentOf(wins.friendly));
  expect(simulate(await exported()).wins).toEqual(wins);
  await chanceAfter(gm, () => press(gm, "As on the map"));
  expect(await exported()).toEqual(await lineupNow());
});

test("one fewer leaves out the fallen first", async () => {
  await stage(gm, [kit(), mook({ copies: 2 })]);
  await gm.evaluate(async () => {
    await canvas.scene.tokens.getName("Mook 1").actor.update({ "system.state.hits": 0 });
  });
  await openSimulation(gm);
  await press(gm, "One fewer: Mook");
  await expect.poll(() => namesOn(gm, "hostile")).toEqual(["Mook 2"]);
});

test("another Balance brings back a kind that the last one dropped, and none that the GM did", async () => {
  await stage(gm, [
    mara({ at: [1, 3] }),
    raider({ at: [3, 3] }),
    raider({ name: "Scout", at: [3, 5] }),
  ]);
  await openSimulation(gm);
  const balanced = async (wanted) => {
    await windowIn(gm).getByLabel("Win chance").fill(wanted);
    await press(gm, "Balance");
    await gm.locator("#fw-simulation-found", { hasText: `${wanted}%` }).waitFor();
    return (await namesOn(gm, "hostile")).join();
  };
  expect(await balanced("99")).not.toMatch(/Raider.*Scout/);
  expect(await balanced("10")).toMatch(/Raider.*Scout/);
  await balanced("99");
  await press(gm, "As on the map");
  await expect.poll(() => namesOn(gm, "hostile")).toEqual(["Raider", "Scout"]);
  await windowIn(gm).getByRole("checkbox", { name: "Scout" }).uncheck();
  expect(await balanced("10")).not.toContain("Scout");
});

test("a foe is placed fully loaded, on a free space and in the combat, from another scene too", async () => {
  const around = [
    [3, 2],
    [4, 3],
    [3, 4],
  ];
  const crowd = around.map((at) => ({ name: `Onlooker ${at}`, at, token: { disposition: 0 } }));
  await stage(gm, [mara({ at: [1, 3] }), raider({ at: [3, 3], items: mara().items }), ...crowd]);
  await startFight(gm);
  const scene = await gm.evaluate(async () => {
    const [gun] = canvas.scene.tokens.getName("Raider").actor.system.weapons;
    await gun.parent.update({ "system.magazine": { value: 0, max: 6 } });
    return canvas.scene.id;
  });
  await (await openTab(gm, "combat")).getByRole("button", { name: "Simulate this fight" }).click();
  await chanceShown(gm);
  const supposed = await chanceAfter(gm, () => press(gm, "One more: Raider"));
  await gm.evaluate(async () => void (await (await Scene.create({ name: "Elsewhere" })).view()));
  expect(await chanceAfter(gm, () => press(gm, "Place these foes"))).toBe(supposed);
  const placed = await gm.evaluate(() => {
    const { id, tokens } = canvas.scene;
    const { inCombat } = tokens.contents.at(-1);
    return { id, inCombat, spaces: new Set(tokens.map(({ x, y }) => `${x} ${y}`)).size };
  });
  expect(placed).toEqual({ id: scene, inCombat: true, spaces: 6 });
});

test("Balance adds foes, and they are placed where it had them", async () => {
  await openSimulation(gm);
  await windowIn(gm).getByLabel("Win chance").fill("3");
  await press(gm, "Balance");
  await gm.locator("#fw-simulation-found").waitFor();
  const [chance, foes] = [await chanceShown(gm), Number(await count().inputValue())];
  expect(foes).toBeGreaterThan(3);
  expect(chance).toBeLessThan(8);
  expect(await tokenNames()).toHaveLength(4);

  await chanceAfter(gm, () => press(gm, "Place these foes"));
  await expect.poll(tokenNames).toHaveLength(1 + foes);
  await gm.locator("#fw-simulation-place").waitFor({ state: "detached" });
  expect(await chanceShown(gm)).toBe(chance);
});

test("a placed foe has the gear and size of the token that it copies, and joins its combat", async () => {
  await stage(gm, [mara({ at: [1, 3] }), raider({ at: [4, 3], items: [] })]);
  await startFight(gm);
  await gm.evaluate(async () => {
    const token = canvas.scene.tokens.getName("Raider");
    await token.update({ width: 2, height: 2 });
    const axe = { name: "Axe", type: "grittyWeapon", system: { damage: "2d10" } };
    const [{ id }] = await token.actor.createEmbeddedDocuments("Item", [axe]);
    await token.actor.update({ "system.attributes.str": 5, "system.state.hands.rightArm": id });
    await token.actor.applyDamage(9);
  });
  await openSimulation(gm);
  await chanceShown(gm);
  const supposed = await chanceAfter(gm, () => press(gm, "One more: Raider"));
  expect(await chanceAfter(gm, () => press(gm, "Place these foes"))).toBe(supposed);
  const placed = await gm.evaluate(() => {
    const { width, actor, inCombat } = canvas.scene.tokens.contents.at(-1);
    const { health, conditions, readyWeapon } = actor.system;
    return [
      width,
      health.value,
      conditions,
      [...actor.statuses],
      readyWeapon.parent.name,
      inCombat,
    ];
  });
  expect(placed).toEqual([2, 14, [], [], "Axe", true]);
});

test("it says why nobody wins, and who is counted once", async () => {
  const token = { actorLink: true };
  await stage(gm, [
    { name: "Ann", owners: ["Player 1"] },
    { name: "Thug", copies: 2, token },
  ]);
  await openSimulation(gm);
  await windowIn(gm)
    .getByText(/A stalemate.*Without a weapon: Ann, Thug/)
    .waitFor();
  await windowIn(gm).getByText("counted once: Thug").waitFor();
});

test("placing fewer foes asks before it deletes a token", async () => {
  await openSimulation(gm);
  await press(gm, "One fewer: Raider");
  const question = gm.locator("dialog", {
    hasText: "This deletes 1 token from the scene: Raider 3",
  });
  await press(gm, "Place these foes");
  await question.getByRole("button", { name: "No" }).click();
  await question.waitFor({ state: "detached" });
  await table.drain();
  expect(await tokenNames()).toHaveLength(4);
  await press(gm, "Place these foes");
  await question.getByRole("button", { name: "Yes" }).click();
  await expect.poll(tokenNames).toEqual(["Mara", "Raider 1", "Raider 2"]);
});

test("Cancel keeps the answer so far, and it can be run again", async () => {
  await openSimulation(gm);
  await count().fill("150");
  await count().press("Tab");
  await expect.poll(() => namesOn(gm, "hostile")).toHaveLength(150);
  await windowIn(gm).getByText("A massacre.").waitFor();
  await press(gm, "Cancel");
  await untilState(gm, "stopped");
  expect(await windowIn(gm).innerText()).toContain("A massacre.");
  await press(gm, "Run again");
  await untilState(gm, "running");
});

test("Watch one lists the fight of a seed, and Export saves the lineup", async () => {
  const lineup = await lineupNow();
  await openSimulation(gm);
  expect(await exported()).toEqual(lineup);

  await press(gm, "Watch one");
  const story = gm.locator("#fw-story");
  const expectSeed = async (seed) => {
    const { winner, rounds, happenings } = watch(lineup, { seed });
    await story.getByText(`The ${winner} side wins in round ${rounds}.`).waitFor();
    const attacks = happenings.filter(({ kind }) => kind === "attack");
    await expect.poll(() => story.locator(".fw-blow").count()).toBe(attacks.length);
    await expect.poll(() => story.getByLabel("Seed").inputValue()).toBe(String(seed));
  };
  await expectSeed(1);
  await story.getByRole("button", { name: "Another" }).click();
  await expectSeed(2);
  await story.getByLabel("Seed").fill("77");
  await gm.keyboard.press("Enter");
  await expectSeed(77);
  expect(await seriousFindings(gm, "#fw-story")).toEqual([]);
});

test("it says what is wrong with a fight, and answers once that is mended", async () => {
  const odd = { ...kit(), name: "<b>Kit</b>", at: [1, 5] };
  await stage(gm, [mara({ at: [1, 3] }), odd, raider({ at: [3, 3] })]);
  await openSimulation(gm);
  const alert = windowIn(gm).getByRole("alert");
  await alert.getByText("Mara follows Gritty, and <b>Kit</b> follows Cinematic").waitFor();
  await windowIn(gm).getByRole("checkbox", { name: "Kit" }).uncheck();
  expect(await chanceShown(gm)).toBeGreaterThan(50);
  await press(gm, "One fewer: Raider");
  await alert.getByText("The hostile side is empty").waitFor();
  await count().fill("-3");
  await count().press("Tab");
  await expect.poll(() => notices(gm)).toContainEqual(expect.stringContaining("from 0 to 200"));
});

test("it takes a selection that has both sides, and from the tracker the combat", async () => {
  await selectToken(gm, "Mara");
  await selectToken(gm, "Raider 2", { add: true });
  await openSimulation(gm);
  await expect.poll(() => namesOn(gm, "hostile")).toEqual(["Raider 2"]);
  await closeWindows(gm);

  await gm.evaluate(async () => {
    const combat = await Combat.implementation.create({ scene: canvas.scene.id, active: true });
    const members = canvas.scene.tokens.contents.slice(0, 3).map(({ id, actorId }) => {
      return { tokenId: id, sceneId: canvas.scene.id, actorId };
    });
    await combat.createEmbeddedDocuments("Combatant", members);
  });
  await (await openTab(gm, "combat")).getByRole("button", { name: "Simulate this fight" }).click();
  await expect.poll(() => namesOn(gm, "hostile")).toEqual(["Raider 1", "Raider 2"]);
});

test("Quick NPC shows each foe's threat, and opens it", async () => {
  await (await openTab(gm, "actors")).getByRole("button", { name: "Quick NPC" }).click();
  const npc = gm.locator("#fw-npc");
  await expect
    .poll(() =>
      npc
        .getByText(/^Threat \d/)
        .filter({ visible: true })
        .count(),
    )
    .toBe(6);
  await npc.getByRole("button", { name: "Simulate this fight" }).click();
  await expect.poll(() => namesOn(gm, "hostile")).toHaveLength(3);
});

test("a player has no button, and the API refuses them", async () => {
  const player = await table.join("Player 1");
  expect(await player.locator('[data-tool="simulate"]').count()).toBe(0);
  const refusals = await player.evaluate(() => {
    const { lineup, simulate } = game.system.api;
    const refusal = (method) => (async () => method(canvas.scene.tokens.contents))().catch(String);
    return Promise.all([lineup, simulate].map(refusal));
  });
  expect(refusals).toEqual(Array(2).fill("Error: Only a GM can simulate a fight."));
  await player.close();
});

test("the API gives the library's result, and refuses in words", async () => {
  const options = { runs: 500, seed: 9, policy: "weakest" };
  const ask = (given, more = []) =>
    gm.evaluate(
      ([chosen, extra]) =>
        game.system.api
          .simulate([...canvas.tokens.placeables, ...extra], chosen)
          .catch(({ message }) => message),
      [given, more],
    );
  expect(await ask(options)).toEqual(simulate(await lineupNow(), options));
  expect(await ask(options, [uuids.Mara])).toEqual(await ask(options));
  expect(await ask({ runs: 2e6 })).toContain("2,000,000 runs are too many");
  expect(await ask(options, ["Compendium.a.b.Actor.c"])).toContain("won't do for “tokens”");
});

test.each([
  ["is forbidden", "throw new DOMException('No workers here.', 'SecurityError')"],
  ["fails to load", "super(URL.createObjectURL(new Blob(['('])))"],
])("if a worker %s, it runs in slices and gives the same answer", async (_, body) => {
  const { wins } = simulate(await lineupNow());
  await gm.evaluate(`globalThis.Worker = class extends Worker { constructor() { ${body} } }; 0`);
  await openSimulation(gm);
  await untilState(gm, "running");
  expect(await chanceShown(gm)).toBe(percentOf(wins.friendly));
  await closeWindows(gm);
  await gm.evaluate(() => void (globalThis.Worker = Object.getPrototypeOf(Worker)));
});
