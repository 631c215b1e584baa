// Runs on `npm ci`, `npm pack` and an install from git. Plain JavaScript: tsx may not be there yet.
import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const HERE = "--global=false --prefix=.";

const npm = (args) => execSync(`npm ${args}`, { encoding: "utf8" }).trim();

/**
 * npm prepares a git URL by running `npm install` in a temporary clone, and lets `--global` leak
 * into that run. So the clone gets no build tools, and the package's global folder, with the
 * dependencies that npm has put in it, is replaced by a link to the clone, which npm then deletes.
 * This gets the tools, and gives npm its folder back.
 */
function mendGlobalGitInstall() {
  execSync(`npm ci ${HERE} --include=dev --ignore-scripts`, { stdio: "inherit" });
  const folder = join(npm("root --global"), process.env.npm_package_name);
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(".")) return;
  unlinkSync(folder);
  mkdirSync(folder);
  for (const { location } of JSON.parse(npm(`query ${HERE} ":root .prod:not(.peer)"`))) {
    cpSync(location, join(folder, location), { recursive: true });
  }
}

const inGitClone = "_PACOTE_NO_PREPARE_" in process.env;
if (inGitClone && !existsSync("node_modules")) mendGlobalGitInstall();
execSync("tsx tools/build.ts --types", { stdio: "inherit" });
