import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { type Rolled, sumOf } from "./dice";
import { MODIFIER, OPERATIONS, parseFormula, type Term } from "./formula";

/** Gives the face of one die with this many sides. */
export type OneDie = (sides: number) => number;

function matches(face: number, comparison: string, target: number): boolean {
  if (face === target) return comparison !== "<" && comparison !== ">";
  return comparison.startsWith(face < target ? "<" : ">");
}

/** The faces that count after one of a dice term's modifiers, as Foundry reads it. */
function modified(faces: number[], sides: number, match: string[], die: OneDie): number[] {
  const { 1: name, 2: comparison = "", 3: digits } = match;
  const n = digits ? Number(digits) : 1;
  switch (name) {
    case "x":
    case "xo": {
      if (!faces.includes(sides)) return faces;
      const all = [...faces];
      // With `x`, the loop also comes to the dice that it adds.
      for (const face of name === "x" ? all : faces) if (face === sides) all.push(die(sides));
      return all;
    }
    case "r":
      return faces.map((face) => (matches(face, comparison, n) ? die(sides) : face));
    case "min":
      return faces.map((face) => Math.max(face, n));
    case "max":
      return faces.map((face) => Math.min(face, n));
    default: {
      const highFirst = name === "kh" || name === "dh";
      const sorted = faces.toSorted((a, b) => (highFirst ? b - a : a - b));
      return name?.startsWith("k") ? sorted.slice(0, n) : sorted.slice(n);
    }
  }
}

/** Rolls one term, and adds its dice to `faces`. */
type Throw = (faces: number[][]) => number;

function throwOf(term: Term | undefined, die: OneDie, terms: Term[]): Throw {
  if (!term || "value" in term) return () => term?.value ?? 0;
  if ("operation" in term) {
    const operation = OPERATIONS[term.operation];
    const [first, second] = [
      throwOf(term.terms[0], die, terms),
      throwOf(term.terms[1], die, terms),
    ];
    return (faces) => operation?.(first(faces), second(faces)) ?? NaN;
  }
  const { dice, faces: sides } = term;
  const place = terms.push(term) - 1;
  const modifiers = [...term.modifiers.matchAll(MODIFIER)];
  return (faces) => {
    let shown = new Array<number>(dice);
    for (let n = 0; n < dice; n++) shown[n] = die(sides);
    for (const match of modifiers) shown = modified(shown, sides, match, die);
    faces[place] = shown;
    return sumOf(shown);
  };
}

/** Rolls formulas without Foundry, with faces from `die`. It reads each formula once. */
export function rollerOf(die: OneDie): (formula: string) => Rolled {
  const throws = new Map<string, { roll: Throw; terms: Term[] }>();
  return (formula) => {
    let known = throws.get(formula);
    if (!known) {
      const terms: Term[] = [];
      known = { roll: throwOf(parseFormula(formula), die, terms), terms };
      throws.set(formula, known);
    }
    const faces = new Array<number[]>(known.terms.length);
    return { total: Math.floor(known.roll(faces)), faces };
  };
}

/** Dice that always fall the same way for one seed. */
export function seededDice(seed: number): (formula: string) => Rolled {
  const generator = xoroshiro128plus(seed);
  // The first numbers of nearby seeds are alike.
  generator.jump();
  return rollerOf((sides) => uniformInt(generator, 1, sides));
}

/** Dice that can be set to the start of any run of a seed, without playing those before it. */
export class SeededDice {
  #generator = xoroshiro128plus(0);

  readonly roll = rollerOf((sides) => 1 + Math.floor(uniformFloat32(this.#generator) * sides));
  readonly total = (formula: string): number => this.roll(formula).total;
  /** From 0 up to 1. */
  readonly fraction = (): number => uniformFloat32(this.#generator);

  restart(seed: number, run: number): void {
    this.#generator = xoroshiro128plusFromState([
      scrambled(seed),
      scrambled(~run),
      -1,
      scrambled(seed ^ scrambled(run + 1)),
    ]);
    this.#generator.jump();
  }
}

/** The generator is linear, so states that differ in a pattern would roll in one. */
function scrambled(n: number): number {
  const product = Math.imul(n ^ (n >>> 16), 0x9e3779b1);
  return product ^ (product >>> 15);
}
