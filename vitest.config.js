import { defineConfig } from "vitest/config";

const pure = ["test/{core,rules}/**/*.test.js"];

export default defineConfig({
  test: {
    // Each browser test runs a server and several tabs.
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 15_000 } },
    projects: [
      { extends: true, test: { name: "rules", include: pure } },
      {
        extends: true,
        test: {
          name: "built",
          include: ["test/**/*.test.js"],
          exclude: pure,
          globalSetup: "test/support/setup.js",
        },
      },
    ],
  },
});
