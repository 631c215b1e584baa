import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import type { Policy } from "../../src/engine/automatic";
import { type Hand, runJob, sending } from "../../src/engine/simulation/sharing";
import type { Job } from "../../src/engine/simulation/simulation";
import { resultOf, type Tally } from "../../src/engine/simulation/tally";
import { simulationOf } from "../../src/simulate";
import { decode } from "../../src/utils/decode";
import { messageOf } from "../../table/shared/objects";
import { printable, tableOf } from "./table";

/** `flesh-wound simulate` */

const MOST_MEGABYTES = 20;
const MOST_WORKERS = 256;

/** In milliseconds: one worker's share, and the pause between two reports of progress to a file. */
const PACE = 100;
const QUIET = 1000;

/** A worker takes a while to get quick, so one is started only for so many runs. */
const RUNS_A_WORKER = 1000;

async function lineupIn(file: string): Promise<unknown> {
  const unreadable = (cause: unknown): never => {
    throw new Error(`${file} can't be read: ${messageOf(cause)}`);
  };
  const { size } = await stat(file).catch(unreadable);
  if (size > MOST_MEGABYTES * 1e6)
    throw new Error(`${file} is over ${MOST_MEGABYTES} MB, which no lineup is.`);
  const bytes = await readFile(file).catch(unreadable);
  try {
    return JSON.parse(decode(bytes));
  } catch (cause) {
    throw new Error(`${file} isn't valid JSON: ${printable(messageOf(cause))}`, { cause });
  }
}

function numberOf(option: string, typed?: string): number | undefined {
  if (typed === undefined) return undefined;
  if (!typed.trim() || !Number.isInteger(Number(typed))) {
    throw new Error(`--${option} must be a whole number, not "${typed}".`);
  }
  return Number(typed);
}

/** On standard error, so that the result can be piped. A terminal's line is written over. */
function progressOf({ runs }: Job): (tally: Tally) => void {
  const { stderr } = process;
  let told = Date.now();
  return ({ runs: played, wins }) => {
    const [done, chance] = [played / runs, wins.friendly / played].map((n) => Math.floor(100 * n));
    const line = `${done}% played: the friendly side wins ${chance}% so far`;
    if (stderr.isTTY) stderr.write(`\r${played < runs ? line : ""}\x1b[K`);
    else if (Date.now() - told >= QUIET) {
      told = Date.now();
      stderr.write(`${line}\n`);
    }
  };
}

async function play(job: Job, script: string, count: number): Promise<Tally> {
  const workers = Array.from({ length: count }, () => new Worker(script));
  const handOf = (worker: Worker): Hand => ({
    pace: PACE,
    play: sending(async (share) => {
      worker.postMessage(share);
      const [tally] = (await once(worker, "message")) as [Tally];
      return tally;
    }),
  });
  try {
    return await runJob(job, workers.map(handOf), { onProgress: progressOf(job) });
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** @param script The workers'. */
export async function simulateCommand(args: string[], script: string): Promise<void> {
  const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { runs: text, seed: text, policy: text, workers: text, json: flag },
  });
  const [file, other] = positionals;
  if (file === undefined || other !== undefined) {
    throw new Error(
      "Give one lineup's file: flesh-wound simulate FILE [--runs N] [--seed N] [--json]",
    );
  }
  const [runs, seed] = [numberOf("runs", values.runs), numberOf("seed", values.seed)];
  const asked = numberOf("workers", values.workers);
  if (asked !== undefined && (asked < 1 || asked > MOST_WORKERS)) {
    throw new Error(`--workers must be from 1 to ${MOST_WORKERS}, not ${asked}.`);
  }
  const { job } = simulationOf(await lineupIn(file), {
    runs,
    seed,
    policy: values.policy as Policy,
  });
  const workers = asked ?? Math.min(availableParallelism(), Math.ceil(job.runs / RUNS_A_WORKER));
  const tally = await play(job, script, workers);
  console.log(
    values.json ? JSON.stringify(resultOf(tally, job.lineup), null, 2) : tableOf(tally, job),
  );
}
