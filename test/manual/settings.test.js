import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../../tools/build/paths";
import { openTable } from "../support/table.js";

/** The name, key and default in each row of a section of the page. */
function rowsUnder(heading) {
  const page = readFileSync(inProject("docs/settings.md"), "utf8");
  const section = page.split(/^## /m).find((part) => part.startsWith(heading));
  const rows = section.matchAll(/^\| (.+?) +\| `(\w+)` +\| `"*(.*?)"*` /gm);
  return [...rows].map(([, ...cells]) => cells).sort();
}

test("the manual has each setting, with its name and default, and who changes it", async () => {
  const table = await openTable({ seed: "empty", fullCards: false });
  const player = await table.join("Player 1");
  const shown = await player.evaluate(() =>
    [...game.settings.settings.values()]
      .filter(({ namespace, config }) => namespace === "flesh-wound" && config)
      .map(({ name, key, scope, default: initial }) => ({
        isWorld: scope === "world",
        row: [game.i18n.localize(name), key, String(initial)],
      })),
  );
  const rowsOf = (isWorld) => shown.filter((one) => one.isWorld === isWorld).map(({ row }) => row);
  expect(rowsUnder("For the world")).toEqual(rowsOf(true).sort());
  expect(rowsUnder("For each user")).toEqual(rowsOf(false).sort());
  await table.close();
});
