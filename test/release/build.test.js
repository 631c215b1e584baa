import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import pkg from "../../package.json";
import { writeRelease } from "../../tools/build/release";
import { startUpScripts } from "../../tools/build/start-up";
import { buildCode } from "../../tools/build/system";
import { SYSTEM, filesIn, node, scratch } from "./support.js";

describe("the built system", () => {
  const files = filesIn(SYSTEM);
  const manifest = JSON.parse(files["system.json"]);

  test("has all that its manifest names, and the package's version", () => {
    const { esmodules, styles, languages, packs, license } = manifest;
    const named = [
      ...esmodules,
      ...styles,
      ...[...languages, ...packs].map((x) => x.path),
      license,
    ];
    expect(named.filter((name) => !existsSync(join(SYSTEM, name)))).toEqual([]);
    expect(manifest.version).toBe(pkg.version);
    expect(manifest.compatibility).not.toHaveProperty("verified");
  });

  const startUp = startUpScripts(join(SYSTEM, "flesh-wound.js"));

  test("starts from at most 200 kB of gzipped script, and one style sheet", () => {
    const sizes = startUp.map((path) => gzipSync(readFileSync(path)).length);
    expect(sizes).toHaveLength(2);
    expect(sizes[0] + sizes[1]).toBeLessThanOrEqual(200_000);
    expect(files["styles/flesh-wound.css"]).not.toContain("@import");
  });

  test("has a source map for each script, with none of the practice table in it", () => {
    for (const name of Object.keys(files).filter((each) => each.endsWith(".js"))) {
      const { sources } = JSON.parse(files[`${name}.map`]);
      expect(sources.filter((source) => /^(\.\.\/)+(table|test)\//.test(source))).toEqual([]);
    }
  });

  test.each(["papaparse", "chardet", "read-excel-file", "fflate"])(
    "loads %s only when it is needed, and ships its licence",
    (library) => {
      const sources = startUp.flatMap((path) => JSON.parse(readFileSync(`${path}.map`)).sources);
      expect(sources).toContainEqual(expect.stringContaining("src/main.ts"));
      expect(sources.filter((source) => source.includes(library))).toEqual([]);
      expect(files.NOTICE).toMatch(
        new RegExp(`unofficial.*Bundled library: ${library}.*Permission is hereby`, "s"),
      );
    },
  );
});

test("minified subclasses keep their names, and a query on the entry runs nothing twice", async () => {
  const folder = scratch({
    "package.json": '{"type": "module"}',
    "sheet.ts": "export class HeroSheet extends Map<string, number> {}",
    "lazy.ts": 'export { HeroSheet as Again } from "./sheet"; console.log("lazy");',
    "main.ts": `import { HeroSheet } from "./sheet";
      console.log(new HeroSheet().constructor.name);
      void import("./lazy").then(({ Again }) => console.log(Again === HeroSheet));`,
  });
  await buildCode(join(folder, "out"), join(folder, "main.ts"));
  const address = `${pathToFileURL(join(folder, "out/flesh-wound.js"))}?v=2`;
  const { stdout } = node(["--input-type=module", "--eval", `import "${address}";`]);
  expect(stdout).toBe("HeroSheet\nlazy\ntrue\n");
});

describe("a release", () => {
  async function release(env) {
    const folder = scratch();
    await writeRelease(SYSTEM, folder, env);
    const files = filesIn(folder);
    const entries = Object.entries(unzipSync(Buffer.from(files["flesh-wound.zip"], "latin1")));
    const zipped = entries.map(([name, bytes]) => [name, Buffer.from(bytes).toString("latin1")]);
    return { manifest: files["system.json"], zip: Object.fromEntries(zipped) };
  }

  test("unzips to the built system", async () => {
    const { manifest, zip } = await release({});
    expect(zip).toEqual(filesIn(SYSTEM));
    expect(manifest).toBe(zip["system.json"]);
  });

  test("takes its URLs from the repository that it is made in", async () => {
    const { manifest, zip } = await release({
      GITHUB_SERVER_URL: "https://git.example",
      GITHUB_REPOSITORY: "owner/fork",
      GITHUB_REF_TYPE: "tag",
      GITHUB_REF_NAME: `v${pkg.version}`,
    });
    expect(zip["system.json"]).toBe(manifest);
    expect(JSON.parse(manifest)).toMatchObject({
      manifest: "https://git.example/owner/fork/releases/latest/download/system.json",
      download: `https://git.example/owner/fork/releases/download/v${pkg.version}/flesh-wound.zip`,
    });
  });

  test("is refused for a tag that is not the version", async () => {
    const made = release({ GITHUB_REF_TYPE: "tag", GITHUB_REF_NAME: "v0.0.1" });
    await expect(made).rejects.toThrow(`The tag is v0.0.1, but the version in package.json`);
  });
});
