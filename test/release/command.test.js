import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import pkg from "../../package.json";
import {
  ADDRESS,
  CLI,
  SYSTEM,
  filesIn,
  homeIn,
  node,
  scratch,
  startNode,
  writeFiles,
} from "./support.js";

function run(args, env = {}) {
  return node([CLI, ...args], { env: { ...homeIn(scratch()).env, ...env } });
}

function serve(args, env) {
  return startNode([CLI, "table", ...args], { env: { ...homeIn(scratch()).env, ...env } });
}

test("--version and --help", () => {
  expect(run(["--version"])).toMatchObject({ status: 0, stdout: `${pkg.version}\n` });
  for (const args of [[], ["--help"], ["install", "-h"]]) {
    const usage = expect.stringContaining("flesh-wound install [--data DIR]");
    expect(run(args)).toMatchObject({ status: 0, stdout: usage });
  }
});

test.each([
  [["instal"], {}, 'There is no command "instal"'],
  [["install", "--dat", "x"], {}, "Unknown option '--dat'"],
  [["install", "--data"], {}, "argument missing"],
  [["table", "--foundry", "12"], {}, '--foundry must be 13 or 14, not "12"'],
  [["table"], { PORT: "http" }, 'PORT must be a whole number from 0 to 65535, not "http"'],
  [["table"], { PORT: "65536" }, "PORT must be a whole number"],
  [["table"], { PORT: "-1" }, "PORT must be a whole number"],
])("%j with %j is refused in plain words", (args, env, message) => {
  const { status, stderr } = run(args, env);
  expect(status).toBe(1);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("install finds Foundry by itself", () => {
  const { env, data } = homeIn(scratch());
  writeFiles(data, { "FoundryVTT/Data/readme.txt": "" });
  const target = join(data, "FoundryVTT/Data/systems/flesh-wound");
  expect(run(["install"], env)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(target),
  });
  expect(filesIn(target)).toEqual(filesIn(SYSTEM));
});

test("install --data says so when the folder was not Foundry's", () => {
  const folder = join(scratch(), "new");
  expect(run(["install", "--data", folder]).stdout).toContain("held no Foundry data");
  expect(filesIn(join(folder, "Data/systems/flesh-wound"))).toEqual(filesIn(SYSTEM));
});

test("a busy PORT is refused, and served once it is free", async () => {
  const blocker = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => blocker.close());
  await once(blocker, "listening");
  const PORT = String(blocker.address().port);
  const busy = expect.stringContaining(`Port ${PORT} is already in use`);
  expect(run(["table"], { PORT })).toMatchObject({ status: 1, stderr: busy });

  await once(blocker.close(), "close");
  const table = serve(["--foundry", "14"], { PORT });
  expect(await table.says(ADDRESS)).toBe(`http://127.0.0.1:${PORT}`);
  await table.says(/Foundry 14/);
  const served = await fetch(`http://127.0.0.1:${PORT}/systems/flesh-wound/system.json`);
  expect((await served.json()).version).toBe(pkg.version);
  expect(await table.stop()).toBe(process.platform === "win32" ? null : 0);
});

test("with no PORT, a second table takes a free port", async () => {
  const first = await serve([], { PORT: "" }).says(ADDRESS);
  const second = await serve([], { PORT: "" }).says(ADDRESS);
  expect(second).not.toBe(first);
  expect((await fetch(second)).status).toBe(200);
});
