import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { replayCase, replayCases } from "../../tools/replay/cases";

const cases = ["gritty", "cinematic", "boxes"].flatMap((name) =>
  JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), "utf8")),
);

const gritty = (events, target) => ({
  ruleSet: "gritty",
  target: { maxHp: 20, ...target },
  events,
});
const mook = (events) => ({ ruleSet: "cinematic", target: { role: "mook", body: 9 }, events });
const boxes = (events, target) => ({ ruleSet: "boxes", target, events });
const wait = (seconds, roll) => ({ do: "wait", seconds, ...(roll && { roll }) });
const undo = (event) => ({ do: "undo", event });

test.each(cases)("$ruleSet: $name", (given) => {
  expect(replayCase(given)).toMatchObject(given.expect);
});

describe("the format allows", () => {
  const troll = { hp: 10, regeneration: 1, conditions: ["bleeding", "resting"] };
  const lethal = { do: "attack", outcome: 6, damage: 18 };
  test.each([
    ["left-out numbers", gritty([{ do: "hit" }, { do: "wait" }, { do: "undo" }]), { hp: 20 }],
    ["a repair without armor", gritty([{ do: "repair", points: 3 }]), { resistance: 0, pv: 0 }],
    ["a fall of no height", boxes([{ do: "fall" }]), { track: ".........." }],
    ["undoing twice", gritty([{ do: "hit", roll: 3 }, undo(0), undo(0)]), { hp: 20 }],
    ["a huge wait", gritty([wait(3600e12)], troll), { hp: 19 }],
    [
      "fractions that add up",
      gritty(Array(100).fill(wait(0.3)), { conditions: ["burning"] }),
      { hp: 18 },
    ],
    [
      "a wait's roll for a tick that an undo brings back",
      mook([lethal, { do: "stabilize" }, wait(120, -1), wait(60, 6), wait(600, -1), undo(1)]),
      { wounds: 7, conditions: ["out"] },
    ],
  ])("%s", (_, given, end) => expect(replayCase(given)).toMatchObject(end));
});

describe("a malformed case is named with its field", () => {
  test.each([
    ["events.0.roll: expected number", gritty([{ do: "hit", roll: "3" }])],
    ["events.0.roll: expected a whole number", gritty([{ do: "hit", roll: 1.5 }])],
    ["events.0.do: expected", gritty([{ do: "dance" }])],
    ["events.0.rol: unknown field", gritty([{ do: "hit", rol: 3 }])],
    ["events.0.trigger: expected", gritty([{ do: "hit", trigger: "+3" }])],
    ["events.0.seconds: expected >=0", gritty([wait(-1)])],
    ["events.0.hp: 21 is more than", gritty([{ do: "edit", hp: 21 }])],
    ["events.1.event", gritty([wait(1200), undo(0)], { conditions: ["bleeding"] })],
    ["events.2.event", gritty([{ do: "hit" }, undo(0), undo(1)])],
    ["events.0.event", gritty([undo(1), { do: "hit" }])],
    ["events.0.dice: 6 m needs 3", boxes([{ do: "fall", height: 6, dice: [1, 2] }])],
    ["events.0.dice.0", boxes([{ do: "fall", height: 2, dice: [7] }])],
    ["events.0.kind: missing", boxes([{ do: "attack" }])],
    ["target.hp", gritty([], { hp: 21 })],
    ["target.nonLethal", boxes([], { lethal: 6, nonLethal: 5 })],
    ["target: expected an object", boxes([], [])],
    ["target.role: missing", { ruleSet: "cinematic" }],
    ["settings.tiesHit: unknown field", { ...gritty([]), settings: { tiesHit: true } }],
    ["ruleSet: expected", { ruleSet: "chess" }],
  ])("%s", (message, given) => {
    const json = JSON.stringify([gritty([]), { name: "Bad", ...given }]);
    expect(() => replayCases(json)).toThrow(`Case 1 "Bad": ${message}`);
  });

  test("and so is input that isn't an array of cases", () => {
    expect(() => replayCases("[{")).toThrow("not valid JSON");
    expect(() => replayCases("{}")).toThrow("must be a JSON array");
    expect(() => replayCases("[null]")).toThrow("Case 0: ");
  });
});

describe("npm run -s replay", () => {
  const run = (input) => spawnSync("npm run -s replay", { input, shell: true, encoding: "utf8" });

  test("prints every end state, past a byte-order mark", () => {
    const { status, stdout, stderr } = run(`\uFEFF${JSON.stringify(cases)}`);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(JSON.parse(stdout)).toMatchObject(cases.map((given) => given.expect));
  });

  test("prints only one line for a malformed case", () => {
    const bad = { name: "Two\nlines", ...gritty([{ do: "hit", rol: 3 }]) };
    expect(run(JSON.stringify([cases[0], bad]))).toMatchObject({
      status: 1,
      stdout: "",
      stderr: 'Case 1 "Two lines": events.0.rol: unknown field\n',
    });
  });
});
