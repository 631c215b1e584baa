import commonjs from "@rollup/plugin-commonjs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import esbuild, { minify } from "rollup-plugin-esbuild";

const target = "es2022";

/** Every node of a syntax tree. */
function* nodesOf(node) {
  yield node;
  for (const child of Object.values(node).flat()) {
    if (typeof child?.type === "string") yield* nodesOf(child);
  }
}

/**
 * Foundry finds sheets, documents and render hooks by `constructor.name`, which minifying changes.
 * esbuild's `keepNames` would also name every function; this names only the subclasses.
 */
function keepClassNames() {
  return {
    name: "keep-class-names",
    transform(code, id) {
      if (!id.endsWith(".ts")) return null;
      const lastFirst = [...nodesOf(this.parse(code))]
        .filter((node) => node.superClass && node.id)
        .sort((a, b) => b.body.start - a.body.start);
      for (const { id, body } of lastFirst) {
        const inside = body.start + 1;
        code = `${code.slice(0, inside)}static name="${id.name}";${code.slice(inside)}`;
      }
      // esbuild ends the line after a class's brace, so no mapped position has moved.
      return { code, map: null };
    },
  };
}

/** chardet's manifest asks for this swap, which `nodeResolve` misses if the package is a symlink. */
function chardetForBrowsers() {
  return {
    name: "chardet-for-browsers",
    resolveId(source, importer, options) {
      const swaps = source === "./fs/node" && importer.includes("chardet");
      return swaps ? this.resolve("./fs/browser", importer, options) : null;
    },
  };
}

/** @type {import("rollup").InputOptions & { output: import("rollup").OutputOptions }} */
export default {
  input: "src/main.ts",
  // The entry only imports the chunk that holds the start-up code, and no chunk imports the entry.
  // A host that adds a query to the entry's address would otherwise have the system run twice.
  preserveEntrySignatures: "strict",
  plugins: [
    chardetForBrowsers(),
    nodeResolve({ browser: true, extensions: [".ts", ".mjs", ".js"] }),
    commonjs({ include: /node_modules/ }),
    esbuild({ target }),
    keepClassNames(),
    minify({ target, charset: "utf8" }),
  ],
  onwarn(warning, warn) {
    if (["UNRESOLVED_IMPORT", "MISSING_EXPORT"].includes(warning.code)) {
      throw new Error(warning.message);
    }
    warn(warning);
  },
  output: {
    dir: "dist/system",
    format: "es",
    entryFileNames: "flesh-wound.js",
    chunkFileNames: "chunks/[name]-[hash].js",
    sourcemap: true,
  },
};
