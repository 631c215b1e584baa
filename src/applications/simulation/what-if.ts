import { characterOf } from "../../data/character";
import { fightersAmong, lineupOf, wouldFight } from "../../data/lineup";
import { ruleSets } from "../../data/registry";
import { phrase } from "../../engine/phrase";
import type { Outline } from "../../engine/simulation/arena";
import {
  type Contender,
  type Lineup,
  MOST_FIGHTERS,
  type Policies,
} from "../../engine/simulation/lineup";
import { type Job, policiesOf } from "../../engine/simulation/simulation";
import { rested, spreadOut } from "../../engine/simulation/variations";
import { SIDES } from "../../engine/turns";
import { isOnViewedLevel } from "../../utils/compat";
import { footprintOf } from "../../utils/map";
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
  /** The policies that the GM has picked. */
  picked: Policies = {};
  #leftOut = new Set<string>();
  /** By kind, how many more there are than the map has. */
  #more = new Map<string, number>();
  #base?: Lineup;
  #bystanders: Outline[] = [];
  placed: Required<Entrant>[] = [];
  kinds: Foes[] = [];
  /** The names of those who have several linked tokens, and are counted once. */
  linked: string[] = [];

  /** Says whether anything has changed. */
  read(given: TokenDocument[]): boolean {
    const tokens = fightersAmong(given);
    const lineup = lineupOf(tokens);
    const known = (): string => JSON.stringify([this.#base, this.#bystanders, this.linked]);
    const [before, kinds] = [known(), this.kinds];
    this.#base = lineup;
    this.#bystanders = bystandersOf(tokens);
    this.placed = tokens.flatMap((token, at) => {
      const contender = lineup.fighters[at];
      return contender ? { key: token.id ?? "", token, contender, img: token.texture.src } : [];
    });
    this.kinds = kindsOf(this.placed);
    const extra = given.filter((token) => wouldFight(token) && !tokens.includes(token));
    this.linked = [...new Set(extra.flatMap(({ actor }) => actor?.name ?? []))];
    // Whoever puts foes on the map, or takes them off, has said how many there are.
    for (const { key, placed } of kinds) {
      const now = this.kinds.find((kind) => kind.key === key);
      if (now?.placed.length !== placed.length) this.#more.delete(key);
    }
    return known() !== before;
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
    this.picked = {};
  }

  get policies(): Job["policies"] {
    return policiesOf(this.#base ?? {}, this.picked);
  }

  /** Whether there is anything to reset. */
  get isChanged(): boolean {
    return (
      this.isRested ||
      SIDES.some((side) => this.policies[side] !== this.#base?.policy?.[side]) ||
      this.placed.some((one) => !this.has(one)) ||
      this.kinds.some(({ key }) => this.#more.get(key))
    );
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

  /** Those on the map come in before any copy does. The fallen go out first, and then the last. */
  setCount({ key, placed }: Foes, count: number): void {
    const keenness = (one: Required<Entrant>): number =>
      2 * Number(this.has(one)) - Number(!!characterOf(one.token.actor)?.isOut);
    const keenFirst = placed.toSorted((a, b) => keenness(b) - keenness(a));
    keenFirst.forEach((one, rank) => this.include(one.key, rank < count));
    this.#more.set(key, Math.max(0, count - placed.length));
  }

  /** The same suppositions, with so many of each kind. */
  withCounts(counts: number[]): WhatIf {
    const other = new WhatIf();
    other.#base = this.#base;
    other.#leftOut = new Set(this.#leftOut);
    other.#bystanders = this.#bystanders;
    const { isRested, picked, placed, kinds } = this;
    Object.assign(other, { isRested, picked, placed, kinds });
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
    const contenders = copies.map(({ contender }) => contender);
    const spread = this.#base ? spreadOut(this.#base, contenders, this.#bystanders) : [];
    return copies.map((copy, at) => ({ ...copy, contender: spread[at] ?? copy.contender }));
  }

  /** The fight as supposed, and who each of its fighters is. Nothing if no token could be read. */
  supposed(): { lineup: Lineup; entrants: Entrant[] } | undefined {
    if (!this.#base) return undefined;
    const entrants = [...this.placed.filter((one) => this.has(one)), ...this.copies()];
    const fighters = entrants.map(({ contender }) =>
      this.isRested ? this.#rested(contender) : contender,
    );
    return { lineup: { ...this.#base, policy: this.policies, fighters }, entrants };
  }
}

/** The other tokens on the fighters' map, where no copy can stand. */
function bystandersOf(fighters: TokenDocument[]): Outline[] {
  const scene = fighters[0]?.parent;
  if (!scene) return [];
  return scene.tokens
    .filter((token) => isOnViewedLevel(token) && !fighters.includes(token))
    .map((token) => footprintOf(scene, token));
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
