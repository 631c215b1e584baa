import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";
import pkg from "../../package.json";
import { mergeLanguage } from "../../tools/build/language";
import { inProject } from "../../tools/build/paths";

const read = (page) => readFileSync(inProject(page), "utf8");

const DOCS = readdirSync(inProject("docs"), { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => join("docs", name));
const PAGES = ["README.md", "CHANGELOG.md", "packs/README.md", ...DOCS];

function tokensOf(page, type) {
  const found = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => {
    if (token.type === type) found.push(token);
  });
  return found;
}

/** Where a page's links and pictures lead within the project, as `{ file, anchor }`. */
function linksOf(page) {
  const addresses = marked.parse(read(page)).match(/(?<=(href|src)=")[^"]+/g) ?? [];
  return addresses
    .filter((address) => !address.startsWith("https://"))
    .map((address) => address.split("#"))
    .map(([path, anchor]) => ({ file: path ? join(dirname(page), path) : page, anchor }));
}

/** A page's anchors, as GitHub makes them. */
function anchorsOf(page) {
  return tokensOf(page, "heading").map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test.each(PAGES)("every link of %s leads to a file, and to a heading of it", (page) => {
  const leads = ({ file, anchor }) =>
    existsSync(inProject(file)) && (!anchor || anchorsOf(file).includes(anchor));
  expect(linksOf(page).filter((link) => !leads(link))).toEqual([]);
});

test("the README lists every page, and some page shows every picture", () => {
  const filesOf = (pages) => pages.flatMap(linksOf).map(({ file }) => file);
  expect(filesOf(["README.md"])).toEqual(expect.arrayContaining(DOCS));
  const shown = filesOf(PAGES).map((file) => relative("docs/pictures", file));
  expect(readdirSync(inProject("docs/pictures")).filter((one) => !shown.includes(one))).toEqual([]);
});

const textsIn = (group) =>
  typeof group === "string" ? [group] : Object.values(group).flatMap(textsIn);

test.each(
  `first-fight install attacks cards turns foes areas characters recovery aftermath settings modules`
    .split(" ")
    .map((name) => `docs/${name}.md`),
)("what %s sets in bold is a label of the system's", async (page) => {
  const labels = textsIn(await mergeLanguage(inProject("lang/en")));
  const bold = tokensOf(page, "strong").map(({ text }) => text);
  expect(bold).not.toEqual([]);
  expect(bold.filter((words) => !labels.includes(words))).toEqual([]);
});

test("the changelog opens with this version", () => {
  expect(tokensOf("CHANGELOG.md", "heading")[1].text).toBe(pkg.version);
});
