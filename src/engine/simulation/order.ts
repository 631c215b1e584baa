import { shotsAfter } from "../shots";
import { byPrecedence, type Precedence, TURNS_A_ROUND, unitsOf } from "../turns";
import type { FightTypes } from "../fighter";
import type { Rolled } from "../dice";
import type { Member } from "./member";

/** A9, A15, C14: who is up next in a simulation, and where the fight stands for each member. */

/** A mob, or one member alone. Its `initiative` is the shots left, where those are counted. */
export interface Unit<R extends FightTypes> extends Precedence {
  members: [Member<R>, ...Member<R>[]];
  isIn: boolean;
  rolled?: Rolled;
  /** The dice and the bonus, as they were rolled. */
  total: number;
  /** How many turns it has had this round, and the most shots that a member has spent beside them. */
  turns: number;
  spent: number;
}

export class Order<R extends FightTypes> {
  readonly units: Unit<R>[];
  readonly #unitOf: Unit<R>[] = [];
  /** C14: by member, the shots spent on dodges and areas this round. */
  readonly #spent: number[];
  #round = 0;
  #count = 0;
  #shots = NaN;

  constructor(
    members: Member<R>[],
    private readonly countsShots: boolean,
  ) {
    const listed = members.map((member) => ({ id: member.id, mob: member.contender.mob, member }));
    this.units = unitsOf(listed).map(([first, ...rest]) => {
      const unit: Unit<R> = {
        members: [first.member, ...rest.map(({ member }) => member)],
        playerCharacter: !(
          "npc" in first.member.contender.system && first.member.contender.system.npc
        ),
        initiative: 0,
        ties: [],
        isIn: true,
        rolled: undefined,
        total: 0,
        turns: 0,
        spent: 0,
      };
      for (const { index, place } of unit.members) {
        this.#unitOf[index] = unit;
        place.inMob = rest.length > 0;
      }
      return unit;
    });
    this.#spent = members.map(() => 0);
  }

  /** Says whether initiative was rolled. */
  beginRound(round: number, roll: (formula: string) => Rolled): boolean {
    const rolls = round === 1 || this.countsShots;
    this.#round = round;
    this.#count = round * TURNS_A_ROUND;
    this.#shots = NaN;
    if (this.countsShots) this.#spent.fill(0);
    for (const unit of this.units) {
      unit.turns = unit.spent = 0;
      if (!rolls) continue;
      const { initiative } = unit.members.find(({ isIn }) => isIn) ?? unit.members[0];
      unit.rolled = roll(initiative.dice);
      unit.total = unit.rolled.total + initiative.bonus;
      this.#rank(unit);
    }
    return rolls;
  }

  /** G22: an initiative follows its bonus, unless it is a whole mob's. */
  #rank(unit: Unit<R>): void {
    const { members, rolled, total, turns, spent } = unit;
    const { bonus, ties = [] } = members[0].initiative;
    const roll = members.length > 1 ? total : (rolled?.total ?? 0) + bonus;
    unit.initiative = this.countsShots ? shotsAfter(roll, turns, spent) : roll;
    unit.ties = ties;
    unit.isIn = members.some(({ isIn }) => isIn);
  }

  /** After harm, or after paying `shots`. */
  changed({ index }: Member<R>, shots = 0): void {
    const unit = this.#unitOf[index];
    if (!unit) return;
    const spent = (this.#spent[index] ?? 0) + shots;
    this.#spent[index] = spent;
    unit.spent = Math.max(unit.spent, spent);
    this.#rank(unit);
  }

  /** Begins the next turn. Nothing if the round is over. */
  next(): Unit<R> | undefined {
    let next: Unit<R> | undefined;
    for (const unit of this.units) {
      const hasTurn = this.countsShots ? !!unit.initiative : !unit.turns;
      if (hasTurn && unit.isIn && (!next || byPrecedence(unit, next) < 0)) next = unit;
    }
    if (!next) return undefined;
    if (!this.countsShots || next.initiative !== this.#shots) this.#count++;
    this.#shots = next.initiative ?? 0;
    for (const { place } of next.members) {
      place.acting = true;
      place.turn++;
    }
    return next;
  }

  /** A turn is paid for as it ends. */
  end(unit: Unit<R>): void {
    for (const { place } of unit.members) place.acting = false;
    unit.turns++;
    if (this.countsShots) this.#rank(unit);
  }

  /** Brings a member's place up to date, before the rules read it. */
  seat({ index, place }: Member<R>): void {
    place.round = this.#round;
    place.count = this.#count;
    const unit = this.#unitOf[index];
    if (!this.countsShots || !unit) return;
    // In their mob's turn, each member can pay with the same shots.
    const spent = place.acting ? (this.#spent[index] ?? 0) : unit.spent;
    place.shots = shotsAfter(unit.total, unit.turns, spent);
  }
}
