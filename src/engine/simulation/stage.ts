import type { FightRules } from "../attack";
import type { Policy } from "../automatic";
import type { Cost } from "../costs";
import type { Faces, Rolled } from "../dice";
import type { Fighter, FightTypes } from "../fighter";
import type { Event, Outcome } from "../rules";
import { SeededDice } from "../seeded-dice";
import type { Side } from "../turns";
import { Arena } from "./arena";
import { Kind } from "./kind";
import type { Lineup } from "./lineup";
import { Member } from "./member";
import { Memory } from "./memory";
import { Order } from "./order";
import { Situations } from "./situations";
import type { Happening } from "./story";

/** All that a simulated fight is played with. One stage serves run after run. */
export class Stage<R extends FightTypes = FightTypes> {
  readonly memory = new Memory();
  readonly dice = new SeededDice();
  readonly arena: Arena;
  readonly situations: Situations<R>;
  readonly members: Member<R>[];
  readonly order: Order<R>;
  /** Those of each side who are in, in roster order. */
  readonly standing: Record<Side, Member<R>[]> = { friendly: [], hostile: [] };
  /** In seconds since the fight began. */
  time = 0;
  /** How many have been rolled in this run. */
  attacks = 0;
  /** Only a fight that is watched is written down. */
  happenings: Happening<R>[] | undefined = undefined;

  readonly #sides: Record<Side, Member<R>[]>;

  /** @param fighters One for each of the lineup's. */
  constructor(
    readonly rules: FightRules<R>,
    readonly lineup: Lineup,
    fighters: Fighter<R>[],
    readonly policies: Record<Side, Policy>,
  ) {
    const { memory } = this;
    this.arena = new Arena(lineup.map, memory);
    this.situations = new Situations(rules, memory);
    const kinds = new Map<string, Kind<R>>();
    this.members = lineup.fighters.flatMap((contender, index) => {
      const { system, items, blind } = contender;
      const alike = JSON.stringify([{ ...system, state: undefined }, items, blind]);
      const kind = memory.keep(kinds, alike, () => new Kind(rules, contender, memory));
      const [fighter, home] = [fighters[index], this.arena.startOf(contender)];
      return fighter ? new Member(rules, index, contender, fighter, kind, home) : [];
    });
    const on = (side: Side): Member<R>[] => this.members.filter((one) => one.side === side);
    this.#sides = { friendly: on("friendly"), hostile: on("hostile") };
    this.order = new Order(this.members, !!rules.turns?.shots && lineup.shots !== false);
  }

  readonly roll = (formula: string): Rolled => this.dice.roll(formula);

  noFaces(): Faces {
    return this.rules.automatic.noFaces?.() ?? {};
  }

  reset(): void {
    this.time = this.attacks = 0;
    for (const member of this.members) {
      member.terse = !this.happenings;
      member.reset();
    }
    this.muster("friendly");
    this.muster("hostile");
  }

  muster(side: Side): void {
    this.standing[side] = this.#sides[side].filter(({ isIn }) => isIn);
  }

  /** A9 */
  get isDecided(): boolean {
    return !this.standing.friendly.length || !this.standing.hostile.length;
  }

  charge(who: Member<R>, cost: Cost): void {
    who.pay(cost);
    if (!cost.shots) return;
    this.order.changed(who, cost.shots);
    this.order.seat(who);
  }

  harm(who: Member<R>, event: Event<R>): Outcome<R> {
    const { isIn, initiative } = who;
    const outcome = who.undergo(event, this.time);
    if (who.isIn !== isIn) this.muster(who.side);
    if (who.isIn !== isIn || who.initiative !== initiative) this.order.changed(who);
    return outcome;
  }
}
