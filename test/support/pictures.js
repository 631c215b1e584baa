import { parse } from "node:path";
import { inProject } from "../../tools/build/paths.ts";
import { runCommand } from "../../tools/install/command-line.ts";
import { MARAS_HIT, nearestFoe, NEW_WORLD, playFirstFight } from "../manual/first-fight.js";
import { cardIn, scriptDice } from "./fight.js";
import { startFilm } from "./film.js";
import { closeWindows, openSheet, setTheme, tokenCentre, viewScene } from "./screen.js";
import { closeBrowser, openTable } from "./table.js";

/** `npm run pictures [NAME...]`: takes the manual's pictures on the practice table. */

/** Each sitting, with the files in docs/pictures that it gives. */
const SITTINGS = new Map([
  [filmAttack, ["attack.gif"]],
  [firstFight, ["welcome.png", "drag.jpg", "card.png", "foes.jpg", "report.png", "aftermath.png"]],
  [sheets, ["gritty.png", "cinematic.png", "boxes.png", "board.png"]],
  [simulation, ["simulation.png"]],
]);

const nameOf = (file) => parse(file).name;
const pathOf = (file) => inProject("docs/pictures", file);
const all = [...SITTINGS.values()].flat();
const asked = process.argv.slice(2).map(nameOf);
const wanted = new Set(all.filter((file) => !asked.length || asked.includes(nameOf(file))));

async function untilStill(table, page) {
  await table.drain();
  await page.waitForFunction(
    () =>
      !document.getAnimations().length &&
      !document.querySelector("#notifications .notification") &&
      document.fonts.status === "loaded" &&
      [...document.images].every(({ complete, loading }) => complete || loading === "lazy"),
  );
}

/** Takes a page or an element, the first time that a wanted name comes up. */
async function picture(table, page, name, subject) {
  const file = [...wanted].find((each) => nameOf(each) === name);
  if (!wanted.delete(file)) return;
  if (subject !== page) await page.mouse.move(0, 0);
  await untilStill(table, page);
  await subject.screenshot({ path: pathOf(file) });
  console.log(`Took ${file}`);
}

async function filmAttack() {
  const table = await openTable({ context: { viewport: { width: 960, height: 540 } } });
  const gm = await table.join();
  const foe = await nearestFoe(gm, "Mara");
  const mara = await tokenCentre(gm, "Mara");
  await gm.mouse.move(mara.x + 70, mara.y + 10);
  for (let notch = 0; notch < 7; notch++) await gm.mouse.wheel(0, -100);
  await untilStill(table, gm);
  await scriptDice(gm, MARAS_HIT);
  const [from, to] = [await tokenCentre(gm, "Mara"), await tokenCentre(gm, foe)];
  const rest = { x: from.x + 70, y: from.y + 70 };
  const film = await startFilm(gm, rest);
  const settle = async (shows, time) => {
    await shows.first().waitFor();
    await untilStill(table, gm);
    await film.hold(time);
  };
  const card = cardIn(gm);

  await settle(gm.locator("#fw-strip"), 1000);
  await film.glide(from, 5);
  await gm.mouse.down();
  await film.hold(300);
  await film.glide(to);
  await settle(gm.locator(".fw-hint [data-chance]"), 1800);
  await gm.mouse.up();
  await settle(card, 1800);
  await film.click(card.getByRole("button", { name: "Apply", exact: true }));
  await settle(card.locator('[data-status="applied"]'), 2000);
  await film.click(card.getByRole("button", { name: "Undo", exact: true }));
  await settle(card.locator('[data-status="undone"]'), 200);
  await film.glide(rest);
  await settle(card, 2000);
  film.save(pathOf("attack.gif"));
  console.log("Took attack.gif");
  await table.close();
}

async function firstFight() {
  const viewport = { width: 1280, height: 800 };
  const table = await openTable({ ...NEW_WORLD, context: { viewport } });
  const gm = await table.join();
  await playFirstFight(table, gm, (moment, subject) => picture(table, gm, moment, subject));
  await table.close();
}

async function sheets() {
  const table = await openTable();
  const gm = await table.join();
  const damage = (token, amount, options) =>
    gm.evaluate(
      ([name, ...rest]) => game.system.api.damage(canvas.scene.tokens.getName(name), ...rest),
      [token, amount, { ...options, apply: true }],
    );
  async function sheet(name, token) {
    await picture(table, gm, name, await openSheet(gm, token));
    await closeWindows(gm);
  }

  await damage("Mara", 15, { ad: 7 });
  await damage(await nearestFoe(gm, "Mara"), 12);
  await sheet("gritty", "Mara");

  await viewScene(gm, "Sun Temple");
  await setTheme(gm, "light");
  for (const amount of [9, 16]) await damage("Dash Calloway", amount);
  await sheet("cinematic", "Dash Calloway");

  await viewScene(gm, "Toll Bridge");
  await scriptDice(gm, [3, 3, 3, 3]);
  await damage("Ingrid", 3, { lethal: true, ignoreArmor: true });
  await damage("Ingrid", 7, { ignoreArmor: true });
  await sheet("boxes", "Ingrid");

  await setTheme(gm, "dark");
  await gm.keyboard.press("KeyB");
  await gm.locator(".fw-casualty").first().waitFor();
  await picture(table, gm, "board", gm.locator(".application.flesh-wound"));
  await table.close();
}

async function simulation() {
  const table = await openTable();
  const gm = await table.join();
  await gm.locator('[data-tool="simulate"]').click();
  await gm.locator('#fw-simulation-progress[data-state="done"]').waitFor({ timeout: 90_000 });
  await picture(table, gm, "simulation", gm.locator("#fw-simulation"));
  await table.close();
}

await runCommand(async () => {
  const names = all.map(nameOf);
  const unknown = asked.find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no picture "${unknown}". There are: ${names.join(", ")}.`);
  try {
    for (const [sit, files] of SITTINGS) if (files.some((file) => wanted.has(file))) await sit();
  } finally {
    await closeBrowser();
  }
});
