import * as v from "valibot";
import type { Explanation } from "./attack";
import { type Cost, pointsLeft, shortfall } from "./costs";
import type { DefenceRoll } from "./defence";
import type { Faces, Rolled, Roller } from "./dice";
import type { Fighter, FighterRules, FightTypes } from "./fighter";
import { type Phrase, Refusal, refusalOf, refuse } from "./phrase";
import { text, whole } from "./shapes";
import type { Modifier, Situation } from "./situation";

/** A14: changing a roll after its dice. Each change is one more named roll among the faces. */

/** The order of changes. There is no going back. */
export const STAGES = { free: 1, rollerPoints: 2, defences: 3, targetPoints: 4 };

/** A change that someone asks for. What it leaves out is chosen for them. */
export interface Wish {
  /** `reroll`, `luck`, `fortune`, `dodge` or `toughness`. */
  kind: string;
  /** The places of the dice to reroll, in the order that the card shows them. */
  dice?: number[];
  /** The points to add. */
  points?: number;
}

export const wishShape = v.strictObject({
  kind: text(32),
  dice: v.optional(v.pipe(v.array(whole(0, 20)), v.minLength(1), v.maxLength(20))),
  points: v.optional(whole(1, 99)),
});

/** A change that the rules allow, on its terms. */
export interface Offer {
  wish: Wish;
  label: Phrase;
  stage: number;
  /** Its key in `Faces`. */
  name: string;
  /** The dice that it rolls, or the number that it adds. */
  roll: string | number;
  cost?: Cost;
  /** That it makes the result better. */
  chance?: number;
  /** It throws all the dice of its roll again. */
  whole?: boolean;
  /** It is seldom wanted, so nothing waits for it. */
  quiet?: boolean;
}

export type Advice = Partial<Pick<Offer, "chance" | "quiet" | "label">>;

/** One side of a roll. `faces` holds the changes made so far. */
export interface SideRules<Roll> {
  /** The changes that are worth a button. */
  wishes(roll: Roll): Wish[];
  /** A16: the next that is made when nobody is asked. @param points What they have left. */
  automatic?(roll: Roll, points: number): Wish | undefined;
  /** Refuses a change that the rules don't allow. */
  terms(roll: Roll, wish: Wish): Offer;
  /** What someone who is offered it needs to know in order to choose. */
  advice(roll: Roll, offer: Offer): Advice;
}

/** The roller's side. A `test` is a rule set's roll with all that is added to it. */
export interface OwnRoll<R extends FightTypes = FightTypes, Test = object> {
  who: Fighter<R>;
  faces: Faces;
  test: Test;
}

/** The target's side. */
export interface RollAgainst<R extends FightTypes = FightTypes> {
  who: Fighter<R>;
  faces: Faces;
  /** What the card would do to them as it stands. */
  event: R["event"];
  defence: DefenceRoll[];
}

export interface ChangeRules<R extends FightTypes = FightTypes, Test = object> {
  /** For checking the stored test of a skill roll. */
  shape: v.GenericSchema<unknown, Test>;
  explain(test: Test, faces: Faces): Explanation;
  /** An attack as a test. Nothing while it can't be told what the roll has to beat. */
  testOf(
    attack: R["attack"],
    situation: Situation<R>,
    against?: Pick<RollAgainst<R>, "who" | "event">,
  ): Test | undefined;
  roller: SideRules<OwnRoll<R, Test>>;
  target?: SideRules<RollAgainst<R>>;
  /** What the target has added to their defence, where no dice of theirs show it. */
  defences?(faces: Faces): Modifier[];
}

const againNames = new Map<string, string>();

/** The key of a roll's second throw. Joining the words anew costs more than the rest of a roll. */
export function againName(name: string): string {
  let key = againNames.get(name);
  if (!key) againNames.set(name, (key = `${name}Again`));
  return key;
}

/** The dice that stand for a roll: its second throw, if it has had one. */
export function again(faces: Faces, name: string): Rolled | undefined {
  return faces[againName(name)];
}

export function latestStage(faces: Faces): number {
  let latest = 0;
  for (const name in faces) latest = Math.max(latest, faces[name]?.stage ?? 0);
  return latest;
}

/**
 * A change's terms, if its turn hasn't passed and it can be paid for.
 * @param reached The latest stage among the roll's other targets.
 */
export function termsOf<R extends FightTypes, Roll extends { who: Fighter<R>; faces: Faces }>(
  rules: FighterRules<R>,
  side: SideRules<Roll>,
  roll: Roll,
  wish: Wish,
  reached = 0,
): Offer {
  const offer = side.terms(roll, wish);
  if (roll.faces[offer.name]) refuse("changedAlready");
  if (Math.max(reached, latestStage(roll.faces)) > offer.stage) refuse("tooLateToChange");
  const lacks = offer.cost && shortfall(rules, roll.who, offer.cost);
  if (lacks) throw new Refusal(lacks);
  return offer;
}

/** The changes that can be made now, and could help. */
export function offersOf<R extends FightTypes, Roll extends { who: Fighter<R>; faces: Faces }>(
  rules: FighterRules<R>,
  side: SideRules<Roll>,
  roll: Roll,
  reached = 0,
): Offer[] {
  const offers: Offer[] = [];
  for (const wish of side.wishes(roll)) {
    refusalOf(() => {
      const offer = termsOf(rules, side, roll, wish, reached);
      offers.push({ ...offer, ...side.advice(roll, offer) });
    });
  }
  return offers.filter(({ chance }) => chance !== 0);
}

/** A16: the next change that is made when nobody is asked. Ask again once it has been rolled. */
export function automaticChange<
  R extends FightTypes,
  Roll extends { who: Fighter<R>; faces: Faces },
>(rules: FighterRules<R>, side: SideRules<Roll>, roll: Roll, reached = 0): Offer | undefined {
  const wish = side.automatic?.(roll, pointsLeft(rules, roll.who));
  let offer: Offer | undefined;
  if (wish) refusalOf(() => (offer = termsOf(rules, side, roll, wish, reached)));
  return offer;
}

/** A change as it stands among the faces. @param rolled Its dice, if it rolls any. */
export function changeFrom({ roll, stage, wish }: Offer, rolled?: Rolled): Rolled {
  const change: Rolled = {
    total: rolled?.total ?? Number(roll),
    faces: rolled?.faces ?? [],
    stage,
  };
  if (wish.dice) change.of = wish.dice;
  return change;
}

/** The faces that a change adds. */
export async function rollChange(offer: Offer, roller: Roller): Promise<Faces> {
  const { name, roll } = offer;
  return { [name]: changeFrom(offer, typeof roll === "string" ? await roller(roll) : undefined) };
}
