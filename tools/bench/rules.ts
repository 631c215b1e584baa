import { isDead } from "../../src/engine/apply";
import { depthIn, type Landing, scattered } from "../../src/engine/area";
import { areaOdds } from "../../src/engine/area-odds";
import { chances, type FightRules, planAttack } from "../../src/engine/attack";
import { compact } from "../../src/engine/compact";
import { fighterFrom, type FightTypes } from "../../src/engine/fighter";
import { begin, type History, replay } from "../../src/engine/history";
import { odds } from "../../src/engine/odds";
import { passTime, record } from "../../src/engine/record";
import type { Rules, RuleTypes, Subject } from "../../src/engine/rules";
import { YEAR } from "../../src/engine/shapes";
import type { Ground } from "../../src/engine/situation";
import { boxes, cinematic, type Gritty, gritty } from "../../src/library";
import { type Figure, median } from "./figure";

const DAY = 24 * 60 * 60;
const RUNS = 9;

/** The median of several runs. */
function timed(name: string, work: () => void, limit?: number): Figure {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return { name, value: median(times), unit: "ms", limit };
}

function unhurt<R extends RuleTypes>(rules: Rules<R>, stats: R["stats"]): Subject<R> {
  return { state: rules.unhurt(stats), stats, settings: rules.defaults };
}

function armored(maxHp: number, regeneration = 0): Subject<Gritty> {
  const vest = { id: "v", pv: 4, resistance: 12, maxResistance: 12, worn: true, repairable: true };
  return unhurt(gritty, { maxHp, regeneration, armor: [vest], weapons: [], drugs: [] });
}

/** The history of someone who was shot in the leg and lay down to rest. */
function bleeding(subject: Subject<Gritty>): History<Gritty> {
  const hit = { type: "hit", roll: 9, ad: 1, trigger: "leg" } as const;
  const rest = { type: "set", condition: "resting", on: true } as const;
  const shot = record(begin(gritty, subject, 0), { id: "hit", time: 0, event: hit }, subject);
  return record(shot, { id: "rest", time: 0, event: rest }, subject).history;
}

/** All that the rules do for one advance of the clock: read each history, tick it and fold it. */
function passing(histories: History<Gritty>[], to: number): () => void {
  return () => {
    for (const history of histories) {
      const { now, played } = compact(
        passTime(replay(gritty, history), { id: "time", from: 0, to }),
      );
      if (isDead(gritty, now) || played.at(-1)?.ticks.bleeding !== to / (20 * 60)) {
        throw new Error("The benchmark's actors must bleed for the whole span, and live.");
      }
    }
  };
}

function crowd(size: number): History<Gritty>[] {
  return Array.from({ length: size }, (_, i) => bleeding(armored(80 + (i % 20))));
}

/** Someone 3 m from an area's point, in the open, who stands beside whoever throws it. */
function caught(radius: number, landing: Landing, direction: number): Ground | undefined {
  const open = (): undefined => undefined;
  const at = scattered({ x: 0, y: 0 }, direction, landing === "thrower" ? 3 : landing, open);
  const fromCentre = depthIn(at, radius, { x: 2.5, y: -0.5, width: 1, height: 1, space: 1 }, open);
  return fromCentre === undefined ? undefined : { fromCentre };
}

/** An attacker's odds with one weapon against their double, who wears the armor. */
function oddsOf<R extends FightTypes>(
  name: string,
  rules: FightRules<R>,
  gear: Record<"Weapon" | "Armor" | "Skill", object>,
  settings: Partial<R["settings"]> = {},
  options: object = {},
): Figure {
  const items = Object.entries(gear).map(([kind, system]) => {
    return { _id: kind, name: "Bench", type: rules.id + kind, system };
  });
  const fighter = fighterFrom(
    rules,
    { name, system: {}, items },
    { ...rules.defaults, ...settings },
  );
  const work = (): void => {
    const plan = planAttack(rules, fighter, fighter.weapons[0], options);
    const { area } = plan;
    const found = area
      ? areaOdds(rules, plan, fighter, (...landed) => caught(area.radius, ...landed))
      : odds(rules, fighter, chances(rules, plan, fighter) ?? []);
    if (!found?.hit) throw new Error(`No odds for ${name}.`);
  };
  return timed(`Odds: ${rules.id}, ${name}`, work, 16);
}

function grittyOdds(damage: string): Figure {
  const Weapon = { damage, ad: 2, minDamage: 3 };
  return oddsOf(damage, gritty, { Weapon, Armor: { pv: 4 }, Skill: { rank: 3 } });
}

function fullAutoOdds(): Figure {
  const modes = [{ name: "", damage: 4, successDie: -3, rounds: 10, reroll: "any" }];
  const Weapon = { kind: "ranged", damage: "2d10", ad: 2, range: 40, modes };
  const gear = { Weapon, Armor: { pv: 4 }, Skill: { rank: 4 } };
  const options = { cover: "light", distance: 15, aim: { triggers: 1 } };
  return oddsOf("full auto at rank 4, with rerolls", gritty, gear, {}, options);
}

function grenadeOdds(damage: string, outer: number): Figure {
  const Weapon = { kind: "ranged", damage, ad: 3, blast: { inner: 3, outer } };
  const gear = { Weapon, Armor: { pv: 4 }, Skill: { rank: 2 } };
  return oddsOf(`a ${damage} grenade of ${outer} m, with scatter`, gritty, gear);
}

function cinematicOdds(name: string, blast = false): Figure {
  const Weapon = { damage: 5, skill: "Bench", blast };
  return oddsOf(name, cinematic, { Weapon, Armor: { value: 2 }, Skill: { rank: 11 } });
}

function boxesOdds(name: string, kind: "melee" | "firearm"): Figure {
  const gear = {
    Weapon: { kind, damage: 2, skill: "Bench" },
    Armor: { convert: 3 },
    Skill: { rank: 3, defends: true },
  };
  return oddsOf(name, boxes, gear, { firearmDice: "topFace" });
}

export function benchRules(): Figure[] {
  const troll = [bleeding(armored(40, 1))];
  return [
    timed("200 bleeding actors, 24 hours", passing(crowd(200), DAY), 50),
    timed("2,000 bleeding actors, 24 hours", passing(crowd(2000), DAY), 500),
    timed("One creature that bleeds and regenerates, a year", passing(troll, YEAR), 100),
    timed("One creature that bleeds and regenerates, ten years", passing(troll, 10 * YEAR), 100),
    grittyOdds("1d10"),
    grittyOdds("4d10 + 4"),
    fullAutoOdds(),
    grenadeOdds("2d10", 5),
    grenadeOdds("4d10", 15),
    cinematicOdds("any weapon"),
    cinematicOdds("a blast", true),
    boxesOdds("a club", "melee"),
    boxesOdds("a firearm with exploding dice", "firearm"),
  ];
}
