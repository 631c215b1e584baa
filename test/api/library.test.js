import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { PAGE, underNode } from "./examples.js";

function run(code) {
  const cwd = new URL("../..", import.meta.url);
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd }));
}

test("the manual's Node examples hold against the built library", () => {
  const claims = run(`${underNode.code}\nconsole.log(JSON.stringify(claims));`);
  expect(claims).toHaveLength(underNode.count);
  for (const [claim, found, promised] of claims) expect(found, claim).toEqual(promised);
});

test("the library exports nothing that the manual leaves out", () => {
  const names = run(`console.log(JSON.stringify(Object.keys(await import("flesh-wound/rules"))))`);
  expect(names).toContain("apply");
  for (const name of names) expect(PAGE).toMatch(new RegExp(`\`${name}\`|import {.*\\b${name}\\b`));
});
