import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GRID_RULES, GRIDS } from "../../src/engine/simulation/grids";
import { rested, spreadOut } from "../../src/engine/simulation/variations";
import { gritty, watch } from "../../src/library";
import { rules as toy } from "../toy/rules";
import { changed, DOCK, duel, lineupOf } from "./lineups.js";

const of = (kind, { happenings }) => happenings.filter((one) => one.kind === kind);
const wall = (x, from, to, sight = "blocked") => ({
  from: { x, y: from },
  to: { x, y: to },
  sight,
  solid: true,
});

test.each([
  ["equidistant", 4],
  ["exact", 1 + 3 * Math.SQRT2],
  ["approximate", 5.5],
  ["rectilinear", 7],
  ["alternating1", 5],
  ["alternating2", 6],
  ["gridless", 5],
])("4 across and 3 down on the grid %s is %d", (grid, length) => {
  expect(GRID_RULES[grid].length(4, -3)).toBeCloseTo(length);
});

test("a fighter runs until a move gives reach, and then makes the shortest one", () => {
  const story = watch(duel("toy", { system: { guard: 20 } }, { x: 20 }), { rules: toy });
  const moves = of("move", story).map(({ who, metres }) => [who, metres]);
  expect(moves).toEqual([
    [0, 8],
    [1, 8],
    [0, 3],
  ]);
  expect(of("deed", story).map(({ deed }) => deed.act)).toEqual(["run", "run"]);
});

test("on any grid, two crowds meet and one of them wins", () => {
  const place = fc.record({
    x: fc.integer({ min: 0, max: 30 }),
    y: fc.integer({ min: 0, max: 30 }),
  });
  const [friend, foe] = duel("toy", {}, {}).fighters;
  fc.assert(
    fc.property(
      fc.constantFrom(...GRIDS),
      fc.constantFrom(0.5, 1, 1.524, 2),
      fc.array(fc.tuple(place, fc.constantFrom(1, 1, 2)), { minLength: 2, maxLength: 8 }),
      (grid, space, places) => {
        const fighters = places.map(([{ x, y }, size], at) => ({
          ...(at % 2 ? foe : friend),
          ...{ x: x * space, y: y * space, width: size * space, height: size * space },
        }));
        const lineup = lineupOf(fighters, { map: { grid, space } });
        expect(watch(lineup, { rules: toy }).winner).not.toBe("draw");
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test("someone who stands off the map can be reached", () => {
  const lineup = duel(
    "gritty",
    { system: { attributes: { str: 5 } } },
    { x: 9, system: { closing: 0, rushing: 0 } },
  );
  lineup.map.bounds = { from: { x: 0, y: 0 }, to: { x: 5, y: 5 } };
  expect(watch(lineup).winner).toBe("friendly");
});

describe("cover", () => {
  const [mara] = DOCK.fighters;
  const rooted = { ...mara, system: { ...mara.system, closing: 0, rushing: 0 }, y: 0 };
  const coverWith = (walls, foe) => {
    const lineup = duel(
      "gritty",
      { ...rooted, x: 0 },
      { ...rooted, side: "hostile", x: 6, ...foe },
    );
    lineup.map.walls = walls;
    const { blows } = of("attack", watch(lineup)).find(({ who }) => who === 0);
    return blows[0].situation.cover ?? "none";
  };

  test.each([
    ["no wall", [], "none"],
    ["a wall over two corners", [wall(5.9, 0.7, 9)], "light"],
    ["a wall over the centre too", [wall(5.9, 0.4, 9)], "heavy"],
    ["a wall that can be seen through", [wall(5, -9, 9, "open")], "none"],
    ["a window from near it", [{ ...wall(5.9, 0.4, 9), clearWithin: 6 }], "none"],
    ["a window from afar", [{ ...wall(5.9, 0.4, 9), clearWithin: 5 }], "heavy"],
    ["its reverse from afar", [{ ...wall(5.9, 0.4, 9), clearBeyond: 5 }], "none"],
    ["one limited wall", [wall(5.9, 0.4, 9, "limited")], "none"],
    ["two limited walls", [wall(5.9, 0.4, 9, "limited"), wall(5, 0.4, 9, "limited")], "heavy"],
  ])("with %s", (_, walls, cover) => {
    expect(coverWith(walls)).toBe(cover);
  });

  test("comes from the zone in which a fighter starts", () => {
    expect(coverWith([], { cover: "heavy" })).toBe("heavy");
  });

  test("a wall stops nobody", () => {
    const lineup = duel("toy", {}, { x: 6 });
    lineup.map.walls = [wall(3, -99, 99)];
    expect(watch(lineup, { rules: toy }).winner).not.toBe("draw");
  });
});

test("copies stand on free spaces, on their side of a wall, and no nearer the enemy", () => {
  const lineup = duel("toy", {}, { x: 6 });
  lineup.map.walls = [wall(8, -99, 99)];
  const copies = spreadOut(lineup, Array(12).fill(lineup.fighters[1]));
  const places = [...lineup.fighters, ...copies].map(({ x, y }) => `${x} ${y}`);
  expect(new Set(places).size).toBe(14);
  for (const { x } of copies) expect(x).toBeOneOf([6, 7]);
});

test("a rested fighter fights as an unhurt one does", () => {
  const worn = changed(DOCK, ({ fighters: [{ system, items }] }) => {
    const magazines = [{ id: items[0]._id, rounds: 0 }];
    Object.assign(system.state, { hp: 3, wounds: { torso: true }, magazines });
  });
  const mended = { ...worn, fighters: worn.fighters.map((one) => rested(gritty, one)) };
  const ends = (lineup) => watch(lineup).states.map(({ hp }) => hp);
  expect(ends(worn)).not.toEqual(ends(DOCK));
  expect(ends(mended)).toEqual(ends(DOCK));
});
