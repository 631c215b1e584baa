import { ruleSets } from "../../data/registry";
import type { FightRules } from "../../engine/attack";
import {
  type Hand,
  runJob,
  sending,
  type Share,
  sharePlayer,
  type Watcher,
} from "../../engine/simulation/sharing";
import { jobOf, Simulation } from "../../engine/simulation/simulation";
import type { Tally } from "../../engine/simulation/tally";
import { SYSTEM_ID } from "../../utils/id";

/** The workers that play a simulation, and the page itself in slices where one can't. */

const MOST_WORKERS = 4;

/** In milliseconds. A slice leaves the page most of a frame. */
const WORKER_PACE = 60;
const SLICE = 8;

function knownRules(): FightRules[] {
  return [...ruleSets.values()].map(({ rules }) => rules);
}

/** Refuses a lineup that can't be played, before any worker is asked. */
export function simulationOf(lineup: unknown, options?: unknown): Simulation {
  return new Simulation(jobOf(lineup, options), knownRules());
}

function started(): Worker | undefined {
  try {
    return new Worker(`systems/${SYSTEM_ID}/simulation-worker.js?v=${game.system.version}`);
  } catch {
    // A host may serve the system from another origin, or forbid workers.
    return undefined;
  }
}

class Helper implements Hand {
  #worker = started();
  /** Those who wait for the worker, which answers in order. Null is no answer. */
  readonly #waiting: ((tally: Tally | null) => void)[] = [];

  constructor(private readonly playHere: (share: Share) => Tally) {
    this.#worker?.addEventListener("message", ({ data }: MessageEvent<Tally | null>) => {
      if (data) this.#waiting.shift()?.(data);
      else this.dismiss();
    });
    this.#worker?.addEventListener("error", () => this.dismiss());
  }

  get pace(): number {
    return this.#worker ? WORKER_PACE : SLICE;
  }

  readonly #ask = sending(
    (share) =>
      new Promise<Tally | null>((resolve) => {
        this.#waiting.push(resolve);
        this.#worker?.postMessage(share);
      }),
  );

  async play(share: Required<Share>): Promise<Tally> {
    const tally = this.#worker && (await this.#ask(share));
    if (tally) return tally;
    await new Promise((resolve) => setTimeout(resolve));
    return this.playHere(share);
  }

  dismiss(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const resolve of this.#waiting.splice(0)) resolve(null);
  }
}

/** It is kept from one job to the next, since a worker gets quicker as it runs. */
export class Crew {
  readonly #helpers: Helper[];

  constructor() {
    const playHere = sharePlayer(knownRules());
    const length = Math.clamp(navigator.hardwareConcurrency - 1, 1, MOST_WORKERS);
    this.#helpers = Array.from({ length }, () => new Helper(playHere));
  }

  run({ job }: Simulation, watcher?: Watcher): Promise<Tally> {
    return runJob(job, this.#helpers, watcher);
  }

  dismiss(): void {
    for (const helper of this.#helpers) helper.dismiss();
  }
}
