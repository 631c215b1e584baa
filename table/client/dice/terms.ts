import type { Data } from "../../shared/objects";

export interface Evaluation {
  minimize?: boolean;
  maximize?: boolean;
  strict?: boolean;
}

export abstract class RollTerm {
  _evaluated = false;

  constructor(public options: { flavor?: string } = {}) {}

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.expression + (this.flavor && `[${this.flavor}]`);
  }

  get isDeterministic(): boolean {
    return this.inner.every((term) => term.isDeterministic);
  }

  /** The terms inside this one's parentheses. */
  get inner(): RollTerm[] {
    return [];
  }

  _evaluate(evaluation: Evaluation): void {
    for (const term of this.inner) term._evaluate(evaluation);
    this._evaluated = true;
  }

  toJSON(): Data {
    return { class: this.constructor.name, options: this.options, evaluated: this._evaluated };
  }
}

export class NumericTerm extends RollTerm {
  constructor(readonly number: number) {
    super();
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }

  override toJSON(): Data {
    return { ...super.toJSON(), number: this.number };
  }
}

export class OperatorTerm extends RollTerm {
  constructor(readonly operator: string) {
    super();
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }

  override toJSON(): Data {
    return { ...super.toJSON(), operator: this.operator };
  }
}

/** Words parse, as they do in Foundry, and fail only when they are evaluated. */
export class StringTerm extends RollTerm {
  constructor(readonly expression: string) {
    super();
  }

  get total(): string {
    return this.expression;
  }

  override _evaluate(): void {
    throw new Error(`Unresolved StringTerm ${this.expression} requested for evaluation`);
  }
}

export class FunctionTerm extends RollTerm {
  constructor(
    readonly fn: string,
    readonly args: RollTerm[][],
  ) {
    super();
  }

  override get inner(): RollTerm[] {
    return this.args.flat();
  }

  get expression(): string {
    return `${this.fn}(${this.args.map(formulaOf).join(", ")})`;
  }

  get total(): number {
    const calculate: unknown = this.fn ? Reflect.get(Math, this.fn) : Number;
    if (typeof calculate !== "function") throw new Error(`"${this.fn}" is not a known function.`);
    return Number(Reflect.apply(calculate, Math, this.args.map(totalOf)));
  }
}

export class ParentheticalTerm extends FunctionTerm {
  constructor(terms: RollTerm[]) {
    super("", [terms]);
  }
}

export function formulaOf(terms: RollTerm[]): string {
  return terms
    .map((term) => term.formula)
    .join("")
    .replace(/\s+/g, " ")
    .trim();
}

/** Products bind before sums, and a sign may stand before any operand. */
export function totalOf(terms: RollTerm[]): number {
  let [sum, product, sign, operator] = [0, 0, 1, ""];
  let expectsOperand = true;
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      if (term.operator === "-") sign = -sign;
      if (!expectsOperand) operator = term.operator;
      expectsOperand = true;
      continue;
    }
    const value = sign * Number(term.total ?? 0);
    if (operator === "*") product *= value;
    else if (operator === "/") product /= value;
    else if (operator === "%") product %= value;
    else [sum, product] = [sum + product, value];
    [sign, expectsOperand] = [1, false];
  }
  return sum + product;
}
