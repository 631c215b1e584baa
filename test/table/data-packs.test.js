import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { beforeAll, expect, test } from "vitest";
import { unpackPacks } from "../../table/server/unpack.ts";
import { openFixture, systemDir as fixture } from "./data-support.js";

const [OGRE, CLUB] = ["o", "c"].map((letter) => letter.repeat(16));
const UUID = `Compendium.fixture.foes.Actor.${OGRE}`;
const club = { _id: CLUB, _key: `!actors.items!${OGRE}.${CLUB}`, name: "Club", type: "gear" };
const ogre = { _id: OGRE, _key: `!actors!${OGRE}`, name: "Ogre", type: "hero", items: [club] };

let gm;

beforeAll(async () => {
  const root = await mkdtemp(join(tmpdir(), "packs-"));
  const [systemDir, tableDir] = [join(root, "system"), join(root, "table")];
  await cp(fixture, systemDir, { recursive: true });
  await cp(new URL("../../dist/table", import.meta.url), tableDir, { recursive: true });
  const manifest = JSON.parse(await readFile(join(fixture, "system.json"), "utf8"));
  const packs = [{ name: "foes", label: "Foes", type: "Actor", path: "packs/foes" }];
  await writeFile(join(systemDir, "system.json"), JSON.stringify({ ...manifest, packs }));
  await writeFile(join(root, "ogre.json"), JSON.stringify(ogre));
  await compilePack(root, join(systemDir, "packs/foes"));
  await unpackPacks(systemDir, join(tableDir, "packs"));
  const table = await openFixture({ systemDir, tableDir });
  gm = await table.join();
  return async () => {
    await table.close();
    await rm(root, { recursive: true });
  };
});

test("a pack's entry is only an index until it is awaited", async () => {
  const found = await gm.evaluate(
    async ([uuid, itemId]) => {
      const early = fromUuidSync(uuid);
      const item = await fromUuid(`${uuid}.Item.${itemId}`);
      return [early.name, early instanceof Actor, item.system.weight, item.actor.uuid];
    },
    [UUID, CLUB],
  );
  expect(found).toEqual(["Ogre", false, 1, UUID]);
});

test("a pack is locked", async () => {
  const edit = gm.evaluate(async (uuid) => (await fromUuid(uuid)).update({ name: "Elf" }), UUID);
  await expect(edit).rejects.toThrow(/locked/);
});

test("an import is a new document that knows its source", async () => {
  const copy = await gm.evaluate(async (id) => {
    return (await game.actors.importFromCompendium(game.packs.get("fixture.foes"), id)).toObject();
  }, OGRE);
  expect(copy._id).not.toBe(OGRE);
  expect(copy).toMatchObject({ items: [{ name: "Club" }], _stats: { compendiumSource: UUID } });
});
