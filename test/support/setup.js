import { execFileSync } from "node:child_process";
import { ensureChromium } from "./chromium.js";

/** Runs once, before any test that needs the build or a browser. */
export default function setup({ config }) {
  execFileSync(process.execPath, ["--import", "tsx", "tools/build.ts"], {
    cwd: config.root,
    stdio: "inherit",
  });
  process.env.CHROMIUM_PATH = ensureChromium();
}
