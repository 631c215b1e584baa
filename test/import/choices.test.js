import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { notices, openWorld, stage } from "../support/fight.js";
import { closeWindows, openTab, seriousFindings, setTheme } from "../support/screen.js";
import { encoded, workbook } from "./support.js";

const MESSY = `Weapon,Dmg/Ammo,Range,Mass
Awl,1d4,Short,1
Musket,3D6+1 (ball),30 ft,5
Net,tangle,Short,2`;

describe.each([13, 14])("a messy sheet, and a second import, as Foundry %i", (generation) => {
  let table, gm, form;
  const submit = () => form.locator("[type=submit]");
  const status = () => form.getByRole("status").innerText();
  const rows = () => form.locator("tbody tr").allInnerTexts();
  const items = () =>
    gm.evaluate(() => game.items.map(({ name, _source }) => ({ name, ..._source.system })));

  async function open(directory, text, ruleSet) {
    await (await openTab(gm, directory)).getByRole("button", { name: "Import" }).click();
    if (ruleSet) await form.getByLabel("Rule set").selectOption(ruleSet);
    if (text) await form.locator("textarea").fill(text);
  }

  async function finish() {
    await submit().click();
    await form.waitFor({ state: "detached" });
    await table.drain();
  }

  async function imported(...args) {
    await open(...args);
    await finish();
  }

  async function pick(name, buffer) {
    const chooser = gm.waitForEvent("filechooser");
    await form.getByRole("button", { name: "Choose a CSV" }).click();
    await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
  }

  /** Puts copies of the NPC Guard on a scene, and gives their actors' UUIDs. */
  function place(count) {
    return gm.evaluate(async (n) => {
      const scene = await Scene.create({ name: "Yard" });
      const token = (await game.actors.getName("Guard").getTokenDocument()).toObject();
      const made = await scene.createEmbeddedDocuments("Token", Array(n).fill(token));
      return made.map(({ actor }) => actor.uuid);
    }, count);
  }

  const ready = (uuids) =>
    gm.evaluate((all) => all.map((id) => fromUuidSync(id).system.readyWeapon?.parent.name), uuids);
  const carried = (path) =>
    gm.evaluate(
      (key) =>
        game.actors.map(({ items }) => foundry.utils.getProperty(items.contents[0].system, key)),
      path,
    );

  beforeAll(async () => {
    ({ table, gm } = await openWorld({ generation }));
    form = gm.locator(".fw-import");
    return () => table.close();
  });

  beforeEach(async () => {
    await closeWindows(gm);
    await stage(gm, []);
    await gm.evaluate(async () => {
      await Item.deleteDocuments(game.items.map(({ id }) => id));
      await game.user.unsetFlag("flesh-wound", "import");
    });
  });

  test("columns are chosen, cells mended, the good rows taken first, and choices remembered", async () => {
    await open("items", MESSY);
    await form.getByText("Every weapon will do 1d10.").waitFor();
    await form.getByLabel("Field of column B").selectOption("Damage");
    await form.getByText("Every weapon will do").waitFor({ state: "detached" });
    await form.getByLabel("Range: “Short”, in 2 rows").pressSequentially("1,5 m");
    await form.getByLabel("Kind of every row").selectOption("Melee");
    await expect.poll(status).toBe("New: 2 · To update: 0 · Unchanged: 0");
    expect(await submit().isDisabled()).toBe(true);
    for (const theme of ["light", "dark"]) {
      await setTheme(gm, theme);
      expect(await seriousFindings(gm, ".fw-import")).toEqual([]);
    }

    await form.getByRole("button", { name: "Import the good rows" }).click();
    await expect.poll(rows).toEqual([expect.stringMatching(/To mend\s+Net/)]);
    await form.getByText("1 problem is left to mend.").waitFor();
    await form.getByText("Skill will be empty").waitFor();
    expect(await items()).toMatchObject([
      { name: "Awl", kind: "melee", damage: "1d4", range: 1.5 },
      { name: "Musket", damage: "3d6+1", range: 9.144, notes: "<p>Damage: ball</p>" },
    ]);
    const cell = form.getByLabel("Row 4, column B");
    await cell.fill("1d");
    await form.getByRole("alert").getByText("“1d”").waitFor();
    await gm.keyboard.type("2");
    await expect.poll(status).toBe("New: 1 · To update: 0 · Unchanged: 2");
    await cell.press("Enter");
    await finish();
    expect((await items())[2]).toMatchObject({ name: "Net", damage: "1d2" });

    await table.reload(gm);
    await open("items", "Range,Weapon,Dmg/Ammo\nshort,Pin,1d3");
    await expect.poll(rows).toEqual([expect.stringMatching(/New\s+1.5 m\s+Pin\s+1d3/)]);
    await form.getByRole("button", { name: "Guess again" }).click();
    await form.getByText("Every weapon will do 1d10.").waitFor();
  });

  test("a word among choices is picked from a list, and a bad value for all is marked", async () => {
    const sheet = "Name,Kind,Thrown\nAwl,Blade,often\nPin,Blade,often";
    await open("items", sheet);
    await form.getByLabel("Kind: “Blade”").selectOption("Melee");
    await form.getByLabel("Thrown: “often”").selectOption("yes");
    const damage = form.getByLabel("Damage of every row");
    await damage.fill("lots");
    await expect.poll(() => damage.getAttribute("aria-invalid")).toBe("true");
    await damage.fill("1d4");
    await expect.poll(status).toMatch(/^New: 2/);
    await finish();
    const each = { kind: "melee", thrown: true, damage: "1d4" };
    expect(await items()).toMatchObject([each, each]);
    await open("items", sheet);
    expect(await form.getByLabel("Kind: “Blade”").inputValue()).toBe("melee");
  });

  test("a sheet needs no header, and a row can be left out", async () => {
    await open("items", "BLADES\nAwl\t1d4\t2\nPin\t1d2\t1");
    await form.getByLabel("Field of column C").selectOption("AD");
    await form.getByLabel("Import row 1").uncheck();
    await expect.poll(status).toMatch(/^New: 2/);
    await finish();
    expect(await items()).toMatchObject([{ name: "Awl", damage: "1d4", ad: 2 }, { name: "Pin" }]);
  });

  test("knives and guns with no Kind are told apart by their skills", async () => {
    const sheet = "Name,Skill,Damage,Range\nAwl,Melee,1d4,1\nSaw,Blades,1d6,1\nStub,Pistol,1d8,9";
    await open("items", sheet);
    await form.getByText("Kind will be Gun for these skills: Blades, Pistol.").waitFor();
    await form.getByLabel("Kind for the skill “Blades”").selectOption("Melee");
    await form.getByText("Kind will be Gun for these skills: Pistol.").waitFor();
    await finish();
    expect((await items()).map(({ kind }) => kind)).toEqual(["melee", "melee", "ranged"]);
  });

  test("a workbook's sheet is chosen, and a text file's encoding", async () => {
    await open("items");
    const drugs = [
      ["Drug", "Doses", "HP"],
      ["Tonic", 3, 4],
    ];
    await pick("stores.xlsx", workbook({ Old: [["Name"], ["Salve"]], Drugs: drugs }));
    await expect.poll(rows).toEqual([expect.stringContaining("Salve")]);
    await form.getByLabel("Make").selectOption("Drugs");
    await expect.poll(rows).toEqual([expect.stringContaining("Tonic")]);
    expect(await form.locator("textarea").inputValue()).toContain("Tonic");
    await form.getByLabel("Sheet", { exact: false }).and(gm.locator("select")).selectOption("Old");
    await expect.poll(rows).toEqual([expect.stringContaining("Salve")]);

    await pick("drugs.csv", encoded("Name;Doses\nНастойка;3", "windows-1251"));
    await form.getByText("Some letters look garbled").waitFor();
    expect(await form.getByLabel("Encoding").inputValue()).toBe("Windows-1252");
    await form.getByLabel("Encoding").selectOption("Windows-1251 (Russian, Ukrainian…)");
    await expect.poll(rows).toEqual([expect.stringContaining("Настойка")]);
    await finish();
    expect(await items()).toMatchObject([{ name: "Настойка", doses: 3 }]);
  });

  test("a remark joins the notes that are there, once", async () => {
    await imported("items", "Name,Notes\nMusket,Slow");
    await imported("items", "Name,Damage\nMusket,2d6 (ball)");
    expect(await items()).toMatchObject([{ notes: "<p>Slow</p><p>Damage: ball</p>" }]);
    await open("items", "Name,Damage\nMusket,2d6 (ball)");
    await expect.poll(status).toBe("New: 0 · To update: 0 · Unchanged: 1");
  });

  test("an NPC is made without a weapon that the world lacks, and loses none to a misspelling", async () => {
    await imported("items", "Name\nPike");
    await open("actors", "Name,Weapons\nGuard,Spork; Pike");
    await form.getByText(/“Spork”.*Guard goes without it/).waitFor();
    await finish();
    expect(await ready(await place(1))).toEqual(["Pike"]);
    await open("actors", "Name,Weapons\nGuard,Pkie");
    await expect.poll(status).toBe("New: 0 · To update: 0 · Unchanged: 1");
  });

  test("a cinematic NPC with no Role shows the one that it gets", async () => {
    await open("actors", "Name,Body\nGuard,4", "cinematic");
    await form.getByText("Role will be Hero for every NPC.").waitFor();
    expect(await rows()).toEqual([expect.stringContaining("Hero")]);
    await finish();
    expect(await gm.evaluate(() => game.actors.contents[0].system.role)).toBe("hero");
  });

  test("a mended weapon is offered to those who carry it, and spares a copy of their own", async () => {
    const npcs = "Name,Weapons\nGuard,Pike\nChief,Pike";
    await imported("items", "Name,Damage\nPike,1d6");
    await imported("actors", npcs);
    const [copy] = await place(1);
    await gm.evaluate(async (uuid) => {
      await game.actors.getName("Chief").items.contents[0].update({ system: { damage: "3d6" } });
      await fromUuidSync(uuid).items.contents[0].update({ system: { ad: 1 } });
    }, copy);

    await open("items", "Name,Damage\nPike,2d6");
    expect(await form.getByLabel(/Pike .Guard.*: Damage 1d6 → 2d6/).isChecked()).toBe(true);
    expect(await form.getByLabel("Pike (Chief): Damage 3d6 → 2d6").isChecked()).toBe(false);
    await finish();
    expect(await notices(gm)).toContainEqual(expect.stringContaining("2 carried copies"));
    expect(await carried("damage")).toEqual(["2d6", "3d6"]);
    expect(await gm.evaluate((id) => fromUuidSync(id).system.weapons[0].damage, copy)).toBe("2d6");

    await open("actors", npcs);
    await expect.poll(rows).toContainEqual(expect.stringMatching(/Update offered\s+Chief/));
    await form.getByLabel("Pike (Chief)").check();
    await expect.poll(status).toBe("New: 0 · To update: 1 · Unchanged: 1");
    await finish();
    expect(await carried("damage")).toEqual(["2d6", "2d6"]);
  });

  test.each(["gritty", "boxes"])(
    "in %s the first weapon is ready, on hurt copies too",
    async (ruleSet) => {
      await imported("items", "Name\nPike\nCosh\nSling", ruleSet);
      await imported("actors", "Name,Weapons\nGuard,Pike; Cosh", ruleSet);
      const copies = await place(2);
      await gm.evaluate((id) => game.system.api.damage(id, 2, { apply: true }), copies[0]);
      const health = () => gm.evaluate((id) => fromUuidSync(id).system.health, copies[0]);
      const hurt = await health();
      expect(hurt.value).toBeLessThan(hurt.max);

      for (const list of ["Cosh; Pike", "Sling"]) {
        await imported("actors", `Name,Weapons\nGuard,${list}`, ruleSet);
        expect(await ready(copies)).toEqual(Array(2).fill(list.split(";")[0]));
      }
      await gm.evaluate((id) => fromUuidSync(id).system.ready(undefined), copies[0]);
      await open("actors", "Name,Weapons\nGuard,Sling", ruleSet);
      await form.getByText("Readies the Sling").waitFor();
      await finish();
      expect([await ready(copies), await health()]).toEqual([["Sling", "Sling"], hurt]);
      await open("actors", "Name,Weapons\nGuard,Sling", ruleSet);
      await expect.poll(status).toBe("New: 0 · To update: 0 · Unchanged: 1");
    },
  );

  test("a wounded arm is given no weapon", async () => {
    await imported("items", "Name\nPike\nCosh");
    await imported("actors", "Name,Weapons\nGuard,Pike");
    const copies = await place(2);
    const hands = await gm.evaluate(async (uuids) => {
      const [left, none] = uuids.map((id) => fromUuidSync(id));
      const pike = left.items.contents[0].id;
      for (const [actor, leftArm] of [
        [left, pike],
        [none, ""],
      ]) {
        const state = { wounds: { rightArm: true }, hands: { leftArm, rightArm: "" } };
        await actor.update({ system: { state } });
      }
      return left.system.state.hands;
    }, copies);
    await table.drain();
    await imported("actors", "Name,Weapons\nGuard,Cosh");
    expect(await ready(copies)).toEqual(["Cosh", undefined]);
    expect(await gm.evaluate((id) => fromUuidSync(id).system.state.hands.rightArm, copies[0])).toBe(
      hands.rightArm,
    );
  });
});
