import { type Faces, net, type Rolled, rollNamed, sum } from "../../../engine/dice";
import {
  chanceOfAtLeast,
  explainOpposed,
  type Opposed,
  opposedShape,
} from "../../../engine/opposed";
import { phrase, refuse } from "../../../engine/phrase";
import {
  type Advice,
  again,
  againName,
  type ChangeRules,
  type Offer,
  type RollAgainst,
  STAGES,
  type Wish,
} from "../../../engine/roll-changes";
import { defenseOf, lands } from "./harm";
import { attackTest } from "./modifiers";
import type { Boxes } from "./types";

/** B19: both dice of a failed roll are thrown again. With no difficulty, the GM says what fails. */
function reroll(test: Opposed, dice: Rolled, faces: Faces, { kind }: Wish, stage: number): Offer {
  const { name, formula, parts, difficulty } = test;
  if (kind !== "toughness") refuse("noSuchChange");
  if (again(faces, name)) refuse("changedAlready");
  if (difficulty !== undefined && sum(parts) + net(dice) >= difficulty) refuse("notFailed");
  const label = phrase("boxes.change.reroll");
  const cost = { points: 1 };
  return { wish: { kind }, label, stage, name: againName(name), roll: formula, cost, whole: true };
}

function advice({ formula, parts, difficulty }: Opposed): Advice {
  if (difficulty === undefined) return { quiet: true };
  return { chance: chanceOfAtLeast(formula, difficulty - sum(parts)) };
}

/** B2, B15: the total with which the target's own roll succeeds. */
function toBeat({ who: { settings }, event }: RollAgainst<Boxes>): number {
  if (event.type !== "attack") return settings.reflexDifficulty;
  return event.attack - (event.defenseBonus ?? 0) + Number(settings.tiesHit);
}

/** The roll of the target's that can fail, as a test. */
function ownTest(roll: RollAgainst<Boxes>): Opposed & Rolled {
  const rolled = roll.defence.find(({ name }) => name !== "soak") ?? refuse("noSuchChange");
  const { name, label, formula, parts, total, faces } = rolled;
  return { name, label, formula, parts, total, faces, difficulty: toBeat(roll) };
}

export const changes: ChangeRules<Boxes, Opposed> = {
  shape: opposedShape,
  explain: explainOpposed,
  testOf(attack, situation, against) {
    const { who, event } = against ?? {};
    if (!who) return attackTest(attack, situation);
    if (event?.type !== "attack" || event.defense === undefined) return undefined;
    const difficulty = defenseOf(event) + Number(!who.settings.tiesHit);
    return { ...attackTest(attack, situation), difficulty };
  },
  roller: {
    wishes: () => [{ kind: "toughness" }],
    terms: ({ test, faces }, wish) =>
      reroll(test, rollNamed(faces, test.name), faces, wish, STAGES.rollerPoints),
    advice: ({ test }) => advice(test),
  },
  target: {
    wishes: () => [{ kind: "toughness" }],
    automatic({ who, event, faces }, points) {
      const isBeaten = event.type === "attack" && lands(event, who.settings);
      return points && isBeaten && !again(faces, "defense") ? { kind: "toughness" } : undefined;
    },
    terms(roll, wish) {
      const test = ownTest(roll);
      return reroll(test, test, roll.faces, wish, STAGES.targetPoints);
    },
    advice: (roll) => advice(ownTest(roll)),
  },
};
