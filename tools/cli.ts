#!/usr/bin/env node
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { startTable } from "../table/server/index";
import { manifest } from "./build/manifest";
import { runCommand } from "./install/command-line";
import { applicationData, chooseFoundryData, isFoundryData, namedFolder } from "./install/folders";
import { installSystem } from "./install/place";
import { onPort } from "./install/port";
import { simulateCommand } from "./simulate/command";

const HELP = `${manifest.title} ${manifest.version}, a game system for Foundry VTT 13 and 14

Usage:
  flesh-wound install [--data DIR]
      Put the system in DIR/Data/systems/flesh-wound.
      --data DIR       Foundry's user data folder; found for you if left out

  flesh-wound table [--foundry 13|14] [--world DIR] [--empty]
      Serve the practice table, to try the system in a browser without Foundry.
      The environment variable PORT chooses the port.
      --foundry 13|14  The version of Foundry that it stands in for; 13 if left out
      --world DIR      Where it keeps its world; in your application data if left out
      --empty          Open a new world, as Foundry makes one. It is not saved

  flesh-wound simulate FILE [--runs N] [--seed N] [--policy NAME] [--workers N] [--json]
      Play out the lineup that "Simulate this fight" exported, and print who wins.
      --runs N         How many fights, up to a million; 10000 if left out
      --seed N         One seed gives one result; 1 if left out
      --policy NAME    Whom everyone attacks: nearest, weakest or random; the file says if left out
      --workers N      How many threads share the fights; one for each core if left out
      --json           Print the result as JSON

  flesh-wound --help
  flesh-wound --version`;

/** This file runs as dist/cli.js, beside the built system and table. */
const DIST = fileURLToPath(new URL(".", import.meta.url));

async function install(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { data: { type: "string" } } });
  const dataDir = chooseFoundryData(values.data);
  const known = isFoundryData(dataDir);
  const target = await installSystem(join(DIST, "system"), dataDir);
  console.log(`Installed ${manifest.title} ${manifest.version} in ${target}`);
  console.log(
    known
      ? `Restart Foundry, and create a world with the game system "${manifest.title}".`
      : `That folder held no Foundry data. Foundry will see it if started with --dataPath="${dataDir}".`,
  );
}

async function table(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      foundry: { type: "string", default: "13" },
      empty: { type: "boolean", default: false },
      world: { type: "string", default: join(applicationData(), manifest.id) },
    },
  });
  const generation = ([13, 14] as const).find((known) => String(known) === values.foundry);
  if (!generation) throw new Error(`--foundry must be 13 or 14, not "${values.foundry}".`);
  // The two versions store scenes differently, so each has a world of its own.
  const dataDir = join(namedFolder("--world", values.world), `foundry-${generation}`);
  const folders = { systemDir: join(DIST, "system"), tableDir: join(DIST, "table") };
  const world = values.empty ? ({ seed: "new" } as const) : { dataDir };
  const server = await onPort(process.env.PORT, (port) =>
    startTable({ ...folders, ...world, port, generation }),
  );
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => void runCommand(() => server.close()));
  }
  console.log(`The practice table is at ${server.url}`);
  const kept = values.empty ? "its new world is not saved" : `keeps its world in ${dataDir}`;
  console.log(`It stands in for Foundry ${generation}, and ${kept}`);
  console.log("Press Ctrl+C to stop it.");
}

await runCommand(async () => {
  const all = process.argv.slice(2);
  const [name = "help", ...args] = all;
  if (name === "help" || all.includes("--help") || all.includes("-h")) console.log(HELP);
  else if (name === "--version" || name === "-v") console.log(manifest.version);
  else if (name === "install") await install(args);
  else if (name === "table") await table(args);
  else if (name === "simulate") await simulateCommand(args, join(DIST, "cli-worker.js"));
  else throw new Error(`There is no command "${name}".\n\n${HELP}`);
});
