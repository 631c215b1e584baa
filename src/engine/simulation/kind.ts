import type { FightRules, Plan } from "../attack";
import { planIfAble, type Speeds } from "../automatic";
import { redated } from "../costs";
import type { Arms, Fighter, FightTypes } from "../fighter";
import { whenOf } from "../marks";
import type { Whole } from "../rules";
import type { CharacterSource, Weapon } from "../source";
import type { Memory } from "./memory";

/** One weapon's plans with the same options, by the shots in hand. Null is one that is refused. */
type Plans<R extends FightTypes> = (Plan<R> | null | undefined)[];

/** A kind of fighter in one form: what they have in hand, and what they could do with it. */
export interface Form<R extends FightTypes> {
  arms: Arms<R>;
  speeds: Speeds;
  /** By weapon, and by weapon and options. None for rules that don't tell forms apart. */
  plans?: Map<Weapon | undefined, Plans<R>>;
  variants: Map<Weapon | undefined, Map<object | undefined, Plans<R>>>;
}

/** Code that meets objects of one shape runs several times as fast, so all plans get the same fields. */
function kept<R extends FightTypes>(plan: Plan<R>): Whole<Plan<R>> {
  const { title, weapon, reach, warning, missingSkill, ranged, area, mode, given, met } = plan;
  const cost = plan.cost?.when ? redated(plan.cost, whenOf(plan.cost.when)) : plan.cost;
  const attack = Object.freeze(plan.attack);
  return {
    title,
    weapon,
    reach,
    cost,
    warning,
    missingSkill,
    ranged,
    area,
    mode,
    given,
    met,
    attack,
  };
}

/** Fighters who are copies of each other. Each attack is planned once for all of them, and all runs. */
export class Kind<R extends FightTypes> {
  readonly #forms = new Map<number | string, Form<R>>();

  constructor(
    private readonly rules: FightRules<R>,
    private readonly source: CharacterSource,
    private readonly memory: Memory,
  ) {}

  formOf(who: Fighter<R>): Form<R> {
    const form = this.rules.automatic.form?.(who);
    if (form === undefined) return this.#newForm(who, undefined);
    const { loaded } = who.state;
    const key = loaded?.length ? `${form} ${JSON.stringify(loaded)}` : form;
    return this.#forms.get(key) ?? this.memory.add(this.#forms, key, this.#newForm(who, new Map()));
  }

  #newForm({ name, state, stats, settings }: Fighter<R>, plans: Form<R>["plans"]): Form<R> {
    const { rules, source } = this;
    const arms = rules.arms(source, { state, stats, settings });
    Object.freeze(arms.traits);
    const speeds = rules.automatic.speeds({ name, state, stats, settings, ...arms });
    return { arms, speeds, plans, variants: new Map() };
  }

  /** The plan may be from another turn, which only its cost shows. */
  planOf(
    form: Form<R>,
    who: Fighter<R>,
    weapon?: R["weapon"],
    options?: R["options"],
  ): Plan<R> | undefined {
    const { rules, memory } = this;
    if (!form.plans) return planIfAble(rules, who, weapon, options);
    const plans = options
      ? memory.keep(memory.branch(form.variants, weapon), options, () => [])
      : memory.keep(form.plans, weapon, () => []);
    const shots = who.place?.shots ?? 0;
    if (plans[shots] === undefined) {
      const plan = planIfAble(rules, who, weapon, options);
      plans[shots] = plan ? kept(plan) : null;
    }
    return plans[shots] ?? undefined;
  }
}
