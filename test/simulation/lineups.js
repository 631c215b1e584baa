import { fightSources } from "../../tools/build/packs/fights";
import { sampleLineup } from "../../tools/lineups";

/** Each sample fight, as `[name, lineup]`. */
export const SAMPLES = await Promise.all(
  (await fightSources("fights")).map(async (fight) => [fight.name, await sampleLineup(fight)]),
);

export const DOCK = SAMPLES.find(([name]) => name === "Loading Dock")[1];

export function lineupOf(fighters, more = {}) {
  return { format: 2, map: { grid: "equidistant", space: 1 }, fighters, ...more };
}

/** Two fighters, side by side unless the second has an `x`. */
export function duel(ruleSet, friend, foe, more) {
  const blank = { ruleSet, y: 0, system: {}, items: [] };
  return lineupOf(
    [
      { ...blank, name: "Friend", side: "friendly", x: 0, ...friend },
      { ...blank, name: "Foe", side: "hostile", x: 1, ...foe },
    ],
    more,
  );
}

/** A copy of a lineup, after `change` has been at it. */
export function changed(lineup, change) {
  const copy = structuredClone(lineup);
  change(copy);
  return copy;
}
