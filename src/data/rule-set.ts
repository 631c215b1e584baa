import type { GenericSchema } from "valibot";
import type { FightRules } from "../engine/attack";
import type { Check, Faces, Rolled, Roller } from "../engine/dice";
import type { FightTypes } from "../engine/fighter";
import type { Phrase } from "../engine/phrase";
import type { RuleTypes, Subject } from "../engine/rules";
import type { Ground } from "../engine/situation";
import type { CharacterModel } from "./character";
import type { Formats } from "./columns";
import type { Schema } from "./fields";
import type { ItemModel } from "./item";
import type { Need } from "./needs";
import type { SheetView } from "./sheet-view";

/** What a rule set gives to a template of its own. Only that template reads it. */
export type TemplateContext = Record<string, unknown>;

/** What a roll or an action puts on its card. */
export interface Declared<R extends RuleTypes = RuleTypes> {
  /** What will happen to each target. A plain roll has none. */
  event?: R["event"];
  checks?: Check[];
  /** A14: a roll that can still be changed, in place of `checks` and `verdict`. */
  rolled?: { test: object; faces: Faces; by?: CharacterModel };
  /** Who it happens to, if not the one who acts. That one is then the card's source. */
  recipient?: CharacterModel;
  /** The weapon, skill or item used. */
  title?: Phrase;
  verdict?: Phrase;
  /** A rule that stands against it, which the GM may waive by applying it anyway. */
  warning?: Phrase;
}

/** Someone who could roll for another, with their rank in the skill. */
export interface Helper {
  uuid: string;
  name: string;
  rank: number;
}

/** Anything but an attack that posts a card. Its name is `FW.<rule set>.action.<id>`. */
export interface Action<M extends CharacterModel = CharacterModel, Options = unknown> {
  /** A Font Awesome class. Only actions with one get a button on the sheet and the board. */
  icon?: string;
  options: GenericSchema<unknown, Options>;
  /** The option that a journal link may give without its name. */
  mainOption?: string;
  /** Whether several characters share one roll and one card. Otherwise each gets their own. */
  shared?: boolean;
  /** It hurts, so the board offers it for the selected tokens and not as a recovery. */
  harms?: boolean;
  /** Whether the GM sets its amounts, so that a player's card waits for them. */
  waitsForGM?: boolean;
  /** A10: in a fight it is the turn's action, of whoever rolls or acts. */
  takesAction?: boolean;
  offered?(character: M): boolean;
  /** Whether it would do them any good. The board leaves it out if not; their sheet still has it. */
  needed?(character: M): boolean;
  /** Who could plausibly roll it for them, the best first. Its option `helper` takes one's UUID. */
  helpers?(character: M): Helper[];
  /** The fields of its event that follow from how its roll stands. */
  judge?(test: object, faces: Faces): Record<string, unknown>;
  /** The context for `templates/<rule set>/dialogs/<id>.hbs`, if the action asks first. */
  form?(character: M, preset: Partial<Options>): TemplateContext;
  declare(character: M, options: Options, roll: Roller): Declared | Promise<Declared>;
}

export type ChoiceValue = string | number | boolean | null;

export interface ChoiceOption {
  value: ChoiceValue;
  label: Phrase;
  /** What it does to anyone, in a word and in full. */
  does?: { gist?: Phrase; hint: Phrase };
}

/** A field of an event that may be changed on its card. The writer allows just what is offered. */
export interface Choice {
  /** A dotted path into the event. */
  field: string;
  label: Phrase;
  /** null is "not set". A choice without `options` is a checkbox if boolean, else a number. */
  value: ChoiceValue | undefined;
  options?: ChoiceOption[];
  /** Shown on the card itself, not among the GM's overrides. */
  open?: boolean;
  /** The attacker makes it. Every other choice is the GM's. */
  attacker?: boolean;
  /** It is about this target, and doesn't follow the card to another. */
  ofTarget?: boolean;
  /** The number is metres, and is shown in the scene's units. */
  distance?: boolean;
}

/** Where a character keeps one kind of money. */
export interface Purse {
  /** Its key in `state.purse`. */
  id: string;
  label: Phrase;
  /** What follows an amount. */
  unit: string;
  /** From the actor. */
  path: string;
}

/** All that Foundry needs to play one set of rules. */
export interface RuleSet<
  R extends FightTypes = FightTypes,
  M extends CharacterModel = CharacterModel,
> {
  rules: FightRules<R>;
  character: typeof CharacterModel<FightTypes>;
  /** Item models by subtype. */
  items: Record<string, typeof ItemModel>;
  /** Conditions by id. Those marked `true` can be set by hand; the rest only follow from harm. */
  conditions: Record<string, boolean>;
  /** Those of them, beside `dead`, that put a character out (A9). Their icon covers the token. */
  outConditions?: string[];
  /** The partials that its dialogs use, under `templates/`. */
  partials?: string[];
  /** The context for `templates/<rule set>/dialogs/attack.hbs`. No weapon means fists. */
  attackForm?(attacker: M, weapon?: R["weapon"]): TemplateContext;
  /** Every rule set has `check`, `damage` and `heal`. */
  actions: Record<string, Action<M>>;
  /** Its own options of `damage` that a harm zone stores. They are named at `FW.zone.Harm.FIELDS`. */
  zoneFields?(): Schema;
  /** What a place in an area adds to the event of `damage`, if an inner radius and cover count. */
  inArea?(inner: number | undefined, ground: Ground): Record<string, unknown>;
  /** What may be changed on a card, beside the overrides that all harm has. */
  choices(target: M, event: R["event"]): Choice[];
  /** If harm is marked in boxes, a letter for each: `X`, `/`, or `.` for an empty one. */
  track?(subject: Subject<R>): string;
  /** How the summary of passing time shows the dice of a tick, if any of its clocks rolls. */
  tickCheck?(character: M, rolled: Rolled): Check;
  /** What an event takes from the card's source as it is applied, and returns as it is undone. */
  supply?(event: R["event"]): R["event"] | undefined;
  /** Seconds of world time that pass when the event is applied. */
  duration?(event: R["event"]): number;
  /** The action that the end of a combat performs on all who took part. */
  afterCombat?: string;
  /** Their gear that is damaged, for the board. */
  wear?(character: M): Phrase[];
  /** The few numbers that tell one foe from another, for Quick NPC. Without it, their health. */
  keyNumbers?(character: M): Phrase[];
  /** What the aftermath offers a hero. */
  needs?(character: M): Need[];
  /** If the rules have money. The main currency is first. */
  purses?: Purse[];
  /** Its picture of harm. Without one, a sheet lists the state as plain fields. */
  sheet?: SheetView<M>;
  /** Its spreadsheets' columns. Without them it plays as well, but has no import. */
  columns?: Formats;
}
