import * as v from "valibot";
import type { FightRules } from "../attack";
import type { Policy } from "../automatic";
import type { Fighter } from "../fighter";
import { refuse } from "../phrase";
import { checked, whole } from "../shapes";
import type { Side } from "../turns";
import { playFight } from "./fight";
import { fightersOf, rulesOf } from "./fighters";
import { checkedLineup, type Lineup, type Policies, policiesShape, policyShape } from "./lineup";
import { Stage } from "./stage";
import type { Happening, Story } from "./story";
import { emptyTally, type Tally } from "./tally";

const MOST_RUNS = 1_000_000;
export const MOST_SEED = 2 ** 32 - 1;

/** Enough for a margin of one point. */
const USUAL_RUNS = 10_000;

/** A stage that has kept this many answers is dropped for a new one. */
const MOST_KEPT = 100_000;

export interface SimulationOptions {
  runs?: number;
  /** A whole number. One seed always gives one result. */
  seed?: number;
  /** A16: whom a side attacks, whatever the lineup says. One word is for both sides. */
  policy?: Policy | Policies;
}

/** A lineup with its options, checked and filled in. It is plain JSON, so a worker can be sent it. */
export interface Job {
  lineup: Lineup;
  runs: number;
  seed: number;
  policies: Record<Side, Policy>;
}

const optionsShape = v.strictObject({
  runs: v.optional(whole(1, Infinity), USUAL_RUNS),
  seed: v.optional(whole(0, MOST_SEED), 1),
  policy: v.optional(v.unknown()),
});

function policiesIn(policy: unknown): Policies {
  if (typeof policy === "object")
    return checked(v.object({ policy: policiesShape }), { policy }).policy;
  const both = checked(v.object({ policy: policyShape }), { policy }).policy;
  return { friendly: both, hostile: both };
}

export function policiesOf({ policy }: Pick<Lineup, "policy">, asked?: Policies): Job["policies"] {
  const of = (side: Side): Policy => asked?.[side] ?? policy?.[side] ?? "nearest";
  return { friendly: of("friendly"), hostile: of("hostile") };
}

export function jobOf(given: unknown, options: unknown = {}): Job {
  const { runs, seed, policy } = checked(v.object({ options: optionsShape }), { options }).options;
  if (runs > MOST_RUNS) refuse("tooManyRuns", { runs, most: MOST_RUNS });
  const lineup = checkedLineup(given);
  return { lineup, runs, seed, policies: policiesOf(lineup, policiesIn(policy)) };
}

/** A16: plays a job's fights. Each has dice of its own, so any of them can be played anywhere. */
export class Simulation {
  readonly rules: FightRules;
  /** As they begin. */
  readonly fighters: Fighter[];
  #stage: Stage | undefined;

  /** Refuses a lineup that these rule sets can't play. */
  constructor(
    readonly job: Job,
    known: readonly FightRules[],
  ) {
    this.rules = rulesOf(job.lineup, known);
    this.fighters = fightersOf(this.rules, job.lineup);
  }

  #stageFor(run: number): Stage {
    const { lineup, seed, policies } = this.job;
    if (!this.#stage || this.#stage.memory.size > MOST_KEPT) {
      this.#stage = new Stage(this.rules, lineup, this.fighters, policies);
    }
    this.#stage.dice.restart(seed, run);
    return this.#stage;
  }

  /** Plays `count` of the job's runs, which are numbered from 0. */
  play(first: number, count: number): Tally {
    const tally = emptyTally(this.fighters.length);
    const { wins, lengths, out, dead, dealt } = tally;
    for (let run = first; run < first + count; run++) {
      const stage = this.#stageFor(run);
      const { winner, rounds } = playFight(stage);
      tally.runs++;
      tally.attacks += stage.attacks;
      wins[winner]++;
      lengths[rounds] = (lengths[rounds] ?? 0) + 1;
      for (const member of stage.members) {
        const { index } = member;
        out[index] = (out[index] ?? 0) + Number(!member.isIn);
        dead[index] = (dead[index] ?? 0) + Number(member.isDead);
        dealt[index] = (dealt[index] ?? 0) + member.dealt;
      }
    }
    return tally;
  }

  /** The job's first run, blow by blow. */
  watch(): Story {
    const stage = this.#stageFor(0);
    const happenings: Happening[] = [];
    stage.happenings = happenings;
    const { winner, rounds } = playFight(stage);
    stage.happenings = undefined;
    return { winner, rounds, happenings, states: stage.members.map(({ state }) => state) };
  }
}
