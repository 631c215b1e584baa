import type { InFight } from "../acts";
import { apply, isDead } from "../apply";
import type { FightRules, Plan } from "../attack";
import type { Means, Speeds } from "../automatic";
import { advance, afterOutcome, type Die, type Moment, type Running, withClocks } from "../clocks";
import { type Cost, paid } from "../costs";
import type { Fighter, FightTypes, Initiative } from "../fighter";
import type { Place } from "../marks";
import type { Event, Outcome } from "../rules";
import type { Cover } from "../situation";
import type { Side } from "../turns";
import type { Spot } from "./arena";
import type { Form, Kind } from "./kind";
import type { Contender } from "./lineup";

/** The id that a simulation's marks carry, so that those of any real fight have ended. */
const FIGHT = "simulation";

/** One fighter of a simulation: a copy, which each run changes and the next sets back. */
export class Member<R extends FightTypes = FightTypes> implements InFight<R>, Means<R> {
  readonly name: string;
  readonly id: string;
  readonly side: Side;
  readonly stats: R["stats"];
  readonly settings: R["settings"];
  readonly place: Place;
  /** Nobody reads the steps of a fight that isn't watched. */
  terse = true;
  state: R["state"];
  clocks: Running[];
  traits: R["traits"];
  weapons: R["weapon"][];
  ready: string;
  initiative: Initiative;

  spot: Spot;
  /** A12: that of the zone in which they began, until they move. */
  cover: Cover = "none";
  isIn = true;
  isDead = false;
  health = 0;
  /** The damage that they have done to the other side. */
  dealt = 0;
  /** G32: the ids of those whom they have hit in melee this round. */
  hitThisRound: string[] = [];

  readonly #start: Moment<R>;
  readonly #terseStart: Moment<R>;
  readonly #firstForm: Form<R>;
  #form: Form<R>;
  /** The weapon that they have readied, where that is no part of the state. */
  #readied: string | undefined = undefined;

  constructor(
    private readonly rules: FightRules<R>,
    readonly index: number,
    readonly contender: Contender,
    fighter: Fighter<R>,
    private readonly kind: Kind<R>,
    private readonly home: Spot,
  ) {
    const { name, side, blind, clocks: due = {} } = contender;
    const start = withClocks(rules, fighter, [], 0);
    const clocks = start.clocks.map((clock) => ({ ...clock, due: due[clock.id] ?? clock.due }));
    this.#start = { ...start, clocks };
    const terse = rules.copy?.({ ...start.state, terse: true });
    this.#terseStart = { ...this.#start, state: terse ?? start.state };
    this.#form = this.#firstForm = kind.formOf(fighter);
    this.name = name;
    this.id = String(index);
    this.side = side;
    this.stats = fighter.stats;
    this.settings = fighter.settings;
    this.state = fighter.state;
    this.clocks = clocks;
    this.traits = fighter.traits;
    this.weapons = fighter.weapons;
    this.ready = fighter.ready;
    this.initiative = fighter.initiative;
    this.spot = home;
    this.place = {
      fight: FIGHT,
      round: 0,
      turn: 0,
      count: 0,
      acting: false,
      shots: undefined,
      inMob: false,
      blind: !!blind,
      hitLastRound: [],
    };
    this.reset();
  }

  reset(): void {
    this.spot = this.home;
    this.cover = this.contender.cover ?? "none";
    this.dealt = this.place.turn = 0;
    this.hitThisRound = [];
    this.#readied = undefined;
    this.#become(this.terse ? this.#terseStart : this.#start);
  }

  #become({ state, clocks }: Moment<R>): void {
    const { rules } = this;
    this.state = state;
    this.clocks = clocks;
    this.isDead = isDead(rules, this);
    this.isIn = !this.isDead && !rules.down(this);
    this.health = rules.health(this).value;
    if (this.isDead) return;
    this.#form = state === this.#terseStart.state ? this.#firstForm : this.kind.formOf(this);
    const { traits, weapons, ready, initiative } = this.#form.arms;
    this.traits = traits;
    this.weapons = weapons;
    this.ready = this.#readied ?? ready;
    this.initiative = initiative;
  }

  /** What the rules plan for them as they are. Nothing if they refuse it. */
  plan(weapon?: R["weapon"], options?: R["options"]): Plan<R> | undefined {
    return this.kind.planOf(this.#form, this, weapon, options);
  }

  get speeds(): Speeds {
    return this.#form.speeds;
  }

  beginRound(): void {
    if (!this.hitThisRound.length && !this.place.hitLastRound?.length) return;
    this.place.hitLastRound = this.hitThisRound;
    this.hitThisRound = [];
  }

  pay(cost: Cost): void {
    this.state = paid(this.rules, this, cost);
  }

  takeInHand(weapon: string): void {
    this.ready = this.#readied = weapon;
  }

  undergo(event: Event<R>, time: number): Outcome<R> {
    const outcome = apply(this.rules, this, event);
    if (outcome.state !== this.state) this.#become(afterOutcome(this.rules, this, outcome, time));
    return outcome;
  }

  /** Gives how often each clock ticked. Nothing if none did. */
  passTime(until: number, die: Die): Record<string, number> | undefined {
    if (!this.clocks.some(({ due }) => due <= until)) return undefined;
    const { moment, ticks } = advance(this.rules, this, until, die);
    this.#become(moment);
    return ticks;
  }
}
