import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runJob, sharePlayer } from "../../src/engine/simulation/sharing";
import { addTallies, marginOf } from "../../src/engine/simulation/tally";
import * as library from "../../src/library";
import { ALL_RULES } from "../../src/rulesets/rules";
import { simulationOf } from "../../src/simulate";
import { castOf, inTheOpen } from "../../tools/lineups";
import { rules as toy } from "../toy/rules";
import { changed, DOCK, duel, lineupOf, SAMPLES } from "./lineups.js";

const { simulate, watch } = library;

describe.each(SAMPLES)("%s", (_, lineup) => {
  const rules = library[lineup.fighters[0].ruleSet];

  test("the heroes win 65 to 85% of its fights", () => {
    const { friendly } = simulate(lineup, { runs: 2000 }).wins;
    expect(friendly).toBeGreaterThanOrEqual(0.65);
    expect(friendly).toBeLessThanOrEqual(0.85);
  });

  test("one seed gives one result, another another, and the lineup is left as it was", () => {
    const before = structuredClone(lineup);
    const result = simulate(lineup, { runs: 50, seed: 7 });
    expect(simulate(lineup, { runs: 50, seed: 7 })).toEqual(result);
    expect(simulate(lineup, { runs: 50, seed: 8 })).not.toEqual(result);
    expect(lineup).toEqual(before);
    expect(Object.keys(result)).toEqual(["runs", "attacks", "rounds", "wins", "fighters"]);
    expect(result.wins.friendly + result.wins.hostile + result.wins.draw).toBeCloseTo(1);
    for (const { out, dead } of result.fighters) expect(dead).toBeLessThanOrEqual(out);
  });

  test("a run ends alike whichever runs were played before it", () => {
    const fresh = () => simulationOf(lineup, { policy: "random" });
    const whole = fresh().play(0, 30);
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 30 }), (cut) => {
        const one = fresh();
        expect(addTallies(one.play(cut, 30 - cut), one.play(0, cut))).toEqual(whole);
      }),
      { seed: 1, numRuns: 4 },
    );
  });

  test("the fight that is watched is the first that is played", () => {
    for (const seed of [1, 2, 3]) {
      const { winner, rounds, happenings } = watch(lineup, { seed });
      const attacks = happenings.filter(({ kind }) => kind === "attack").length;
      const played = simulate(lineup, { runs: 1, seed });
      expect(played).toMatchObject({ rounds, attacks, wins: { [winner]: 1 } });
    }
  });

  test("the rule set's hints for speed change no result", async () => {
    const automatic = { ...rules.automatic, form: undefined, noFaces: undefined };
    const plain = { ...rules, automatic, copy: undefined };
    const { heroes, foes } = await castOf(rules.id);
    for (const fight of [lineup, await inTheOpen(heroes, foes)]) {
      const options = { runs: 60, policy: "random" };
      expect(simulate(fight, { ...options, rules: plain })).toEqual(simulate(fight, options));
    }
  });
});

describe("sharing a job", () => {
  const { job } = simulationOf(DOCK, { runs: 200 });
  const hand = () => {
    const play = sharePlayer(ALL_RULES);
    return { pace: 2, play: async (share) => play(share) };
  };

  test.each([1, 3])("among %i gives the same tally", async (length) => {
    const alone = simulationOf(DOCK).play(0, 200);
    expect(await runJob(job, Array.from({ length }, hand))).toEqual(alone);
  });

  test("reports its progress, and stops when it is told to", async () => {
    const [control, heard] = [new AbortController(), []];
    const onProgress = ({ runs }) => heard.push(runs) === 2 && control.abort();
    const { runs } = await runJob(job, [hand()], { onProgress, signal: control.signal });
    expect(heard).toEqual([1, runs]);
    expect(runs).toBeLessThan(200);
  });
});

describe("a policy", () => {
  const [friend, foe] = duel("toy", {}, {}).fighters;
  const lineup = lineupOf([
    { ...friend, system: { guard: 20 } },
    { ...foe, x: 2, system: { vigor: 50 } },
    { ...foe, x: -3, system: { vigor: 40 } },
  ]);
  const firstTarget = (policy, seed, own) =>
    watch({ ...lineup, policy: own }, { policy, seed, rules: toy }).happenings.find(
      ({ kind }) => kind === "attack",
    ).target;

  test("picks the nearest, the weakest or anyone, for one side or for both", () => {
    expect(firstTarget()).toBe(1);
    expect(firstTarget("weakest")).toBe(2);
    expect(firstTarget({ friendly: "weakest" })).toBe(2);
    expect(firstTarget({ hostile: "weakest" })).toBe(1);
    const picked = [1, 2, 3, 4, 5, 6].map((seed) => firstTarget("random", seed));
    expect(new Set(picked)).toEqual(new Set([1, 2]));
  });

  test("is the lineup's own, unless another is asked for that side", () => {
    const own = { friendly: "weakest" };
    expect(firstTarget(undefined, 1, own)).toBe(2);
    expect(firstTarget({ hostile: "random" }, 1, own)).toBe(2);
    expect(firstTarget("nearest", 1, own)).toBe(1);
  });
});

test("the margin is Wilson's, and isn't 0 for a sure thing", () => {
  expect(marginOf(0.5, 2400)).toBeCloseTo(0.02, 3);
  expect(marginOf(1, 100)).toBeCloseTo(0.037, 3);
});

const many = (count) => (lineup) => {
  lineup.fighters = Array.from({ length: count }, (_, at) => lineup.fighters[at % 8]);
};

test.each([
  ["no hostile side", ({ fighters }) => fighters.splice(4), "The hostile side is empty"],
  ["no fighters", ({ fighters }) => fighters.splice(0), "The friendly side is empty"],
  [
    "only dead friends",
    ({ fighters }) => fighters.slice(0, 4).forEach(({ system }) => (system.state = { hp: 0 })),
    "The friendly side is empty",
  ],
  [
    "mixed rule sets",
    ({ fighters }) => (fighters[1].ruleSet = "boxes"),
    "Mara follows Gritty, and Brick follows Boxes",
  ],
  ["an unknown rule set", ({ fighters }) => (fighters[0].ruleSet = "toy"), "the rule set “toy”"],
  ["201 fighters", many(201), "There are 201 fighters, and a simulation takes at most 200"],
  ["a newer format", (lineup) => (lineup.format = 3), "newer version"],
  ["no list", (lineup) => (lineup.fighters = 4), "That isn't a lineup"],
  ["a third side", ({ fighters }) => (fighters[2].side = "neutral"), "fighters.2.side"],
  ["a place in words", ({ fighters }) => (fighters[0].x = "left"), "fighters.0.x"],
  ["an unknown grid", ({ map }) => (map.grid = "triangles"), "map.grid"],
  [
    "a mistyped item",
    ({ fighters }) => (fighters[0].items[0].type = "GrittyWeapon"),
    "items.0.type",
  ],
  [
    "a mistyped kind",
    ({ fighters }) => (fighters[0].items[0].system.kind = "Melee"),
    '"melee" or "ranged"',
  ],
  ["spares in words", ({ fighters }) => (fighters[0].items[0].system.spares = "two"), "spares"],
  ["harm in words", ({ fighters }) => (fighters[0].system.state.hp = "oops"), "state.hp"],
  ["marks that are no list", ({ fighters }) => (fighters[0].system.state.marks = 3), "state.marks"],
  ["a mistyped house rule", (lineup) => (lineup.settings = { armWounds: "always" }), "armWounds"],
  ["a house rule's wrong word", (lineup) => (lineup.settings = { armWound: "yes" }), "armWound"],
  [
    "fields without end",
    ({ fighters }) => (fighters[0].system.deep = JSON.parse("[".repeat(5000) + "]".repeat(5000))),
    "Mara can't be read",
  ],
  ["HP in words", ({ fighters }) => (fighters[1].system.maxHp = "lots"), "Brick can't be read"],
  [
    "a bad formula",
    ({ fighters }) => (fighters[0].items[0].system.damage = "2d"),
    "Mara can't be read",
  ],
])("a lineup with %s is refused", (_, change, cause) => {
  expect(() => simulate(changed(DOCK, change))).toThrow(cause);
});

test.each([
  [{ runs: 1_000_001 }, "1,000,001 runs are too many"],
  [{ runs: 0 }, "runs"],
  [{ runs: 2.5 }, "runs"],
  [{ seed: -1 }, "seed"],
  [{ policy: "bravest" }, "policy"],
  [{ policy: { heroes: "nearest" } }, "policy.heroes"],
  [{ run: 5 }, "run"],
  [null, "“options”"],
  [5, "“options”"],
])("the options %j are refused", (options, cause) => {
  expect(() => simulate(DOCK, options)).toThrow(cause);
});

test("an age that has no dice is refused before any fight is played", () => {
  expect(() => simulate(duel("boxes", { system: { age: -5 } }, {}))).toThrow(
    "Friend can't be read",
  );
});

test("200 fighters are played", () => {
  expect(simulate(changed(DOCK, many(200)), { runs: 1 }).fighters).toHaveLength(200);
});
