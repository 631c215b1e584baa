import * as v from "valibot";
import boxes from "../lang/en/boxes.json";
import cinematic from "../lang/en/cinematic.json";
import common from "../lang/en/common.json";
import gritty from "../lang/en/gritty.json";
import simulation from "../lang/en/simulation.json";
import type { FightRules } from "./engine/attack";
import type { FightTypes } from "./engine/fighter";
import { type Phrase, Refusal } from "./engine/phrase";
import { checked } from "./engine/shapes";
import type { Lineup } from "./engine/simulation/lineup";
import { jobOf, Simulation, type SimulationOptions } from "./engine/simulation/simulation";
import type { Story } from "./engine/simulation/story";
import { resultOf, type SimulationResult } from "./engine/simulation/tally";
import { ALL_RULES } from "./rulesets/rules";
import { dictionaryOf } from "./utils/dictionary";
import { formatPhrase } from "./utils/wording";

/** The simulation as the library and the command line have it: on this thread, and in English. */

const english = dictionaryOf("en", [simulation, common, gritty, cinematic, boxes]);

export function inEnglish(words: Phrase): string {
  return formatPhrase(english, words);
}

export interface LibraryOptions<R extends FightTypes = FightTypes> extends SimulationOptions {
  /** A rule set of one's own, whose id the fighters name. */
  rules?: FightRules<R>;
}

/** Checks a lineup and its options. A refusal's message is a sentence that names the cause. */
export function simulationOf<R extends FightTypes>(
  lineup: unknown,
  given: LibraryOptions<R> = {},
): Simulation {
  try {
    checked(v.object({ options: v.looseObject({}) }), { options: given });
    const { rules, ...options } = given;
    const known = rules ? [rules as unknown as FightRules, ...ALL_RULES] : ALL_RULES;
    return new Simulation(jobOf(lineup, options), known);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.phrase, inEnglish(error.phrase)) : error;
  }
}

/** A16: plays a fight out many times. */
export function simulate<R extends FightTypes>(
  lineup: Lineup,
  options?: LibraryOptions<R>,
): SimulationResult {
  const fights = simulationOf(lineup, options);
  return resultOf(fights.play(0, fights.job.runs), fights.job.lineup);
}

/** The first fight that `simulate` plays with the same seed, blow by blow. */
export function watch<R extends FightTypes>(lineup: Lineup, options?: LibraryOptions<R>): Story {
  return simulationOf(lineup, options).watch();
}
