import { rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import pkg from "../../package.json";
import * as rules from "../../src/library";
import { inProject } from "../../tools/build/paths";
import { blocksOf, FORMAT_1, PAGE } from "../api/examples.js";
import { expectMainJob } from "./main-job.js";
import { copyOfProject, filesIn, node, npm, scratch } from "./support.js";

const NAMES = Object.keys(rules).sort();

const FOUNDRY_TYPES = "@league-of-foundry-developers/foundry-vtt-types";
const [TYPED_API, WITH_FOUNDRY_TYPES] = blocksOf(PAGE, "ts");

const USER_FILES = {
  "package.json": '{"type": "module", "private": true}',
  "names.js": 'console.log(Object.keys(await import("flesh-wound/rules")).join());',
  "typed.ts": `export { ${NAMES.join()} } from "flesh-wound/rules";
    // @ts-expect-error The library's types are known, so a name that it lacks is an error.
    export { missing } from "flesh-wound/rules";
    export type { ${FORMAT_1.library.types.join()} } from "flesh-wound/rules";`,
  "api.ts": `${TYPED_API}
    // @ts-expect-error A misspelt option is an error.
    await api.damage("Actor.id", 3, { aply: true });`,
  "module.ts": WITH_FOUNDRY_TYPES,
};

/** Packs a copy of the sources, installs it in a new project, and removes the copy. */
function installTarball() {
  const [source, user] = [copyOfProject(), scratch(USER_FILES)];
  npm(source, "pack");
  // Dependencies come from this checkout, so that the test needs no registry.
  const packages = [
    join(source, `${pkg.name}-${pkg.version}.tgz`),
    ...Object.keys(pkg.dependencies ?? {}).map((name) => inProject("node_modules", name)),
  ];
  npm(user, `install --offline --ignore-scripts --no-audit "${packages.join('" "')}"`);
  const system = filesIn(join(source, "dist/system"));
  rmSync(source, { recursive: true });
  return { user, system };
}

test("the tarball installs the system, plays a hit on the table, and gives the rules and types", async () => {
  const { user, system } = installTarball();
  const installed = join(user, "node_modules/flesh-wound");
  const asInstalled = filesIn(installed);

  npm(user, "exec --offline -- flesh-wound install --data foundry");
  expect(filesIn(join(user, "foundry/Data/systems/flesh-wound"))).toEqual(system);

  expect(node(["names.js"], { cwd: user }).stdout).toBe(`${NAMES.join()}\n`);
  const tsc = [
    inProject("node_modules/typescript/bin/tsc"),
    "--noEmit",
    "--strict",
    "--target",
    "es2023",
  ];
  for (const modules of ["nodenext", "preserve"]) {
    const checked = node([...tsc, "typed.ts", "api.ts", "--module", modules], { cwd: user });
    expect(checked).toMatchObject({ stdout: "", status: 0 });
  }

  const scope = join("node_modules", dirname(FOUNDRY_TYPES));
  symlinkSync(inProject(scope), join(user, scope), "junction");
  const withFoundry = [
    "module.ts",
    "--module",
    "preserve",
    "--types",
    FOUNDRY_TYPES,
    "--skipLibCheck",
  ];
  expect(node([...tsc, ...withFoundry], { cwd: user })).toMatchObject({ stdout: "", status: 0 });

  await expectMainJob(installed, user);
  expect(filesIn(installed)).toEqual(asInstalled);
}, 300_000);
