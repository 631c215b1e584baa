/** The library `flesh-wound/rules`: the rule sets and the history, with no Foundry in them. */
export { apply, conditions, isDead } from "../core/apply";
export type { Die } from "../core/clocks";
export { distribution } from "../core/distribution";
export { begin, type Entry, type History, replay, type Timeline } from "../core/history";
export { type Chances, type Odds, odds } from "../core/odds";
export type { Phrase } from "../core/phrase";
export { passTime, record, setUndone } from "../core/record";
export type { Event, Game, Outcome, Rules, Step, Subject } from "../core/rules";

export { boxes } from "./boxes";
export type { Boxes } from "./boxes/types";
export { cinematic } from "./cinematic";
export type { Cinematic } from "./cinematic/types";
export { gritty } from "./gritty";
export type { Gritty } from "./gritty/types";
