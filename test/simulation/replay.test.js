import { expect, test } from "vitest";
import { viewScene } from "../support/screen.js";
import { openTable } from "../support/table.js";
import { recorded, replay } from "./replay.js";

/** Puts the scene's tokens in a combat that hasn't begun, and gives their lineup. */
async function muster({ mob, ready, moved }) {
  const { scene } = canvas;
  await scene.activate();
  // A simulation says that it leaves zones out.
  await scene.deleteEmbeddedDocuments("Region", [...scene.regions.keys()]);
  for (const [name, weapon] of Object.entries(ready ?? {})) {
    await game.system.api.act(scene.tokens.getName(name), "ready", { weapon });
  }
  for (const [name, [x, y]] of Object.entries(moved ?? {})) {
    const to = { x: x * scene.grid.size, y: y * scene.grid.size };
    await scene.tokens.getName(name).move({ ...to, action: "displace" }, { animate: false });
  }
  const combat = await Combat.implementation.create({ scene: scene.id, active: true });
  const members = scene.tokens.map(({ id, actorId, name }) => ({
    ...{ tokenId: id, sceneId: scene.id, actorId },
    flags: { "flesh-wound": mob && name.startsWith(mob) ? { mob } : {} },
  }));
  await combat.createEmbeddedDocuments("Combatant", members);
  return game.system.api.lineup(scene.tokens.contents);
}

function statesOnTable() {
  return game.combat.combatants.map(({ actor }) => actor.system.timeline.now.state);
}

/** A mark says in which fight it was made, and by which ids. */
const lasting = (state) => JSON.parse(JSON.stringify({ ...state, marks: undefined }));

/** What a fight has in it, so that a case can't lose its point unnoticed. */
function featuresOf({ happenings }) {
  return happenings.flatMap(({ kind, deed, plan, helpers = [], blows = [] }) => [
    deed?.act ?? kind,
    ...(plan?.area ? ["area"] : []),
    ...(helpers.length ? ["team"] : []),
    ...blows.flatMap(({ changes }) => changes.map(({ wish }) => wish.kind)),
  ]);
}

test.each([
  ["Loading Dock", ["move", "luck"], 13, {}],
  ["Loading Dock", ["area"], 14, { mob: "Raider", ready: { Wren: "Fire bottle" } }],
  ["Sun Temple", ["reload", "fortune", "dodge"], 14, {}],
  [
    "Sun Temple",
    ["area", "team"],
    13,
    { mob: "Cultist", moved: { "Cultist (1)": [9, 9] }, ready: { "Big Anton": "Dynamite" } },
  ],
  ["Toll Bridge", ["reload", "toughness"], 13, {}],
])(
  "%s, with %j, ends alike in a simulation and on cards, as Foundry %i",
  async (scene, features, generation, setUp) => {
    const table = await openTable({ generation, fullCards: false });
    const gm = await table.join();
    await viewScene(gm, scene);
    const lineup = await gm.evaluate(muster, setUp);
    const fight = Array.from({ length: 50 }, (_, seed) => recorded(lineup, seed)).find((one) =>
      features.every((feature) => featuresOf(one).includes(feature)),
    );

    const turns = await replay(table, gm, fight);

    let round = 0;
    const simulated = fight.happenings.flatMap((happening) => {
      round = happening.round ?? round;
      if (happening.kind !== "turn") return [];
      const first = happening.who.map((who) => lineup.fighters[who].name);
      return [[round, expect.toBeOneOf(first)]];
    });
    expect(turns).toEqual(simulated);
    expect((await gm.evaluate(statesOnTable)).map(lasting)).toEqual(
      fight.members.map(({ state }) => lasting(state)),
    );
    expect(await gm.evaluate(() => globalThis.table.clearDice())).toEqual([]);
    await table.close();
  },
  240_000,
);
