import type { FightRules } from "../attack";
import { type Job, Simulation } from "./simulation";
import { addTallies, emptyTally, type Tally } from "./tally";

/** Sharing a job's runs among workers. Whoever plays a run, it ends alike. */

export interface Share {
  /** Left out, it is the job of the share before. */
  job?: Job;
  first: number;
  count: number;
}

/** A worker, or whatever stands in for one. */
export interface Hand {
  /** About how many milliseconds a share should take. */
  readonly pace: number;
  play(share: Required<Share>): Promise<Tally>;
}

/** A worker's side. It keeps what it has worked out for a job from one share to the next. */
export function sharePlayer(known: readonly FightRules[]): (share: Share) => Tally {
  let simulation: Simulation | undefined;
  return ({ job, first, count }) => {
    if (job && job !== simulation?.job) simulation = new Simulation(job, known);
    if (!simulation) throw new Error("The first share must bring its job.");
    return simulation.play(first, count);
  };
}

/** The other side, which sends each job once. */
export function sending<T>(send: (share: Share) => T): (share: Required<Share>) => T {
  let sent: Job | undefined;
  return ({ job, first, count }) => {
    const isNew = job !== sent;
    sent = job;
    return send(isNew ? { job, first, count } : { first, count });
  };
}

export interface Watcher {
  /** Hears of all the runs so far. */
  onProgress?: (tally: Tally) => void;
  signal?: { readonly aborted: boolean };
}

/** Plays a job, and gives its tally. If it is aborted, that is of the runs so far. */
export async function runJob(
  job: Job,
  hands: Hand[],
  { onProgress, signal }: Watcher = {},
): Promise<Tally> {
  let tally = emptyTally(job.lineup.fighters.length);
  let next = 0;
  const work = async (hand: Hand): Promise<void> => {
    for (let size = 1; next < job.runs && !signal?.aborted;) {
      // The last shares are smaller, so that all the hands finish together.
      const count = Math.min(size, Math.ceil((job.runs - next) / hands.length));
      const [first, began] = [next, Date.now()];
      next += count;
      const played = await hand.play({ job, first, count });
      tally = addTallies(tally, played);
      if (!signal?.aborted) onProgress?.(tally);
      const fitting = Math.floor((count * hand.pace) / Math.max(1, Date.now() - began));
      size = Math.max(1, Math.min(8 * count, fitting));
    }
  };
  await Promise.all(hands.map(work));
  return tally;
}
