import { attempt } from "../utils/notify";
import { holdsOffice, isWriter, type Scope } from "./election";
import { catchUpWithServer } from "./silence";

/**
 * Work that reads the world and writes it. `time` is the world time at which it was asked for. It
 * may be stopped at a commit and run again, here or by the next writer, and then does what is left.
 */
export type Job = (time: number) => Promise<void>;

/** Stops a job that was worked out from what no longer holds. Only the queue catches it. */
export class Behind extends Error {}

const queue = new foundry.utils.Semaphore(1);
let first: Job | undefined;
let mayGoOn = (): boolean => true;

/** Names the work that goes before every job. */
export function beforeEachJob(job: Job): void {
  first = job;
}

function run(
  job: Job,
  mayStart: () => Promise<boolean>,
  stillMay: () => boolean,
): Promise<boolean> {
  const time = game.time.worldTime;
  return queue.add(async () => {
    while ((await mayStart()) && stillMay()) {
      mayGoOn = stillMay;
      try {
        await first?.(time);
        await job(time);
        return true;
      } catch (error) {
        if (!(error instanceof Behind)) throw error;
      }
    }
    return false;
  });
}

/**
 * Runs jobs one at a time, each against what the one before it left. Resolves false, with the job
 * not finished, if writing is another tab's business or the server's clock has passed `expires`.
 */
export function enqueue(job: Job, scope: Scope = false, expires = Infinity): Promise<boolean> {
  const stillMay = (): boolean => holdsOffice(scope) && game.time.serverTime < expires;
  return run(job, () => isWriter(scope), stillMay);
}

/** For work that nobody waits on: every client offers it, and the writer does it. */
export function inBackground(job: Job, scope: Scope = false): Promise<boolean | undefined> {
  return attempt(() => enqueue(job, scope));
}

/** Background work on a combat, which the GM may end before it starts or while its write is on its way. */
export function whileItLasts(combat: Combat, job: Job): void {
  const lasts = (): boolean => game.combats.has(combat.id ?? "");
  void inBackground(async (time) => {
    try {
      if (lasts()) await job(time);
    } catch (error) {
      if (lasts()) throw error;
    }
  });
}

/** Runs a job in this tab, whoever the writer is. */
export function outOfTurn(job: Job): Promise<boolean> {
  const caughtUp = (): Promise<boolean> => catchUpWithServer().then(() => true);
  return run(job, caughtUp, () => true);
}

/** The last look before a write: a tab can stall in the middle of a job too. */
export async function checkCurrent(isUnchanged: () => boolean): Promise<void> {
  await catchUpWithServer();
  if (!mayGoOn() || !isUnchanged()) throw new Behind();
}
