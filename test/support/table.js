import { fileURLToPath } from "node:url";
import { startTable } from "../../table/server/index.ts";
import { launchChromium } from "./chromium.js";
import { drain } from "./drain.js";

const dist = (name) => fileURLToPath(new URL(`../../dist/${name}`, import.meta.url));

const openTables = new Set();
let browser;

/** Under vitest, problems fail the test in which they happen, and the file cleans up after itself. */
if (process.env.VITEST) {
  const { afterAll, afterEach } = await import("vitest");
  afterEach(() => {
    for (const table of openTables) table.assertNoProblems();
  });
  afterAll(closeBrowser);
}

/** Closes every table, and the browser that they share. A tool calls this when it is done. */
export async function closeBrowser() {
  const closed = await Promise.allSettled([...openTables].map((table) => table.close()));
  await (await browser)?.close();
  browser = undefined;
  const failed = closed.find(({ status }) => status === "rejected");
  if (failed) throw failed.reason;
}

/** Resolves once the game is ready, and rejects if the page shows why it never will be. */
export async function untilReady(page) {
  await page.waitForFunction(() => globalThis.game?.ready || globalThis.tableFailure, null, {
    polling: 20,
    timeout: 60_000,
  });
  const failure = await page.evaluate(() => globalThis.tableFailure);
  if (failure) throw new Error(`The table did not start: ${failure}`);
}

/** Without a GPU, drawing each frame of a floating number takes a quarter of a test's work. */
async function hurryAnimations(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 1000 });
}

async function openCards() {
  if (!game.settings.settings.has("flesh-wound.shortCards")) return;
  await game.settings.set("flesh-wound", "shortCards", false);
  await game.settings.set("flesh-wound", "arithmetic", true);
}

/**
 * Starts a practice table on the built system. Takes `startTable`'s options (`generation`, `seed`,
 * `dataDir`), and `context` for Playwright's `newContext`. Gives the server's controls (`writes`,
 * `setLatency`, `failWrites`, `drop`, `stall`, `dump`, `reset`) with the members below.
 *
 * In a test every card is open, with its arithmetic. `fullCards: false` leaves them as a new user has them.
 */
export async function openTable({
  context: contextOptions,
  fullCards = !!process.env.VITEST,
  ...options
} = {}) {
  browser ??= launchChromium();
  const server = await startTable({
    systemDir: dist("system"),
    tableDir: dist("table"),
    ...options,
  });
  const contexts = [];
  const newContext = async () => {
    const made = await (
      await browser
    ).newContext({
      viewport: { width: 1400, height: 900 },
      permissions: ["clipboard-read", "clipboard-write"],
      ...contextOptions,
    });
    made.setDefaultTimeout(20_000);
    contexts.push(made);
    return made;
  };
  const problems = [];
  let loads = 0;
  /** In a test the dice that nobody scripts fall the same way each time, and differently in each tab. */
  const untilSeeded = async (page) => {
    const seed = ++loads;
    await untilReady(page);
    if (process.env.VITEST) await page.evaluate((n) => globalThis.table.seedDice(n), seed);
  };

  const table = {
    ...server,

    /** The tabs that are open, in the order in which they joined. */
    pages: () => contexts.flatMap((each) => each.pages()),

    /** A new tab for "Gamemaster", "Second GM" or "Player 1" to "Player 4", once it is ready. */
    async join(user = "Gamemaster", { generation, lang } = {}) {
      // A window each: a tab behind another draws a frame a second, and every click waits for two.
      const page = await (await newContext()).newPage();
      if (process.env.VITEST) await hurryAnimations(page);
      page.on("pageerror", (error) => problems.push(`${user}: ${error.stack ?? error}`));
      page.on("console", (message) => {
        if (message.type() !== "error") return;
        const file = message.text().startsWith("Failed to load") ? message.location().url : "";
        problems.push(`${user}: ${message.text()} ${file}`.trim());
      });
      const query = new URLSearchParams({ user, ...(generation && { v: generation }) });
      if (lang) query.set("lang", lang);
      await page.goto(`${server.url}/?${query}`, { waitUntil: "commit" });
      await untilSeeded(page);
      if (fullCards) await page.evaluate(openCards);
      return page;
    },

    async reload(page) {
      await page.reload({ waitUntil: "commit" });
      await untilSeeded(page);
    },

    /** Stops a tab, so that it reads nothing and no timer fires. Gives the function that wakes it. */
    async freeze(page) {
      const session = await page.context().newCDPSession(page);
      await session.send("Debugger.enable");
      const paused = new Promise((resolve) => session.once("Debugger.paused", resolve));
      const stopped = session.send("Runtime.evaluate", { expression: "debugger" });
      await paused;
      return async () => {
        await session.send("Debugger.resume");
        await stopped;
        await session.detach();
      };
    },

    /** The barrier before an assertion that something did not happen. See `drain`. */
    drain: () => drain(server.url, table.pages()),

    /** Page errors, console errors and faults so far. Once taken, they no longer fail the test. */
    takeProblems: () => problems.splice(0),

    assertNoProblems() {
      if (problems.length) throw new Error(`The page reported:\n${problems.splice(0).join("\n")}`);
    },

    async close() {
      if (!openTables.delete(table)) return;
      await Promise.all(contexts.map((each) => each.close()));
      await server.close();
      table.assertNoProblems();
    },
  };
  openTables.add(table);
  return table;
}
