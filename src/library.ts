/** The library `flesh-wound/rules`: the rule sets and the history, with no Foundry in them. */
export { cautionsAgainst, type Deed, deedEvent, deedsOf, moveEvent } from "./engine/acts";
export { apply, conditions, isDead, isOut, objectionTo } from "./engine/apply";
export {
  type Area,
  coverBehindWalls,
  depthIn,
  type Footprint,
  type Landing,
  type Point,
  scattered,
  type Walls,
} from "./engine/area";
export { areaOdds } from "./engine/area-odds";
export {
  chances,
  cost,
  type FightRules,
  modifiersOf,
  type Plan,
  planAttack,
  readSituation,
  resolve,
  rollPlan,
  weaponOf,
} from "./engine/attack";
export {
  afterTurn,
  type Approach,
  automaticTeams,
  type AutomaticTurn,
  automaticTurn,
  type Field,
  pickTarget,
  type Policy,
} from "./engine/automatic";
export type { Die } from "./engine/clocks";
export { type Cost, pointsLeft } from "./engine/costs";
export { defended, rollDefence } from "./engine/defence";
export type { Faces, Rolled, Roller } from "./engine/dice";
export { distribution } from "./engine/distribution";
export { type Fighter, fighterFrom, type FightTypes } from "./engine/fighter";
export { begin, type Entry, type History, replay, type Timeline } from "./engine/history";
export { loadedIn, roundsLeft, sparesLeft } from "./engine/magazines";
export { type Mark, markOf, type Place } from "./engine/marks";
export { type Chances, type Odds, odds } from "./engine/odds";
export { type Phrase, Refusal } from "./engine/phrase";
export { passTime, record, setUndone } from "./engine/record";
export {
  automaticChange,
  type Offer,
  offersOf,
  rollChange,
  termsOf,
  type Wish,
} from "./engine/roll-changes";
export type {
  Event,
  Outcome,
  Rules,
  RuleTypes,
  RuleTypes as Game,
  Step,
  Subject,
} from "./engine/rules";
export { seededDice } from "./engine/seeded-dice";
export { placeByShots, stepOn } from "./engine/shots";
export type { Lineup } from "./engine/simulation/lineup";
export type { SimulationOptions } from "./engine/simulation/simulation";
export type { Happening, Story } from "./engine/simulation/story";
export { marginOf, type SimulationResult } from "./engine/simulation/tally";
export type { Cover, Modifier, Situation } from "./engine/situation";
export type { CharacterSource } from "./engine/source";
export { teamsOf } from "./engine/teams";
export { type Member, placeInOrder, turnOrder } from "./engine/turns";
export { simulate, watch } from "./simulate";

export { boxes } from "./rulesets/boxes/rules";
export type { Boxes } from "./rulesets/boxes/rules/types";
export { cinematic } from "./rulesets/cinematic/rules";
export { fallEvent as cinematicFall } from "./rulesets/cinematic/rules/injury";
export type { Cinematic } from "./rulesets/cinematic/rules/types";
export { gritty } from "./rulesets/gritty/rules";
export { fallDamage as grittyFallDamage } from "./rulesets/gritty/rules/hit";
export type { Gritty } from "./rulesets/gritty/rules/types";
