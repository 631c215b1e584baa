import type { Cost } from "../../../engine/costs";
import type { Faces } from "../../../engine/dice";
import { oneDie } from "../../../engine/distribution";
import type { Fighter } from "../../../engine/fighter";
import { markOf, newMark, whenOf } from "../../../engine/marks";
import {
  chanceOfAtLeast,
  explainOpposed,
  type Opposed,
  opposedShape,
  opposedTotal,
} from "../../../engine/opposed";
import { type Phrase, phrase, Refusal, refuse } from "../../../engine/phrase";
import {
  type Advice,
  type ChangeRules,
  type Offer,
  type OwnRoll,
  type RollAgainst,
  STAGES,
} from "../../../engine/roll-changes";
import { difficultyOf, isDown, takeAttack } from "./injury";
import { attackTest, DODGING } from "./modifiers";
import { type Attack, type Cinematic, ROLE_HITS } from "./types";

/** C15, C16: dodging, and Fortune on either side of a roll. */

/** C16: an automatic attacker spends Fortune on a miss by this much or less. */
const NEAR_MISS = 3;

const FORTUNE_DIE = "1d6x";
const FORTUNE_TOTALS = [...oneDie(6, true)];

type Against = RollAgainst<Cinematic>;

/** An attack's test knows whom it is against, and what it would do to them. */
type Test = Opposed & { against?: { who: Fighter<Cinematic>; event: Attack } };

export function fortunePoints({ role, mind }: Cinematic["stats"]): number {
  if (ROLE_HITS[role] >= 5) return mind;
  return ROLE_HITS[role] === 3 ? 3 : 0;
}

/** A test with the Fortune that was spent on it. */
export function withFortune(test: Opposed, { fortune }: Faces): Opposed {
  if (!fortune) return test;
  const part = { label: phrase("cinematic.fortune"), value: fortune.total };
  const { name, label, formula, parts, difficulty } = test;
  return { name, label, formula, parts: [...parts, part], difficulty };
}

function missesBy({ test, faces }: OwnRoll<Cinematic, Test>): number {
  return (test.difficulty ?? -Infinity) - opposedTotal(test, faces);
}

function fortune(label: Phrase, stage: number, name: string): Offer {
  return { wish: { kind: "fortune" }, label, stage, name, roll: FORTUNE_DIE, cost: { points: 1 } };
}

function changesResult(who: Fighter<Cinematic>, event: Attack, change: Partial<Attack>): boolean {
  const result = (one: Attack): string => JSON.stringify(takeAttack(who, one).state);
  return result(event) !== result({ ...event, ...change });
}

/** Whether so much more on the target's Dodge would spare them anything. */
function helps({ who }: Against, event: Attack, more: number): boolean {
  return changesResult(who, event, { dodging: (event.dodging ?? 0) + more });
}

function fortuneHelps(roll: Against, event: Attack): number {
  return FORTUNE_TOTALS.reduce(
    (all, [total, chance]) => all + (helps(roll, event, total) ? chance : 0),
    0,
  );
}

/** C14, C15: a dodge takes a shot, or without shots the round's one free dodge. */
function dodgeLack(who: Fighter<Cinematic>): Phrase | undefined {
  const { place } = who;
  // One who has dodged since this card was rolled is still dodging, and pays nothing more.
  if (!place || markOf(who, "dodging")) return undefined;
  if (place.shots === undefined) return markOf(who, "dodged") && phrase("refusal.dodgedAlready");
  return place.shots < 1 ? phrase("refusal.noShots", { has: place.shots, needs: 1 }) : undefined;
}

/** Outside a fight nobody counts. */
function dodgeCost(who: Fighter<Cinematic>): Cost | undefined {
  const { place } = who;
  if (!place || markOf(who, "dodging")) return undefined;
  const marks = [newMark("dodging", place, "count")];
  if (place.shots === undefined) return { marks: [...marks, newMark("dodged", place, "round")] };
  return { when: whenOf(place), shots: 1, ends: ["aim"], marks };
}

/** C15 */
function whyNoDodge(who: Fighter<Cinematic>): "cannotDodge" | "downCannotDodge" | undefined {
  if (ROLE_HITS[who.stats.role] === 1 || who.place?.inMob) return "cannotDodge";
  return isDown(who) ? "downCannotDodge" : undefined;
}

function dodge({ who }: Against, event: Attack): Offer {
  const reason = whyNoDodge(who);
  if (reason) refuse(reason);
  if (event.dodging) refuse("changedAlready");
  const lack = dodgeLack(who);
  if (lack) throw new Refusal(lack);
  const cost = dodgeCost(who);
  const [wish, label] = [{ kind: "dodge" }, phrase("cinematic.change.dodge")];
  return { wish, label, stage: STAGES.defences, name: "dodge", roll: DODGING, cost };
}

function targetsAdvice(roll: Against, { name }: Offer): Advice {
  const { who, event } = roll;
  if (event.type !== "attack") return {};
  if (name !== "dodge") return { chance: fortuneHelps(roll, event) };
  if (helps(roll, event, DODGING)) return { chance: 1 };
  const hasFortune = fortunePoints(who.stats) > (who.state.spent ?? 0);
  const chance = hasFortune ? fortuneHelps(roll, { ...event, dodging: DODGING }) : 0;
  return { label: phrase("cinematic.change.dodgeForFortune"), chance, quiet: true };
}

function rollersAdvice(roll: OwnRoll<Cinematic, Test>): Advice {
  const short = missesBy(roll);
  if (short > 0) return { chance: chanceOfAtLeast(FORTUNE_DIE, short) };
  if (!roll.test.against) return { quiet: true };
  const { who, event } = roll.test.against;
  const [harmsMoreWith = Infinity] =
    FORTUNE_TOTALS.find(([more]) =>
      changesResult(who, event, { total: (event.total ?? 0) + more }),
    ) ?? [];
  return { chance: chanceOfAtLeast(FORTUNE_DIE, harmsMoreWith), quiet: true };
}

export const changes: ChangeRules<Cinematic, Test> = {
  shape: opposedShape,
  explain: (test, faces) => explainOpposed(withFortune(test, faces), faces),
  testOf(attack, situation, against) {
    const test = attackTest(attack, situation);
    if (against?.event.type !== "attack") return test;
    const { who, event } = against;
    const { name, label, formula, parts } = test;
    return {
      name,
      label,
      formula,
      parts,
      difficulty: difficultyOf(who, event),
      against: { who, event },
    };
  },
  defences: ({ dodge, dodgeFortune }) => [
    ...(dodge ? [{ label: phrase("cinematic.change.dodge"), value: dodge.total }] : []),
    ...(dodgeFortune ? [{ label: phrase("cinematic.fortune"), value: dodgeFortune.total }] : []),
  ],
  roller: {
    wishes: () => [{ kind: "fortune" }],
    automatic(roll, points) {
      const { fortune, dodge } = roll.faces;
      const short = points && !fortune && !dodge ? missesBy(roll) : 0;
      return short > 0 && short <= NEAR_MISS ? { kind: "fortune" } : undefined;
    },
    terms: (_, { kind }) =>
      kind === "fortune"
        ? fortune(phrase("cinematic.change.fortune"), STAGES.rollerPoints, "fortune")
        : refuse("noSuchChange"),
    advice: rollersAdvice,
  },
  target: {
    // A dodge is an action of the fight, so a card offers none outside one.
    wishes: ({ who }) => [...(who.place ? [{ kind: "dodge" }] : []), { kind: "fortune" }],
    automatic({ who, event }) {
      if (event.type !== "attack" || event.total === undefined || event.dodging) return undefined;
      const { total, cover } = event;
      const saves =
        total >= difficultyOf(who, event) && total < difficultyOf(who, { dodging: DODGING, cover });
      return saves && !whyNoDodge(who) && !dodgeLack(who) ? { kind: "dodge" } : undefined;
    },
    terms(roll, { kind }) {
      const { event } = roll;
      if (event.type !== "attack" || event.total === undefined) refuse("noSuchChange");
      if (kind === "dodge") return dodge(roll, event);
      if (kind !== "fortune") refuse("noSuchChange");
      if (!event.dodging) refuse("notDodging");
      return fortune(phrase("cinematic.change.dodgeFortune"), STAGES.targetPoints, "dodgeFortune");
    },
    advice: targetsAdvice,
  },
};
