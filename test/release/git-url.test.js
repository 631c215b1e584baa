import { execSync } from "node:child_process";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { inProject } from "../../tools/build/paths";
import { expectMainJob } from "./main-job.js";
import { filesIn, npm, scratch } from "./support.js";

// This tries what is committed. The build's tools come from npm's cache, which `npm ci` has filled.
test("a git URL installs globally, installs the system, and plays a hit on the table", async () => {
  const head = execSync("git rev-parse HEAD", { cwd: inProject(), encoding: "utf8" }).trim();
  const url = `git+${pathToFileURL(inProject())}#${head}`;
  const prefix = scratch();
  const global = `--global --prefix "${prefix}"`;
  npm(prefix, `install ${global} --prefer-offline --no-audit --no-fund "${url}"`);
  const modules = npm(prefix, `root ${global}`).trim();
  const installed = join(modules, "flesh-wound");

  const command = join(prefix, process.platform === "win32" ? "" : "bin", "flesh-wound");
  execSync(`"${command}" install --data foundry`, { cwd: prefix });
  const system = filesIn(join(prefix, "foundry/Data/systems/flesh-wound"));
  expect(system).toHaveProperty(["flesh-wound.js"]);
  expect(system).toEqual(filesIn(join(installed, "dist/system")));

  await expectMainJob(installed, dirname(modules));
}, 600_000);
