import { expect } from "vitest";
import { textsOf } from "../fight/cast.js";

export const windowIn = (page) => page.locator("#fw-simulation");

export const press = (page, name) =>
  windowIn(page)
    .getByRole("button", { name, exact: typeof name === "string" })
    .click();

export function untilState(page, state) {
  return page
    .locator(`#fw-simulation-progress[data-state="${state}"]`)
    .waitFor({ timeout: 90_000 });
}

/** The friendly side's chance in percent, once every fight is played. */
export async function chanceShown(page) {
  await untilState(page, "done");
  const shown = await windowIn(page).locator('.fw-wins [data-side="friendly"] b').innerText();
  return Number(shown.replace(/\D/g, ""));
}

export async function openSimulation(page) {
  await page.locator('[data-tool="simulate"]').click();
  await windowIn(page).waitFor();
}

/** Does something that changes the question, and gives the new chance. */
export async function chanceAfter(page, change) {
  await change();
  await expect
    .poll(() => page.locator("#fw-simulation-progress").getAttribute("data-state"), {
      interval: 10,
    })
    .not.toBe("done");
  return chanceShown(page);
}

export const namesOn = (page, side) =>
  textsOf(page.locator(`#fw-simulation-${side} tbody tr:not(.fw-left) th`));
