import { readFileSync } from "node:fs";

export const PAGE = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");

/** The examples of a part of the page, as one program that gives `[claim, found, promised]`s. */
function program(part) {
  const blocks = [...part.matchAll(/^```.*\n([^]*?)^```$/gm)].map(([, code]) => code);
  const code = blocks.join("\n").replace(/^(.+); \/\/ → (.+)$/gm, (_, claim, promised) => {
    return `claims.push([${JSON.stringify(claim)}, structuredClone(${claim}), ${promised}]);`;
  });
  return { code: `const claims = [];\n${code}`, count: blocks.join("").split("→").length - 1 };
}

export const [inFoundry, underNode] = PAGE.split(/^## The rules under Node$/m).map(program);
