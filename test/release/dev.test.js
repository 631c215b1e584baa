import { existsSync, readFileSync, realpathSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyOfProject, scratch, startNode, writeFiles } from "./support.js";

test("npm run dev links the build, follows edits, and outlives a broken one", async () => {
  const [project, data] = [copyOfProject(), scratch()];
  const dev = startNode(["--import", "tsx", "tools/dev.ts", "--data", data], { cwd: project });
  await dev.says(/Watching/);
  const linked = join(data, "Data/systems/flesh-wound");
  expect(realpathSync(linked)).toBe(join(project, "dist/system"));

  const built = (name) =>
    expect.poll(() => existsSync(join(linked, name)) && readFileSync(join(linked, name), "utf8"));

  writeFiles(project, { "lang/en/added.json": "{" });
  await dev.says(/Could not rebuild lang: .*added\.json/);
  writeFiles(project, { "lang/en/added.json": '{"Added": "a new string"}' });
  await built("lang/en.json").toContain("a new string");

  writeFiles(project, { "src/main.ts": 'console.log("new code");' });
  await built("flesh-wound.js").toContain("new code");

  // Many editors save by renaming a new file over the old.
  for (const text of ["first", "second", "third"]) {
    writeFiles(project, { "templates/added/saving": text });
    renameSync(join(project, "templates/added/saving"), join(project, "templates/added/part.hbs"));
    await built("templates/added/part.hbs").toBe(text);
  }
});
