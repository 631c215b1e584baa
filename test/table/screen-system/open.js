import { fileURLToPath } from "node:url";
import { openTable } from "../../support/table.js";

async function furnish() {
  const ownership = { [game.users.getName("Player 1").id]: 3, default: 2 };
  const items = ["Rope", "Lamp"].map((name, sort) => ({ name, type: "gear", sort }));
  const mara = await Actor.create({ name: "Mara", type: "hero", ownership, items });
  const raider = await Actor.create({ name: "Raider", type: "hero" });
  const place = ({ id, name }, x, more) => ({
    actorId: id,
    name,
    x,
    y: 300,
    displayName: 50,
    displayBars: 40,
    bar1: { attribute: "health" },
    ...more,
  });
  const tokens = [
    place(mara, 200, { actorLink: true, disposition: 1 }),
    place(raider, 700, { disposition: -1 }),
  ];
  await Scene.create({ name: "Yard", width: 1200, height: 800, padding: 0, active: true, tokens });
}

/** A table that runs the tiny system, with Player 1's Mara and an unlinked Raider on the map. */
export async function openTinyTable(options) {
  const systemDir = fileURLToPath(new URL(".", import.meta.url));
  const table = await openTable({ systemDir, seed: "empty", ...options });
  const gm = await table.join();
  await gm.evaluate(furnish);
  return { table, gm, player: await table.join("Player 1") };
}
