import { type FightRules, type Plan, readSituation } from "../attack";
import type { Fighter, FightTypes } from "../fighter";
import type { Ground, Situation } from "../situation";
import type { Memory } from "./memory";

/** A situation is found by what it is made of, one value after another. */
interface Branch<R extends FightTypes> {
  next: Map<unknown, Branch<R>>;
  situation?: Situation<R>;
}

/** Gives the very same object for like situations, so that the rules can keep what they make of one. */
export class Situations<R extends FightTypes> {
  readonly #root: Branch<R> = { next: new Map(), situation: undefined };

  constructor(
    private readonly rules: FightRules<R>,
    private readonly memory: Memory,
  ) {}

  #under({ next }: Branch<R>, value: unknown): Branch<R> {
    return (
      next.get(value) ?? this.memory.add(next, value, { next: new Map(), situation: undefined })
    );
  }

  read(
    plan: Plan<R>,
    attacker: Fighter<R>,
    weapon: R["weapon"] | undefined,
    target: Fighter<R> | undefined,
    ground: Ground,
  ): Situation<R> {
    const { rules } = this;
    let branch = this.#under(this.#under(this.#root, ground.cover), ground.distance);
    if (ground.fromCentre !== undefined) branch = this.#under(branch, ground.fromCentre);
    if (plan.given) branch = this.#under(branch, plan.given);
    const read: Record<string, unknown> | undefined = rules.attack.modifiers?.read(
      attacker,
      weapon,
      target,
    );
    for (const name in read) branch = this.#under(this.#under(branch, name), read[name]);
    branch.situation ??= Object.freeze(
      readSituation(rules, plan, attacker, weapon, target, ground),
    );
    return branch.situation;
  }
}
