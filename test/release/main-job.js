import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { expectClaims, TODAY } from "../api/examples.js";
import { MARAS_HIT, nearestFoe } from "../manual/first-fight.js";
import { launchChromium } from "../support/chromium.js";
import { cardIn, scriptDice } from "../support/fight.js";
import { dragToken, readToken } from "../support/screen.js";
import { untilReady } from "../support/table.js";
import { ADDRESS, homeIn, node, scratch, startNode } from "./support.js";

async function expectHitAndUndo(page) {
  const foe = await nearestFoe(page, "Mara");
  const health = async () => (await readToken(page, foe)).bar.value;
  const whole = await health();
  await scriptDice(page, MARAS_HIT);
  await dragToken(page, "Mara", foe);
  await cardIn(page).getByRole("button", { name: "Apply", exact: true }).click();
  await expect.poll(health).toBeLessThan(whole);
  await cardIn(page).getByRole("button", { name: "Undo", exact: true }).click();
  await expect.poll(health).toBe(whole);
}

/**
 * Uses the package in the folder `installed`, from the folder `cwd`: the manual's Node examples,
 * which resolve attacks, and a hit that is dragged, applied and undone on the command's table.
 */
export async function expectMainJob(installed, cwd) {
  const script = `${TODAY.underNode.code}\nconsole.log(JSON.stringify(claims));`;
  const examples = node(["--input-type=module", "--eval", script], { cwd });
  expect(examples).toMatchObject({ stderr: "", status: 0 });
  expectClaims(JSON.parse(examples.stdout), TODAY.underNode);

  const { bin, version } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  for (const file of ["CHANGELOG.md", "dist/system/CHANGELOG.md"]) {
    expect(existsSync(join(installed, file)), file).toBe(true);
  }

  const { env, data } = homeIn(scratch());
  const table = startNode([join(installed, bin["flesh-wound"]), "table"], {
    cwd,
    env: { ...env, PORT: "0" },
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  await page.goto(await table.says(ADDRESS));
  await untilReady(page);
  expect(await page.evaluate(() => game.system.version)).toBe(version);
  await expectHitAndUndo(page);
  await table.stop();
  expect(existsSync(join(data, "flesh-wound/foundry-13"))).toBe(true);
}
