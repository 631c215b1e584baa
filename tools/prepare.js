// Runs on `npm ci`, `npm pack` and an install from git. Plain JavaScript: tsx may not be there yet.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

/**
 * npm prepares a git URL by running `npm install` in a temporary clone, and lets `--global` leak
 * into that run. So the clone gets no build tools, and the package's global folder becomes a link to
 * the clone, which npm then deletes. This gets the tools, and gives npm its empty folder back.
 */
function mendGlobalGitInstall() {
  execSync("npm ci --global=false --prefix=. --include=dev --ignore-scripts", { stdio: "inherit" });
  const root = execSync("npm root --global", { encoding: "utf8" }).trim();
  const folder = join(root, process.env.npm_package_name);
  if (existsSync(folder) && realpathSync(folder) === realpathSync(".")) {
    unlinkSync(folder);
    mkdirSync(folder);
  }
}

const inGitClone = "_PACOTE_NO_PREPARE_" in process.env;
if (inGitClone && !existsSync("node_modules")) mendGlobalGitInstall();
execSync("tsx tools/build.ts --types", { stdio: "inherit" });
