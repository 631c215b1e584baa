import type { Deed } from "../acts";
import type { Point } from "../area";
import type { Plan } from "../attack";
import type { DefenceRoll } from "../defence";
import type { Faces, Rolled } from "../dice";
import type { FightTypes } from "../fighter";
import type { Offer } from "../roll-changes";
import type { Outcome } from "../rules";
import type { Situation } from "../situation";
import type { Side } from "../turns";

/** One simulated fight, blow by blow. Each fighter is named by their place in the lineup. */

export type Winner = Side | "draw";

/** A14: a change to a roll, and who paid for it. */
export interface ChangeMade extends Pick<Offer, "wish" | "label" | "name"> {
  by: number;
  defends: boolean;
}

/** What an attack did to one fighter. */
export interface Blow<R extends FightTypes = FightTypes> extends Outcome<R> {
  target: number;
  situation: Situation<R>;
  /** With those that were rolled for or by this target alone. */
  faces: Faces;
  defence: DefenceRoll[];
  changes: ChangeMade[];
  before: R["state"];
}

export interface AttackMade<R extends FightTypes = FightTypes> {
  kind: "attack";
  who: number;
  /** An area is aimed at their centre. */
  target: number;
  /** Null is fists. */
  weapon: string | null;
  options?: R["options"];
  plan: Plan<R>;
  helpers: number[];
  /** The one roll that all of an area's victims meet, and the changes to it. */
  shared?: { faces: Faces; changes: ChangeMade[] };
  blows: Blow<R>[];
}

export type Happening<R extends FightTypes = FightTypes> =
  | { kind: "round"; round: number }
  /** `who` is a mob, or one fighter. */
  | { kind: "initiative"; who: number[]; rolled: Rolled; total: number }
  | { kind: "turn"; who: number[] }
  /** `to` is the token's top left corner. */
  | { kind: "move"; who: number; to: Point; metres: number; target: number }
  | { kind: "deed"; who: number; deed: Deed<R> }
  | AttackMade<R>
  | {
      kind: "time";
      who: number;
      ticks: Record<string, number>;
      before: R["state"];
      state: R["state"];
    };

export interface Story<R extends FightTypes = FightTypes> {
  winner: Winner;
  rounds: number;
  happenings: Happening<R>[];
  /** Each fighter's, at the end. */
  states: R["state"][];
}
