import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { expect, onTestFinished } from "vitest";
import { inProject } from "../../tools/build/paths";

export const CLI = inProject("dist/cli.js");
export const SYSTEM = inProject("dist/system");

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** A folder with these files in it, which lasts as long as the test. */
export function scratch(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "flesh wound ")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

/** Every file under a folder, by relative path, with a character for each byte. */
export function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true });
  return Object.fromEntries(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name.replaceAll(sep, "/"), readFileSync(join(folder, name), "latin1")]),
  );
}

/** A copy of the sources, for a test that builds or edits them while others use `dist`. */
export function copyOfProject() {
  const folder = scratch();
  const left = ["node_modules", "dist", "release", "test", ".git", ".table"];
  for (const name of readdirSync(inProject()).filter((each) => !left.includes(each))) {
    cpSync(inProject(name), join(folder, name), { recursive: true });
  }
  symlinkSync(inProject("node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

/** Points every platform's home and application data into one folder. */
export function homeIn(folder) {
  const data = join(folder, "Library", "Application Support");
  return {
    env: { HOME: folder, USERPROFILE: folder, XDG_DATA_HOME: data, LOCALAPPDATA: data },
    data,
  };
}

export function npm(cwd, args) {
  return execSync(`npm ${args}`, { cwd, encoding: "utf8", stdio: "pipe" });
}

/** Runs Node to its end. */
export function node(args, { env, cwd } = {}) {
  const options = { cwd, env: { ...process.env, ...env }, encoding: "utf8", timeout: 100_000 };
  return spawnSync(process.execPath, args, options);
}

/** Starts Node, and stops it when the test ends. */
export function startNode(args, { env, cwd } = {}) {
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env } });
  const exited = once(child, "close");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  async function stop(signal) {
    child.kill(signal);
    return (await exited)[0];
  }
  onTestFinished(() => stop());
  return {
    stop,
    async says(pattern) {
      await expect.poll(() => output, { timeout: 60_000 }).toMatch(pattern);
      return output.match(pattern)[0];
    },
  };
}

export const ADDRESS = /http:\/\/127\.0\.0\.1:\d+/;
