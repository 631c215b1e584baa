import { phrase, refuse } from "../../../engine/phrase";
import {
  type Advice,
  type ChangeRules,
  type Offer,
  type OwnRoll,
  STAGES,
  type Wish,
} from "../../../engine/roll-changes";
import { poolIn } from "./modifiers";
import { dieChance, gradeChances } from "./pool-chances";
import {
  grade,
  leadTotal,
  type Pool,
  poolShape,
  skillCheck,
  skillResult,
  skillVerdict,
  succeeds,
  tens,
  totals,
} from "./skill";
import type { Gritty } from "./types";

/** G31, G36: Luck, and a fire mode's free reroll. The Success Die's place is 0. */

type Roll = OwnRoll<Gritty, Pool>;

function goodDice({ test, faces }: Roll): boolean[] {
  return totals(test, faces).map((total) => total >= test.target);
}

/** A14: no die is rerolled twice. */
function failedDice(roll: Roll): number[] {
  const rerolled = roll.faces.reroll?.of ?? [];
  const good = goodDice(roll);
  return [...good.keys()].filter((place) => !good[place] && !rerolled.includes(place));
}

function pointsToHit({ test, faces }: Roll): number {
  return test.target - leadTotal(test, faces);
}

/** A throw that lands on its point can't do better (G38). */
function chanceOfBetter(roll: Roll, chances: number[]): number {
  const { test, faces } = roll;
  const worth = (result: number): number => (test.thrown ? Math.min(1, result) : result);
  const now = worth(grade(test, faces));
  return [...gradeChances(test, chances)].reduce(
    (all, [result, chance]) => all + (worth(result) > now ? chance : 0),
    0,
  );
}

/** The formula that throws these dice again. */
function rerollOf(roll: Roll, given: number[]): string {
  const { length } = totals(roll.test, roll.faces);
  if (!given.length) refuse("noFailedDice");
  if (given.some((place, i) => place >= length || given.indexOf(place) !== i)) refuse("noSuchDie");
  if (given.some((place) => roll.faces.reroll?.of?.includes(place))) refuse("rerolledAlready");
  return tens(given.length);
}

function advice(roll: Roll, { wish: { dice, points = 0 } }: Offer): Advice {
  const chances = goodDice(roll).map((isGood, place) => {
    if (dice?.includes(place)) return dieChance(roll.test, place === 0);
    return Number(place || dice ? isGood : points >= pointsToHit(roll));
  });
  return { chance: chanceOfBetter(roll, chances) };
}

function freeDice(roll: Roll): number[] {
  return failedDice(roll).filter((place) => roll.test.reroll === "any" || place === 0);
}

function freeReroll(roll: Roll, wish: Wish): Offer {
  const { reroll } = roll.test;
  const { dice = freeDice(roll) } = wish;
  if (!reroll || (reroll !== "any" && dice.some((place) => place > 0))) refuse("noFreeReroll");
  if (roll.faces.reroll) refuse("changedAlready");
  const label = phrase("gritty.change.reroll", { n: dice.length });
  const formula = rerollOf(roll, dice);
  return {
    wish: { kind: "reroll", dice },
    label,
    stage: STAGES.free,
    name: "reroll",
    roll: formula,
  };
}

function luck(roll: Roll, { dice, points }: Wish): Offer {
  if (roll.test.lucky || roll.faces.luck) refuse("changedAlready");
  if (dice && (points || (dice.includes(0) && dice.length > 1))) refuse("oneUseOfLuck");
  const [stage, name] = [STAGES.rollerPoints, "luck"];
  if (dice) {
    const label = dice.includes(0)
      ? phrase("gritty.change.successDie")
      : phrase("gritty.change.skillDice", { n: dice.length });
    const wish = { kind: "luck", dice };
    return { wish, label, stage, name, roll: rerollOf(roll, dice), cost: { points: 1 } };
  }
  const added = points ?? pointsToHit(roll);
  if (added < 1) refuse("noFailedDice");
  const label = phrase("gritty.change.add", { n: added });
  const wish = { kind: "luck", points: added };
  return { wish, label, stage, name, roll: added, cost: { points: added } };
}

export const changes: ChangeRules<Gritty, Pool> = {
  shape: poolShape,
  explain: (pool, faces) => ({
    checks: [skillCheck(pool, faces)],
    verdict: skillVerdict(skillResult(pool, faces)),
  }),
  testOf: poolIn,
  roller: {
    wishes(roll) {
      const failed = failedDice(roll);
      const [lead, rest] = [failed.filter((place) => !place), failed.filter((place) => place > 0)];
      const rerolls = [lead, rest].map((dice) => ({ kind: "luck", dice }));
      return [{ kind: "reroll" }, { kind: "luck" }, ...rerolls];
    },
    automatic(roll, points) {
      const { test, faces } = roll;
      if (faces.luck) return undefined;
      const dice = test.reroll && !faces.reroll ? freeDice(roll) : undefined;
      if (dice?.length) return { kind: "reroll", dice };
      const saves = points > 0 && !succeeds(test, faces) && pointsToHit(roll) <= points;
      return saves ? { kind: "luck" } : undefined;
    },
    advice,
    terms(roll, wish) {
      const { test, faces } = roll;
      if (test.thrown && grade(test, faces) > 0) refuse("onItsPoint");
      if (wish.kind === "reroll") return freeReroll(roll, wish);
      return wish.kind === "luck" ? luck(roll, wish) : refuse("noSuchChange");
    },
  },
};
