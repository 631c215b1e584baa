/**
 * `flesh-wound/api`: the types of `game.system.api`, the documents' methods and the hooks. They
 * need no types of Foundry's; a project that has those may name its own document classes.
 */
import type { VisibleEffect } from "./engine/changes";
import type { Odds } from "./engine/odds";
import type { Outcome } from "./engine/rules";
import type { Lineup } from "./engine/simulation/lineup";
import type { SimulationOptions } from "./engine/simulation/simulation";
import type { SimulationResult } from "./engine/simulation/tally";
import type { Cover } from "./engine/situation";

export type { Cover, Lineup, Odds, Outcome, SimulationOptions, SimulationResult };

/** Any of Foundry's documents. */
export interface AnyDocument {
  readonly id: string | null;
  readonly uuid: string | null;
}

/** An actor, a token document, a token on the canvas, or the UUID of one. */
export type Someone = AnyDocument | { readonly document: AnyDocument } | string;
export type Targets = Someone | Iterable<Someone>;

/** A chat message or its id stands for all of its targets, and a result for its own. */
export type Card = AnyDocument | Result | string;
export type Cards = Card | Iterable<Card>;

/** A whole number, or a formula such as "2d10+1". */
export type Amount = number | string;

/** What a card does to one target, as far as this user may know it. */
export interface Result {
  /** The id of the chat message, if one was posted. */
  card?: string;
  /** The UUID of the target's actor. */
  target: string;
  name: string;
  status: "unanswered" | "pending" | "applied" | "undone" | "folded" | "gone";
  hit?: boolean;
  /** What an onlooker sees. */
  sight?: VisibleEffect;
  damage?: number;
  health?: { before: number; after: number; max: number };
  conditions?: string[];
  /** The arithmetic. The `add`s sum to `damage`. */
  steps?: { text: string; add?: number; rule?: string }[];
}

export interface Applying {
  /** Whether the card is applied as soon as it is posted. */
  apply?: boolean;
}

export interface Asking {
  /** Whether the dialog opens first. */
  ask?: boolean;
}

/** In the pixels of the scene. */
export interface Point {
  x: number;
  y: number;
}

export type Limbs = Partial<Record<"leftArm" | "rightArm" | "leftLeg" | "rightLeg", boolean>>;

/** Here and below, a rule set refuses the options of another. */
export interface AttackOptions {
  /** An item, its name, id or UUID, or null for fists. Left out, it is the ready weapon. */
  weapon?: AnyDocument | string | null;
  modifier?: number;
  cover?: Cover;
  /** In metres. */
  distance?: number;
  /** Gritty: points of aim, and how they are divided. Cinematic and boxes: true. */
  aim?: boolean | { successDie?: number; triggers?: number };
  /** Gritty: the fire mode, counted from 0. Left out, it is the one that the weapon remembers. */
  mode?: number;
  /** Gritty: on the Success Die alone. */
  successModifier?: number;
  /** Gritty: points that are spent and added to the Success Die. */
  luck?: number;
  /** Gritty */
  charge?: boolean;
  /** Gritty */
  blind?: boolean;
  /** Gritty: a natural weapon. */
  natural?: boolean;
  /** Gritty: the attacker hit this target in melee last round. */
  hitLastRound?: boolean;
  /** Gritty: the attacker's own ranks that are held back. */
  held?: number;
  /** Gritty */
  targetFast?: boolean;
  /** Gritty: Prone, Stunned or Immobile. */
  targetDown?: boolean;
  /** Gritty: the ranks that the target holds. */
  targetDefence?: number;
  /** Gritty: the ranks of Acrobatics with which the target evades. */
  targetEvades?: number;
  /** Cinematic */
  helpers?: number;
  /** Cinematic: for a weapon that can. */
  autofire?: boolean;
  /** Cinematic: the target has dodged already in this count. */
  targetDodging?: boolean;
  /** Boxes */
  targetGuards?: boolean;
  /** Gritty */
  limbs?: Limbs;
  /** Gritty: what the real die showed. */
  successDie?: number;
  /** Gritty: what the real dice showed. */
  skillDice?: number[] | string;
  /** Gritty and boxes: what the real dice showed. */
  damage?: number;
  /** Cinematic and boxes: what the real dice showed. */
  dice?: number;
  /** Cinematic */
  critical?: boolean;
  /** Boxes: in place of the defender's roll. */
  difficulty?: number;
}

export interface DamageOptions {
  ignoreArmor?: boolean;
  /** Gritty: armor damage. */
  ad?: number;
  /** Gritty: it sets alight. */
  incendiary?: boolean;
  /** Cinematic: the type of damage. */
  type?: string;
  /** Boxes */
  lethal?: boolean;
}

export interface AreaOptions {
  /** In metres. */
  radius: number;
  /** Gritty: the radius within which it does 2 more. */
  inner?: number;
  /** Everyone's, in place of what the map says. */
  cover?: Cover;
  /** The card's title. */
  name?: string;
}

export interface HealOptions {
  /** Boxes: how many Xs it clears. */
  lethal?: number;
}

export interface SkillOptions extends Asking {
  modifier?: number;
  difficulty?: number;
  /** Gritty */
  limbs?: Limbs;
}

export interface ActOptions {
  target?: Someone;
  /** An item, its name, id or UUID, or null for empty hands. */
  weapon?: AnyDocument | string | null;
  /** Gritty: an item, its name, id or UUID, or null for the weapon's own. */
  ammo?: AnyDocument | string | null;
  /** Gritty: how many are held back. */
  ranks?: number;
  cover?: Cover;
}

export interface RerollOptions {
  /** The places of the dice. The Success Die's is 0. */
  dice?: number[];
}

export interface DefenceOptions {
  /** The target spends the point, and not the roller. */
  defence?: boolean;
}

/** `game.system.api`. A call that is refused rejects with an `Error` that says why. */
export interface Api<Message = AnyDocument> {
  attack(
    attacker: Someone,
    targets: Targets,
    options?: AttackOptions & Applying,
  ): Promise<Result[]>;
  /** An attack with a blast, or with autofire, on a point of the attacker's scene. */
  area(attacker: Someone, point: Point, options?: AttackOptions & Applying): Promise<Result[]>;
  /** One of a fight's actions, such as "aim" or "reload". It is applied at once. */
  act(character: Someone, action: string, options?: ActOptions): Promise<Result[]>;
  damage(targets: Targets, amount: Amount, options?: DamageOptions & Applying): Promise<Result[]>;
  /** The GM's: damage to everyone about a point of the scene in view. */
  areaDamage(
    point: Point,
    amount: Amount,
    options: AreaOptions & DamageOptions & Applying,
  ): Promise<Result[]>;
  heal(targets: Targets, amount: Amount, options?: HealOptions & Applying): Promise<Result[]>;
  apply(cards: Cards): Promise<Result[]>;
  undo(cards: Cards): Promise<Result[]>;
  /** Reads what cards would do now, or did. */
  preview(cards: Cards): Promise<Result[]>;
  /** Tries some damage, and posts nothing. */
  preview(targets: Targets, amount: Amount, options?: DamageOptions): Promise<Result[]>;
  /** Against a hidden NPC a player gets only `hit`. Null if the dice can't be enumerated. */
  odds(
    attacker: Someone,
    target: Someone,
    options?: AttackOptions & { point?: Point },
  ): Promise<(Pick<Odds, "hit"> & Partial<Odds>) | null>;
  /** `skill` is an item, or its id, UUID, name or key. Null if the dialog was asked for. */
  rollSkill(
    character: Someone,
    skill: AnyDocument | string,
    options?: SkillOptions,
  ): Promise<Message | null>;
  /** Gritty: a fire mode's free reroll. Without `dice`, of every failed die that it allows. */
  reroll(card: Card, options?: RerollOptions): Promise<Result[]>;
  /** Gritty. Without `dice` or `points`, it adds just enough to the Success Die. */
  luck(card: Card, options?: RerollOptions & { points?: number }): Promise<Result[]>;
  /** Cinematic */
  fortune(card: Card, options?: DefenceOptions): Promise<Result[]>;
  /** Cinematic: the target dodges. */
  dodge(card: Card): Promise<Result[]>;
  /** Boxes */
  toughness(card: Card, options?: DefenceOptions): Promise<Result[]>;
  /** It stands for a click, so a refusal is shown to the user and not thrown. */
  use(item: AnyDocument | string, options?: Asking): Promise<void>;
  /** The GM's: these tokens and their scene as plain JSON. It returns at once, and throws a refusal. */
  lineup(tokens: Targets): Lineup;
  /** The GM's: plays the fight out many times, and writes nothing. */
  simulate(tokens: Targets, options?: SimulationOptions): Promise<SimulationResult>;
}

/** What the system adds to every actor. */
export interface ActorMethods<Message = AnyDocument> {
  /** Posts the card and applies it. A number below 0 heals. */
  applyDamage(amount: Amount, options?: DamageOptions & Applying): Promise<Result>;
  /** Posts the card and applies it. */
  heal(amount: Amount, options?: HealOptions & Applying): Promise<Result>;
  rollSkill(skill: AnyDocument | string, options?: SkillOptions): Promise<Message | null>;
}

/** What the system adds to every item. */
export interface ItemMethods {
  use(options?: Asking): Promise<void>;
}

/** Each hook's listener. Both fire only on the client that writes. */
export interface SystemHooks<Actor = AnyDocument> {
  /** Returning false stops the card from being applied to this actor. */
  "flesh-wound.preApply": (actor: Actor, event: { type: string }, outcome: Outcome) => unknown;
  "flesh-wound.applied": (actor: Actor, event: { type: string }, outcome: Outcome) => void;
}
