import { fightersAmong, lineupOf, wouldFight } from "../../data/lineup";
import { ruleSets } from "../../data/registry";
import { phrase } from "../../engine/phrase";
import { type Contender, type Lineup, MOST_FIGHTERS } from "../../engine/simulation/lineup";
import { rested, spreadOut } from "../../engine/simulation/variations";
import { kindsText, text } from "../../utils/text";

/** The tokens of a simulation, and what the GM has supposed of them. */

export interface Entrant {
  /** A token's id, or one that stands for a copy. */
  key: string;
  contender: Contender;
  img: string | null | undefined;
  /** None for a copy that isn't on the map. */
  token?: TokenDocument;
}

/** The hostile tokens of one actor. */
export interface Foes {
  key: string;
  name: string;
  actor: Actor;
  placed: Required<Entrant>[];
  /** A linked token is the only one of its kind. */
  most: number;
}

export interface Copy extends Entrant {
  of: Foes;
  /** The token that it is a copy of. */
  model: TokenDocument;
}

export class WhatIf {
  isRested = false;
  #leftOut = new Set<string>();
  /** By kind, how many more there are than the map has. */
  #more = new Map<string, number>();
  #base?: Lineup;
  placed: Required<Entrant>[] = [];
  kinds: Foes[] = [];
  /** The names of those who have several linked tokens, and are counted once. */
  linked: string[] = [];

  /** Says whether anything has changed. */
  read(given: TokenDocument[]): boolean {
    const tokens = fightersAmong(given);
    const lineup = lineupOf(tokens);
    const [before, kinds] = [JSON.stringify(this.#base), this.kinds];
    this.#base = lineup;
    this.placed = tokens.flatMap((token, at) => {
      const contender = lineup.fighters[at];
      return contender ? { key: token.id ?? "", token, contender, img: token.texture.src } : [];
    });
    this.kinds = kindsOf(this.placed);
    const extra = given.filter((token) => wouldFight(token) && !tokens.includes(token));
    const linked = String(this.linked);
    this.linked = [...new Set(extra.flatMap(({ actor }) => actor?.name ?? []))];
    // Whoever puts foes on the map, or takes them off, has said how many there are.
    for (const { key, placed } of kinds) {
      const now = this.kinds.find((kind) => kind.key === key);
      if (now?.placed.length !== placed.length) this.#more.delete(key);
    }
    return JSON.stringify(lineup) !== before || String(this.linked) !== linked;
  }

  forget(): void {
    this.#base = undefined;
    this.placed = [];
    this.kinds = [];
    this.linked = [];
  }

  reset(): void {
    this.isRested = false;
    this.#leftOut.clear();
    this.#more.clear();
  }

  has({ key }: Pick<Entrant, "key">): boolean {
    return !this.#leftOut.has(key);
  }

  include(key: string, isIn: boolean): void {
    if (isIn) this.#leftOut.delete(key);
    else this.#leftOut.add(key);
  }

  countOf({ key, placed }: Foes): number {
    return placed.filter((one) => this.has(one)).length + (this.#more.get(key) ?? 0);
  }

  /** Those on the map come in before any copy does, and the last of them goes out first. */
  setCount({ key, placed }: Foes, count: number): void {
    const keenFirst = placed.toSorted((a, b) => Number(this.has(b)) - Number(this.has(a)));
    keenFirst.forEach((one, rank) => this.include(one.key, rank < count));
    this.#more.set(key, Math.max(0, count - placed.length));
  }

  /** The same suppositions, with so many of each kind. */
  withCounts(counts: number[]): WhatIf {
    const other = new WhatIf();
    other.#base = this.#base;
    other.#leftOut = new Set(this.#leftOut);
    Object.assign(other, { isRested: this.isRested, placed: this.placed, kinds: this.kinds });
    this.kinds.forEach((kind, at) => other.setCount(kind, counts[at] ?? 0));
    return other;
  }

  #rested(contender: Contender): Contender {
    const rules = ruleSets.get(contender.ruleSet)?.rules;
    return rules ? rested(rules, contender, this.#base?.settings) : contender;
  }

  /** Each is a whole copy of one on the map, and stands beside it. */
  copies(): Copy[] {
    const copies: Copy[] = [];
    for (const of of this.kinds) {
      for (let n = 0; n < (this.#more.get(of.key) ?? 0); n++) {
        const model = of.placed[n % of.placed.length];
        if (!model) continue;
        const name = text(phrase("simulation.copy", { name: of.name, n: n + 1 }));
        const contender = { ...this.#rested(model.contender), name, blind: undefined };
        copies.push({ key: `${of.key}-${n}`, of, model: model.token, contender, img: model.img });
      }
    }
    const spread = this.#base
      ? spreadOut(
          this.#base,
          copies.map(({ contender }) => contender),
        )
      : [];
    return copies.map((copy, at) => ({ ...copy, contender: spread[at] ?? copy.contender }));
  }

  /** The fight as supposed, and who each of its fighters is. Nothing if no token could be read. */
  supposed(): { lineup: Lineup; entrants: Entrant[] } | undefined {
    if (!this.#base) return undefined;
    const entrants = [...this.placed.filter((one) => this.has(one)), ...this.copies()];
    const fighters = entrants.map(({ contender }) =>
      this.isRested ? this.#rested(contender) : contender,
    );
    return { lineup: { ...this.#base, fighters }, entrants };
  }
}

function kindsOf(placed: Required<Entrant>[]): Foes[] {
  const foes = placed.filter(({ contender }) => contender.side === "hostile");
  const actors = new Set(foes.flatMap(({ token }) => token.baseActor ?? []));
  return [...actors].map((actor) => {
    const own = foes.filter(({ token }) => token.baseActor === actor);
    const name = kindsText(own.map(({ token }) => token.name));
    const most = own.some(({ token }) => token.actorLink) ? own.length : MOST_FIGHTERS;
    return { key: actor.id ?? "", name, actor, placed: own, most };
  });
}
