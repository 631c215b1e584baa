import fc from "fast-check";
import { expect, test } from "vitest";
import { balance } from "../../src/engine/simulation/balance";
import { castOf } from "../../tools/lineups";
import { chanceAgainst } from "../../tools/simulate/threat";

/** A search among foes of these strengths, which make a toss-up when they add up to 4. */
function search(strengths, more) {
  const chanceOf = (counts) =>
    1 / (1 + Math.exp(2 * (counts.reduce((sum, n, at) => sum + n * strengths[at], 0) - 4)));
  const limits = strengths.map(() => 200);
  return { limits, most: 196, chanceAgainst: async (counts) => chanceOf(counts), ...more };
}

test("with one kind of foe it finds the nearest number, from any start", async () => {
  const strength = fc.double({ min: 0.05, max: 3, noNaN: true });
  const [start, percent] = [fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 99 })];
  await fc.assert(
    fc.asyncProperty(strength, start, percent, async (each, count, wanted) => {
      const given = search([each], { counts: [count], wanted: wanted / 100 });
      const all = Array.from({ length: 196 }, (_, at) => given.chanceAgainst([at + 1]));
      const off = (chance) => Math.abs(chance - given.wanted);
      const least = Math.min(...(await Promise.all(all)).map(off));
      expect(off((await balance(given)).chance)).toBe(least);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("it changes the mix where scaling it doesn't come close", async () => {
  const { chance } = await balance(search([0.3, 1.5], { counts: [1, 1], wanted: 0.5 }));
  expect(Math.abs(chance - 0.5)).toBeLessThan(0.06);
});

test("a kind that is left out stays out, and one of a kind stays one", async () => {
  const given = search([0.2, 1, 1], { counts: [1, 1, 0], limits: [200, 1, 200], wanted: 0.5 });
  expect((await balance(given)).counts).toEqual([15, 1, 0]);
});

test("it gives nothing if there is no foe to count", async () => {
  expect(await balance(search([1], { counts: [0], wanted: 0.5 }))).toBeUndefined();
});

const FOES = await Promise.all(
  ["gritty", "cinematic", "boxes"].map(async (ruleSet) => {
    const { heroes, foes } = await castOf(ruleSet);
    return foes.map((foe) => [foe.name, foe, heroes]);
  }),
);

// If this fails after a change to the packs or the rules, run `npm run threats`.
test.each(FOES.flat())("the threat of %s says how many make a toss-up", async (_, foe, heroes) => {
  const even = heroes.length / foe.threat;
  const [fewer, more] = [Math.floor(0.85 * even), Math.ceil(1.15 * even)];
  expect(await chanceAgainst(foe, fewer, heroes, 100)).toBeGreaterThan(0.5);
  expect(await chanceAgainst(foe, more, heroes, 100)).toBeLessThan(0.5);
});
