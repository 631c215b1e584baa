import { readFile } from "node:fs/promises";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { notices, openWorld, stage, stateOf } from "../support/fight.js";
import { closeWindows, openTab, seriousFindings, setTheme } from "../support/screen.js";
import { csv, EVERY_FORMAT, WEAPONS } from "./support.js";

const GEAR = [
  { name: "Pike", type: "grittyWeapon", system: { twoHanded: true } },
  { name: "Cosh", type: "grittyWeapon" },
  { name: "Apron", type: "grittyArmor", system: { pv: 1, maxResistance: 9 } },
  { name: "Juggling", type: "grittySkill" },
];

describe.each([13, 14])("the import window as Foundry %i", (generation) => {
  let table, gm, form;
  const submit = () => form.locator("[type=submit]");
  const status = () => form.getByRole("status").innerText();
  const items = () =>
    gm.evaluate(() => game.items.map(({ name, _source }) => ({ name, ..._source.system })));
  const create = (all) => gm.evaluate((data) => Item.createDocuments(data).then(() => {}), all);

  async function open(directory, text) {
    await (await openTab(gm, directory)).getByRole("button", { name: "Import" }).click();
    if (text) await form.locator("textarea").fill(text);
  }

  async function imported(directory, text) {
    await open(directory, text);
    await submit().click();
    await form.waitFor({ state: "detached" });
    await table.drain();
  }

  async function pick(buffer) {
    const chooser = gm.waitForEvent("filechooser");
    await form.getByRole("button", { name: "Choose a CSV" }).click();
    await (await chooser).setFiles({ name: "rows.csv", mimeType: "text/csv", buffer });
  }

  async function download(name) {
    const saving = gm.waitForEvent("download");
    await form.getByRole("button", { name }).click();
    return readFile(await (await saving).path());
  }

  function npc(name) {
    return gm.evaluate((wanted) => {
      const { uuid, system, items, prototypeToken } = game.actors.find(
        (a) => a.name === wanted && a.system.npc,
      );
      const gear = items.map((item) =>
        `${item.name} ${item.system.rank ?? item.system.resistance ?? ""}`.trim(),
      );
      const ready = system.readyWeapon?.parent.name;
      return {
        uuid,
        ...system.health,
        ...system.attributes,
        ready,
        gear: gear.sort(),
        linked: prototypeToken.actorLink,
      };
    }, name);
  }

  beforeAll(async () => {
    ({ table, gm } = await openWorld({ generation }));
    form = gm.locator(".fw-import");
    return () => table.close();
  });

  beforeEach(async () => {
    await closeWindows(gm);
    await stage(gm, []);
    await gm.evaluate(() => Item.deleteDocuments(game.items.map(({ id }) => id)).then(() => {}));
  });

  test("the columns, limits and defaults are those of the data models", async () => {
    for (const { kind, format } of EVERY_FORMAT) {
      const fields = await gm.evaluate(
        ([documentName, type]) => {
          const leaves = (schema, prefix = "") =>
            Object.entries(schema.fields).flatMap(([key, field]) => {
              if (field.fields) return leaves(field, `${prefix}${key}.`);
              const { min, max, integer, initial, choices, element } = field;
              const values = choices && Object.keys(choices);
              const entry = element?.fields && Object.fromEntries(leaves(element));
              const found = {
                is: field.constructor.name,
                min,
                max,
                integer,
                initial,
                values,
                entry,
              };
              return [[prefix + key, JSON.parse(JSON.stringify(found))]];
            });
          return Object.fromEntries(leaves(CONFIG[documentName].dataModels[type].schema));
        },
        [kind === "npc" ? "Actor" : "Item", format.type],
      );
      for (const { is, path, min, max, initial, values, numbers, extras = [] } of format.columns) {
        const expected = {
          words: { is: "StringField" },
          notes: { is: "HTMLField" },
          flag: { is: "BooleanField" },
          integer: { min, max, initial, integer: true },
          count: { min, max, initial: null, integer: true },
          metres: { min, max, initial, integer: false },
          formula: { is: "StringField", initial },
          choice: { values, ...(initial && { initial }) },
          list: { entry: { name: { is: "StringField" }, ...numbers } },
        }[is];
        if (expected) expect(fields[path], `${format.type} ${path}`).toMatchObject(expected);
        for (const extra of extras) {
          const limits = (field) => [field.min, field.max, field.initial, field.values];
          expect(limits(fields[path].entry[extra.path])).toEqual(limits(extra));
        }
        for (const flag of is === "flags" ? values : []) {
          expect(fields[`${path}.${flag}`].is).toBe("BooleanField");
        }
      }
      // What is left has no column because play changes it, or it follows from the name.
      const ofPlay =
        /^(format|history|npc|state\..*|weapon|worn|resistance|magazine\.value|uncapped|botched|mode|key)$/;
      const covered = (path) => format.columns.some((c) => `${path}.`.startsWith(`${c.path}.`));
      expect(Object.keys(fields).filter((path) => !covered(path) && !ofPlay.test(path))).toEqual(
        [],
      );
    }
    for (const { ruleSet, format } of EVERY_FORMAT.filter(({ kind }) => kind === "npc")) {
      const { skill } = Object.fromEntries(
        EVERY_FORMAT.filter((f) => f.ruleSet === ruleSet).map((f) => [f.kind, f.format]),
      );
      const { rank } = format.columns.find(({ kind }) => kind === "skill");
      expect(skill.columns.find(({ path }) => path === "rank")).toMatchObject(rank);
    }
  });

  test("a file is previewed, made, and then updated by name", async () => {
    await open("items");
    await pick(Buffer.from(`\ufeff${csv(WEAPONS, ";")}`, "utf16le"));
    await expect.poll(status).toBe("New: 3 · To update: 0 · Unchanged: 0");
    expect(await form.locator("tbody tr").nth(1).innerText()).toMatch(
      /3\s+New\s+Hatchet, rusty\s+Brawl\s.*\sMelee/s,
    );
    expect(await items()).toEqual([]);
    await submit().dblclick();
    await form.waitFor({ state: "detached" });
    const before = await items();
    expect(before).toHaveLength(3);
    expect(before[2]).toMatchObject({ name: "Arbalète", kind: "ranged", ad: 2, range: 35 });

    await imported("items", "name\tad\tmagazine\nflare gun\t3\t1\nArbalète\t2\t0");
    const flare = { ...before[0], name: "flare gun", ad: 3, magazine: { value: 1, max: 1 } };
    expect(await items()).toEqual([flare, before[1], before[2]]);

    await open("items", "Name,Skill\nArbalète,Melee");
    await expect.poll(() => form.locator("tbody").innerText()).toMatch(/Melee\s+was Gun/);
    await submit().click();
    await expect.poll(items).toContainEqual({ ...before[2], skill: "Melee", kind: "melee" });
  });

  test("problems are named and stop the import, in a window that axe passes", async () => {
    await create([...GEAR, GEAR[1]]);
    await open("items", 'Name,Range,Mass\nPike,3,1\nSling,"1,234",1\nCosh,1,1\nDart,2,1');
    await expect
      .poll(() => form.getByRole("alert").locator("li").allInnerTexts())
      .toEqual([
        expect.stringMatching(/^Row 3, column B \(Range\): “1,234” can be read in two ways/),
        expect.stringMatching(/^Row 4: The world has 2 by the name “Cosh”/),
      ]);
    expect(await form.locator(".fw-warning").innerText()).toMatch(/column C \(Mass\).*left out/);
    expect(await submit().isDisabled()).toBe(true);
    for (const theme of ["light", "dark"]) {
      await setTheme(gm, theme);
      expect(await seriousFindings(gm, ".fw-import")).toEqual([]);
    }
    await pick(Buffer.from("PK\x03\x04"));
    await expect.poll(() => notices(gm)).toContainEqual(expect.stringContaining("Save it as CSV"));
  });

  test("text stays text, and an export changes nothing when it comes back", async () => {
    const [name, notes] = ["=<img src=x>", "<b>Bold</b> [[/heal 4]] @UUID[Actor.a]\nSecond line"];
    await open(
      "items",
      csv([
        ["Name", "Notes"],
        [name, notes],
      ]),
    );
    await expect.poll(() => form.locator("tbody").innerText()).toContain(name);
    await submit().click();
    await form.waitFor({ state: "detached" });
    const shown = await gm.evaluate(async () => {
      const box = document.createElement("div");
      const { implementation } = foundry.applications.ux.TextEditor;
      box.innerHTML = await implementation.enrichHTML(game.items.contents[0].system.notes);
      return [...box.querySelectorAll("*")].map((one) => one.textContent.replaceAll("\u2060", ""));
    });
    expect(shown).toEqual(notes.split("\n"));

    const modes = [{ name: "Burst", damage: 2, successDie: -1, rounds: 3, reroll: "any" }];
    const system = {
      damage: "@str - 2",
      range: 1.524,
      modes,
      notes: "<ul><li><b>Rich</b></li></ul>",
    };
    await create([{ name: "Gun", type: "grittyWeapon", system }]);
    await open("items");
    const [template, exported] = [await download("Blank template"), await download("Export")];
    expect(String(exported).startsWith(String(template))).toBe(true);
    expect(String(exported)).toContain(`"'${name}"`);
    await pick(exported);
    await expect.poll(status).toBe("New: 0 · To update: 0 · Unchanged: 2");
  });

  test("NPCs get their items, and keep their harm and wear through an update", async () => {
    await create(GEAR);
    const { Guard: hero } = await stage(gm, [{ name: "Guard", owners: ["Player 1"], at: null }]);
    await imported(
      "actors",
      "Name,STR,HP,Weapons,Armor,Skills\nGuard,4,20,pike; Cosh,Apron,Juggling 3",
    );
    const made = await npc("Guard");
    const gear = ["Apron 9", "Cosh", "Juggling 3", "Pike"];
    expect(made).toMatchObject({ value: 20, str: 4, ready: "Pike", linked: false, gear });
    expect((await stateOf(gm, hero)).hp).toBe(16);

    await gm.evaluate((uuid) => game.system.api.damage(uuid, 6, { ad: 2, apply: true }), made.uuid);
    await imported("actors", "Name,HP,Weapons,Armor,Skills\nGuard,22,Cosh,Apron,Juggling 1");
    const changed = { value: 15, max: 22, ready: "Cosh", gear: ["Apron 7", "Cosh", "Juggling 1"] };
    expect(await npc("Guard")).toEqual({ ...made, ...changed });

    await open("actors");
    await pick(await download("Export"));
    await expect.poll(status).toBe("New: 0 · To update: 0 · Unchanged: 1");
    await form.locator("textarea").fill("Name,Weapons\nGuard,Spork");
    await expect
      .poll(() => form.locator(".fw-warning").innerText())
      .toMatch(/Row 2, column B \(Weapons\): No weapon .* “Spork”/);
  });

  test("G37: gritty alone has ammunition, which an NPC can carry", async () => {
    const kind = form.getByLabel("Make");
    await open("items", "Name,Fits,Pierce,Spares\nDarts,Pistol,2,3");
    await kind.selectOption("Ammunition");
    await form.getByLabel("Rule set").selectOption("boxes");
    expect(await kind.inputValue()).toBe("weapon");
    await form.getByLabel("Rule set").selectOption("gritty");
    await kind.selectOption("Ammunition");
    await submit().click();
    await form.waitFor({ state: "detached" });
    expect(await items()).toMatchObject([{ name: "Darts", fits: "Pistol", pierce: 2, spares: 3 }]);
    await imported("actors", "Name,Luck,Ammo\nGuard,2,darts");
    expect(await npc("Guard")).toMatchObject({ luck: 2, gear: ["Darts"] });
  });

  test("A13, G36: an update can empty the spares, and an old fire mode has no extras", async () => {
    await imported("items", "Name,Spares,Fire modes\nGun,2,Burst +2/-1/3 (Triggers 1)");
    expect(await items()).toMatchObject([{ spares: 2, modes: [{ triggers: 1, reroll: "none" }] }]);
    await imported("items", "Name,Spares,Fire modes\nGun,,Burst +2/-1/3");
    expect(await items()).toMatchObject([{ spares: null, modes: [{ triggers: 0 }] }]);
  });

  test("a write that fails, or that a module refuses, takes all of the import back", async () => {
    await create(GEAR);
    await imported("actors", "Name,HP,Weapons,Armor\nGuard,20,Pike,Apron\nCook,10,,");
    const { uuid } = await npc("Guard");
    await gm.evaluate((id) => game.system.api.damage(id, 6, { ad: 2, apply: true }), uuid);
    const world = async () => [
      await npc("Guard"),
      await npc("Cook"),
      await gm.evaluate(() => game.actors.size),
    ];
    const before = await world();

    await open("actors", "Name,HP,Weapons,Armor\nNew,9,Cosh,\nGuard,8,Cosh,\nCook,12,,");
    const hook = await gm.evaluate(() => Hooks.on("preUpdateActor", ({ name }) => name !== "Cook"));
    await submit().click();
    await expect
      .poll(() => notices(gm))
      .toContainEqual(expect.stringContaining("all of it was taken back"));
    await gm.evaluate((id) => Hooks.off("preUpdateActor", id), hook);
    await table.drain();
    expect(await world()).toEqual(before);
    expect(await form.locator("textarea").inputValue()).toContain("New,9");

    table.failWrites(1, { documentName: "Item", action: "delete" });
    await submit().click();
    const failures = async () => (await notices(gm)).filter((n) => n.includes("taken back"));
    await expect.poll(failures).toContainEqual(expect.not.stringContaining("a module"));
    await table.drain();
    expect(await world()).toEqual(before);

    await submit().click();
    await form.waitFor({ state: "detached" });
    expect(await npc("Guard")).toMatchObject({ max: 8, ready: "Cosh", gear: ["Cosh"] });
  });

  test("S35 taking back a failed import keeps a hit that landed meanwhile", async () => {
    await create(GEAR);
    await imported("actors", "Name\tWeapons\nGuard\tPike");
    await gm.evaluate(() => {
      ui.notifications.clear();
      const { deleteDocuments } = Item.implementation;
      Item.implementation.deleteDocuments = async () => {
        Item.implementation.deleteDocuments = deleteDocuments;
        await game.actors.getName("Guard").applyDamage(3);
        return [];
      };
    });
    await open("actors", "Name\tWeapons\nGuard\tCosh");
    await submit().click();
    await expect.poll(async () => (await notices(gm)).join()).toContain("all of it was taken back");
    const guard = () => {
      const { system, items } = game.actors.getName("Guard");
      return [system.health.max - system.health.value, items.map(({ name }) => name)];
    };
    expect(await gm.evaluate(guard)).toEqual([3, ["Pike"]]);
  });

  test("S35 an import that is cut off doesn't claim to be taken back, and can be finished", async () => {
    await open("actors", "Name\nGuard");
    table.drop("Gamemaster", { atWrite: 1, saved: true });
    await submit().click();
    await expect.poll(async () => (await notices(gm)).join()).toContain("may have been saved");
    await table.reload(gm);
    await imported("actors", "Name\nGuard\nDog");
    expect(await gm.evaluate(() => game.actors.map(({ name }) => name))).toEqual(["Guard", "Dog"]);
  });

  test("an NPC's weapon is found in the packs, unless the world has one of that name", async () => {
    const { name } = await gm.evaluate(() =>
      game.packs.contents
        .flatMap(({ index }) => index.contents)
        .find(({ type }) => type === "grittyWeapon"),
    );
    const ranges = () =>
      gm.evaluate(() => game.actors.map(({ system }) => system.readyWeapon.range));
    await imported("actors", `Name\tWeapons\nFirst\t${name}`);
    await create([{ name, type: "grittyWeapon", system: { range: 777 } }]);
    await imported("actors", `Name\tWeapons\nSecond\t${name}`);
    expect((await ranges()).map((range) => range === 777)).toEqual([false, true]);
  });

  test("every kind of every rule set can be made from a name alone", async () => {
    for (const { ruleSet, kind } of EVERY_FORMAT) {
      await open("items", `Name\n${ruleSet} ${kind}`);
      await form.getByLabel("Rule set").selectOption(ruleSet);
      await form.getByLabel("Make").selectOption(kind);
      await submit().click();
      await form.waitFor({ state: "detached" });
    }
    const made = await gm.evaluate(() => [...game.items, ...game.actors].map(({ type }) => type));
    expect(made.sort()).toEqual(EVERY_FORMAT.map(({ format }) => format.type).sort());
  });
});
