import { expect, test } from "vitest";
import { simulate } from "../../src/library";
import { rules as toy } from "../toy/rules";
import { duel } from "./lineups.js";

/** Duels in which the first hit decides, solved by hand. */

const RUNS = 20_000;

/** The chance of winning for one who hits with `own`, is hit with `other`, and may go `first`. */
function solved(own, other, first) {
  const ends = 1 - (1 - own) * (1 - other);
  return { wins: ((first + (1 - first) * (1 - other)) * own) / ends, rounds: 1 / ends };
}

function expectSolved(result, { wins, rounds }) {
  // Four standard errors. The seed is fixed, so a pass is no matter of luck.
  const tolerance = 4 * Math.sqrt((wins * (1 - wins)) / RUNS);
  expect(Math.abs(result.wins.friendly - wins)).toBeLessThan(tolerance);
  expect(result.rounds).toBeCloseTo(rounds, 1);
  expect(result.wins.draw).toBe(0);
  expect(result.fighters.map(({ out }) => out)).toEqual([
    result.wins.hostile,
    result.wins.friendly,
  ]);
}

function armed(ruleSet, system, weapon) {
  const items = [{ _id: "w", name: "Weapon", type: `${ruleSet}Weapon`, system: weapon }];
  const ready = ruleSet === "gritty" ? { state: { hands: { rightArm: "w" } } } : { weapon: "w" };
  return { system: { ...system, ...ready }, items };
}

const swordsman = (attributes, more) =>
  armed("gritty", { attributes, maxHp: 10, ...more }, { damage: "50" });

test.each([
  [0, 0.5],
  [1, 0.6],
  [3, 0.8],
])("gritty: with STR 4 and %i Luck the Success Die hits %d of the time", (luck, chance) => {
  const lineup = duel("gritty", swordsman({ str: 4, luck }), swordsman({ str: 2 }, { npc: true }));
  // A d10 is at least another 55 times in 100, and a tie goes to the player's character.
  expectSolved(simulate(lineup, { runs: RUNS }), solved(chance, 0.3, 0.55));
});

test("cinematic: two open-ended d6 tie one time in seven, and a tie hits", () => {
  const mook = (reflexes) => {
    const { system, items } = armed(
      "cinematic",
      { role: "mook", npc: true, dodge: 8, attributes: { reflexes } },
      { damage: 30, skill: "Melee" },
    );
    const skill = { _id: "s", name: "Melee", type: "cinematicSkill", system: { rank: 8 } };
    return { system, items: [...items, skill] };
  };
  const lineup = duel("cinematic", mook(11), mook(5), { shots: false });
  expectSolved(simulate(lineup, { runs: RUNS }), solved(4 / 7, 4 / 7, 1));
});

test("boxes: four d10 cancel 670 times in 10,000, and four d5 85 times in 625", () => {
  const equal = armed("boxes", {}, { damage: 50, lethal: true });
  const [hits, first] = [(1 + 0.067) / 2, (1 + 85 / 625) / 2];
  const result = simulate(duel("boxes", equal, equal), { runs: RUNS });
  expectSolved(result, solved(hits, hits, first));
});

test("a fourth rule set is simulated with no more than its automatic choices", () => {
  expect(Object.keys(toy.automatic)).toEqual(["speeds", "meanDamage"]);
  const lineup = duel(
    "toy",
    { system: { vigor: 1, guard: 4 } },
    { system: { vigor: 1, guard: 3 } },
  );
  // A d6 must beat Guard, and initiative is d6 + Guard.
  expectSolved(simulate(lineup, { runs: RUNS, rules: toy }), solved(3 / 6, 2 / 6, 26 / 36));
});

test("two who can't hurt each other draw after 50 rounds, with an attack each a round", () => {
  const wall = { system: { guard: 6 } };
  expect(simulate(duel("toy", wall, wall), { runs: 3, rules: toy })).toMatchObject({
    attacks: 300,
    rounds: 50,
    wins: { friendly: 0, hostile: 0, draw: 1 },
  });
});

test("clocks run: whoever bleeds to death first loses a fight that nobody can win", () => {
  const statue = (state) => ({ system: { maxHp: 10, closing: 0, rushing: 0, state } });
  const bleeding = {
    ...statue({ hp: 1, conditions: { bleeding: true } }),
    clocks: { bleeding: 7 },
  };
  // Rounds are of 3 seconds, so the fourth is the first to begin after the tick.
  expect(simulate(duel("gritty", statue({}), { ...bleeding, x: 9 }), { runs: 5 })).toMatchObject({
    attacks: 0,
    rounds: 4,
    fighters: [{ dead: 0 }, { dead: 1 }],
  });
});
