import { join } from "node:path";
import { expect, test } from "vitest";
import { simulate } from "../../src/library";
import { CLI, node, scratch } from "../release/support.js";
import { changed, DOCK } from "./lineups.js";

const JSON_TEXT = JSON.stringify(
  changed(DOCK, ({ fighters }) => (fighters[0].name = "Zoë")),
  null,
  2,
);

function run(contents, ...args) {
  return node([CLI, "simulate", join(scratch({ "fight.json": contents }), "fight.json"), ...args]);
}

test("a seed gives the library's result, however many workers share the job", () => {
  const expected = simulate(JSON.parse(JSON_TEXT), { runs: 300, seed: 5 });
  for (const workers of ["1", "3"]) {
    const { stdout } = run(JSON_TEXT, "--runs=300", "--seed=5", "--json", "--workers", workers);
    expect(JSON.parse(stdout)).toEqual(expected);
  }
});

test("it prints a table, and says what it leaves out", () => {
  const { wins, fighters } = simulate(DOCK, { runs: 200 });
  const [won, out] = [wins.friendly, fighters[1].out].map((one) => (100 * one).toFixed(1));
  const { status, stdout } = run(JSON_TEXT, "--runs", "200");
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`^Friendly side wins +${won}% +±\\d`));
  expect(stdout).toMatch(new RegExp(`^Brick +friendly +${out}%`, "m"));
  expect(stdout).toContain("Walls give cover, but stop nobody");
});

test.each([
  ["a byte-order mark and CRLF", `\uFEFF${JSON_TEXT.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\uFEFF${JSON_TEXT}`, "utf16le")],
  ["Windows-1252", Buffer.from(JSON_TEXT, "latin1")],
])("a file with %s reads as a clean one", (_, contents) => {
  const { stdout } = run(contents, "--runs=5", "--json");
  expect(JSON.parse(stdout)).toEqual(simulate(JSON.parse(JSON_TEXT), { runs: 5 }));
});

test.each([
  ["isn't valid JSON", JSON_TEXT.slice(0, 500), []],
  ["That isn't a lineup", "[1, 2]", []],
  [
    "The hostile side is empty",
    JSON.stringify({ ...DOCK, fighters: DOCK.fighters.slice(0, 4) }),
    [],
  ],
  ["is over 20 MB", " ".repeat(20_000_001), []],
  ["runs are too many", JSON_TEXT, ["--runs", "1000001"]],
  ['--runs must be a whole number, not "many"', JSON_TEXT, ["--runs", "many"]],
  ["--workers must be from 1", JSON_TEXT, ["--workers", "0"]],
  ["Give one lineup's file", JSON_TEXT, ["other.json"]],
])("it refuses with “%s”", (message, contents, args) => {
  const { status, stdout, stderr } = run(contents, ...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("it names a file that isn't there", () => {
  expect(node([CLI, "simulate", "nowhere.json"]).stderr).toContain("nowhere.json can't be read");
});
