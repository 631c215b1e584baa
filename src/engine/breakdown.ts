import * as v from "valibot";
import { type KeyUnder, type Phrase, phrase } from "./phrase";
import type { Step } from "./rules";
import { count } from "./shapes";

/** The GM's word on any harm. Scale and amount act on what gets past armor and soak. */
export const overrideShapes = {
  scale: v.optional(v.picklist([0.5, 1, 2])),
  amount: v.optional(count),
  ignoreArmor: v.optional(v.boolean()),
};
export type Overrides = v.InferOutput<v.ObjectSchema<typeof overrideShapes, undefined>>;

/** A sum that explains itself: the total changes only by adding a step that says why. */
export class Breakdown<Prefix extends string = string> {
  readonly steps: Step[] = [];
  total = 0;

  /**
   * @param prefix Where the steps' keys are in the language file.
   * @param terse Only the total is wanted.
   */
  constructor(
    private readonly prefix: Prefix,
    private readonly terse = false,
  ) {}

  note(rule: string, key: KeyUnder<Prefix>, values?: Phrase["values"]): void {
    if (!this.terse) this.steps.push({ key: `${this.prefix}.${key}`, values, rule });
  }

  /** Adds to the total, and says so even when the amount is 0. */
  show(add: number, rule: string, key: KeyUnder<Prefix>, values?: Phrase["values"]): void {
    if (this.terse) this.total += add;
    else this.push({ key: `${this.prefix}.${key}`, values, rule }, add);
  }

  add(add: number, rule: string, key: KeyUnder<Prefix>, values?: Phrase["values"]): void {
    if (add) this.show(add, rule, key, values);
  }

  /** Takes off as much of `amount` as there is to take (A5). */
  stop(amount: number, rule: string, key: KeyUnder<Prefix>, values?: Phrase["values"]): void {
    if (amount > 0) this.show(-Math.min(amount, this.total), rule, key, values);
  }

  /** A5: damage never goes below 0. */
  floor(): void {
    if (this.total < 0) this.push({ key: "step.floor", rule: "A5" }, -this.total);
  }

  armorIgnored(): void {
    this.steps.push(phrase("step.ignoreArmor"));
  }

  overrule({ scale = 1, amount }: Overrides): void {
    if (amount !== undefined) this.push(phrase("step.amount", { amount }), amount - this.total);
    else if (scale !== 1) {
      const key = scale < 1 ? "step.half" : "step.double";
      this.push(phrase(key), Math.floor(this.total * scale) - this.total);
    }
  }

  private push(step: Step, add: number): void {
    // `|| 0` keeps −0 out of what is shown and stored.
    step.add = add || 0;
    this.steps.push(step);
    this.total += add;
  }
}
