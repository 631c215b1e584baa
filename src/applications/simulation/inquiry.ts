import { sumOf } from "../../engine/dice";
import { type Phrase, phrase, Refusal } from "../../engine/phrase";
import { balance } from "../../engine/simulation/balance";
import { MOST_FIGHTERS } from "../../engine/simulation/lineup";
import type { Job, Simulation } from "../../engine/simulation/simulation";
import type { Tally } from "../../engine/simulation/tally";
import { phraseOf } from "../../utils/notify";
import { percent } from "../../utils/text";
import { Crew, simulationOf } from "./crew";
import { type Source, tokensOf } from "./source";
import { type Entrant, WhatIf } from "./what-if";

/** The question that the window is asking, and its answer so far. A new question stops the last. */

/** The runs that Balance gives each mix: few while it looks for the range, and then enough for ±3. */
const ROUGH_RUNS = 200;
const CAREFUL_RUNS = 1000;

/** Farther off than this, Balance says that it couldn't do better. */
const NEAR_ENOUGH = 0.05;

export class Inquiry {
  readonly whatIf = new WhatIf();
  simulation?: Simulation;
  entrants: Entrant[] = [];
  tally?: Tally;
  /** Why there is no answer. */
  problem?: Phrase;
  /** What Balance is trying, or has found. */
  balancing?: Phrase;
  state: "running" | "balancing" | "stopped" | "done" = "done";

  readonly #crew = new Crew();
  #control = new AbortController();
  /** The GM's own counts, from which each Balance starts, since one may drop a kind. */
  #mix?: number[];

  constructor(
    public source: Source,
    private readonly onChange: () => void,
  ) {}

  get job(): Job | undefined {
    return this.simulation?.job;
  }

  /** Stops what is under way, and gives the signal of what follows. */
  #begin(state: Inquiry["state"]): AbortSignal {
    this.#control.abort();
    this.#control = new AbortController();
    this.state = state;
    this.balancing = undefined;
    this.onChange();
    return this.#control.signal;
  }

  #fail(error: unknown): void {
    if (!(error instanceof Refusal)) console.error(error);
    this.#begin("done");
    this.problem = phraseOf(error);
    this.simulation = this.tally = undefined;
  }

  cancel(): void {
    this.#begin("stopped");
  }

  close(): void {
    this.#control.abort();
    this.#crew.dismiss();
  }

  /** Reads the tokens, and asks again if they have changed. */
  follow(): void {
    if (this.source.from === "combat" && !game.combats.has(this.source.combat.id ?? "")) {
      this.source = { from: "scene" };
      this.onChange();
    }
    try {
      if (this.whatIf.read(tokensOf(this.source))) void this.ask();
    } catch (error) {
      this.whatIf.forget();
      this.entrants = [];
      this.#fail(error);
    }
  }

  async ask(found?: Phrase): Promise<void> {
    const supposed = this.whatIf.supposed();
    if (!supposed) return;
    const signal = this.#begin("running");
    this.balancing = found;
    if (!found) this.#mix = undefined;
    this.entrants = supposed.entrants;
    this.tally = this.problem = undefined;
    const onProgress = (tally: Tally): void => {
      this.tally = tally;
      if (tally.runs === this.job?.runs) this.state = "done";
      this.onChange();
    };
    try {
      this.simulation = simulationOf(supposed.lineup);
      await this.#crew.run(this.simulation, { onProgress, signal });
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  /** @param wanted The chance that the friendly side wins. */
  async balance(wanted: number): Promise<void> {
    const { whatIf } = this;
    const signal = this.#begin("balancing");
    const counts = (this.#mix ??= whatIf.kinds.map((kind) => whatIf.countOf(kind)));
    const friends = this.entrants.filter(({ contender }) => contender.side === "friendly");
    const chanceAgainst = async (mix: number[], isRough: boolean): Promise<number> => {
      signal.throwIfAborted();
      this.balancing = phrase("simulation.balance.trying", { n: sumOf(mix) });
      this.onChange();
      const runs = isRough ? ROUGH_RUNS : CAREFUL_RUNS;
      const trial = simulationOf(whatIf.withCounts(mix).supposed()?.lineup, { runs });
      const { wins } = await this.#crew.run(trial, { signal });
      signal.throwIfAborted();
      return wins.friendly / runs;
    };
    try {
      const [limits, most] = [
        whatIf.kinds.map((kind) => kind.most),
        MOST_FIGHTERS - friends.length,
      ];
      const best = await balance({ counts, limits, most, wanted, chanceAgainst });
      whatIf.kinds.forEach((kind, at) => whatIf.setCount(kind, (best?.counts ?? counts)[at] ?? 0));
      const isNear = !!best && Math.abs(best.chance - wanted) <= NEAR_ENOUGH;
      const key = isNear ? "simulation.balance.found" : "simulation.balance.far";
      await this.ask(phrase(key, { chance: percent(wanted) }));
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }
}
