/** The folders of `src`, lowest first. Each may import only those before it. */
const LAYERS = [
  "engine",
  "utils",
  "data",
  "writer",
  "cards",
  "applications",
  "canvas",
  "documents",
  "api",
  "rulesets",
];

/** The same for the practice table's page. */
const TABLE_LAYERS = [
  "utils",
  "core",
  "data",
  "abstract",
  "settings",
  "dice",
  "documents",
  "boot",
  "ui",
  "applications",
  "canvas",
  "chrome",
];

function oneWay(root, layers) {
  return layers.slice(0, -1).map((layer, index) => ({
    name: `${root}/${layer}-imports-downwards`,
    severity: "error",
    from: { path: `^${root}/${layer}/` },
    to: { path: `^${root}/(${layers.slice(index + 1).join("|")})/` },
  }));
}

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    ...oneWay("src", LAYERS),
    ...oneWay("table/client", TABLE_LAYERS),
    ...oneWay("table", ["shared", "server", "client"]),
    ...oneWay("table", ["client", "server"]),
    {
      name: "no-circles",
      comment: "Types may refer to each other. Code that runs may not.",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    {
      name: "rules-need-no-foundry",
      severity: "error",
      from: { path: "^src/rulesets/[^/]+/rules/" },
      to: { path: "^src/", pathNot: "^src/(engine|rulesets/[^/]+/rules)/" },
    },
    {
      name: "library-and-worker-need-no-foundry",
      severity: "error",
      from: { path: "^src/(library|simulate|simulation-worker|rulesets/rules)\\.ts" },
      to: {
        path: "^src/",
        pathNot: [
          "^src/(engine|rulesets/[^/]+/rules)/",
          "^src/(simulate|rulesets/rules|utils/dictionary|utils/wording)\\.ts",
        ],
      },
    },
    {
      name: "one-folder-for-a-game",
      severity: "error",
      from: { path: "^src/rulesets/([^/]+)/" },
      to: { path: "^src/rulesets/", pathNot: "^src/rulesets/$1/" },
    },
    {
      name: "system-knows-no-table",
      severity: "error",
      from: { path: "^src/" },
      to: { path: "^(table|tools|test)/" },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { extensions: [".ts", ".js", ".json"] },
  },
};
