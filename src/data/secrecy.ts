import type { Explanation } from "../engine/attack";
import {
  type Change,
  conditionChanges,
  type VisibleEffect,
  visibleEffect,
} from "../engine/changes";
import type { Check } from "../engine/dice";
import { type Fighter, fighterFrom, type FightTypes } from "../engine/fighter";
import type { Timeline } from "../engine/history";
import type { Odds } from "../engine/odds";
import { phrase, type Phrase } from "../engine/phrase";
import type { Outcome, Step, Subject } from "../engine/rules";
import type { Modifier } from "../engine/situation";
import { setting } from "../utils/settings";
import { text } from "../utils/text";
import type { CardData, CardTarget, Who } from "./card";
import { type CardExplanation, explanationOf, modifiersOn, ownExplanation } from "./card-rolls";
import type { CharacterModel } from "./character";
import type { InitiativeLine } from "./initiative-line";
import { findCharacter } from "./lookup";
import type { ReportModel, Veteran } from "./report";
import type { Choice } from "./rule-set";
import { placedTokens } from "./tokens";

/**
 * What a viewer may know. Cards, odds, dialogs, floating text and the API show what they are given
 * here, and decide nothing themselves.
 */

/** Whether an actor's numbers are kept from this user. This hides them; it doesn't secure them. */
function isSecret(actor: Actor): boolean {
  return (
    setting("secrecy") && !actor.hasPlayerOwner && !actor.testUserPermission(game.user, "OBSERVER")
  );
}

function shownName(token: TokenDocument | Actor["prototypeToken"]): string | undefined {
  const { name, displayName, disposition } = token;
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const hidden = token instanceof TokenDocument && token.hidden;
  const unseen = hidden || disposition === CONST.TOKEN_DISPOSITIONS.SECRET;
  return !unseen && (displayName === HOVER || displayName === ALWAYS) ? name : undefined;
}

/** The name that every player may know: the one that all its tokens show, the active scene's first. */
function openName(actor: Actor): string | undefined {
  if (actor.hasPlayerOwner || !setting("secrecy")) return fullName(actor);
  const placed = placedTokens(actor);
  const inPlay = placed.filter(({ parent }) => parent?.active);
  const tokens = [inPlay, placed].find(({ length }) => length) ?? [actor.prototypeToken];
  const [name, ...others] = new Set(tokens.map(shownName));
  return name && !others.length ? name : undefined;
}

/** In this user's language. What is stored, or sent to another, takes `publicWords`. */
function publicName(actor: Actor): string {
  return openName(actor) ?? text("someone");
}

/** The name that every player may know, or a word for one that is hidden, in no language yet. */
export function publicWords(actor: Actor): string | Phrase {
  return openName(actor) ?? phrase("someone");
}

/** Whether every user may be shown that a token took part in a message. */
export function isInTheOpen({ whisper, blind }: ChatMessage, { hidden }: TokenDocument): boolean {
  return !whisper.length && !blind && !hidden;
}

export interface Speaker {
  alias: string;
  actor?: string | null;
  token?: string | null;
  scene?: string | null;
}

/**
 * Modules show the name and portrait behind a speaker's ids, so it has those that give
 * nothing away. There is none for one whose name is hidden.
 */
export function publicSpeaker(actor: Actor, token?: TokenDocument): Speaker | undefined {
  const alias = openName(actor);
  if (alias === undefined) return undefined;
  const isOpen = actor.hasPlayerOwner || !setting("secrecy");
  if (!isOpen && isUnseen(actor)) return { alias };
  const isShown = token && (isOpen ? !token.hidden : shownName(token) === alias);
  // "Raider (2)" is plainly a Raider, while "Old man" may be a Vampire.
  const isPlain = isOpen || alias.includes(actor.token?.baseActor?.name ?? actor.name);
  if (!isPlain) return { alias };
  return { alias, actor: actor.id, ...(isShown && { token: token.id, scene: token.parent?.id }) };
}

/** Copies of one NPC differ only in their tokens' names. */
function fullName(actor: Actor): string {
  return actor.token?.name ?? actor.name;
}

/** The name that this user may know. */
export function nameOf(actor: Actor): string {
  return isSecret(actor) ? publicName(actor) : fullName(actor);
}

/** Whether this user knows the numbers of the character at a UUID, who may have been deleted. */
function knows(uuid: string, who?: Who | null): boolean {
  if (game.user.isGM) return true;
  const actor = findCharacter(uuid)?.parent;
  if (actor) return !isSecret(actor);
  return !!who && (!setting("secrecy") || who.knownBy.includes(game.user.id));
}

/** What a card keeps of a character. */
export function whoIs(actor: Actor): Who {
  const { type, hasPlayerOwner } = actor;
  const knownBy = game.users
    .filter((user) => !user.isGM && (hasPlayerOwner || actor.testUserPermission(user, "OBSERVER")))
    .map(({ id }) => id);
  const shown = openName(actor) ?? "";
  return { name: fullName(actor), shown, type, knownBy, unseen: isUnseen(actor) };
}

/** What a card calls a character: as they were called then, unless their name has been hidden since. */
export function knownName(uuid: string, who: Who | null): string | undefined {
  const actor = findCharacter(uuid)?.parent;
  if (!who) return actor && nameOf(actor);
  if (knows(uuid, who)) return who.name;
  const now = actor && openName(actor);
  return actor && now === undefined ? text("someone") : who.shown || (now ?? text("someone"));
}

/** What has happened to a character, or would. */
export interface KnownChange {
  /** What an onlooker sees. */
  visible: VisibleEffect;
  /** The conditions gained and lost, which their token shows to all. */
  conditions: Change[];
  /** None if the character's numbers are secret. */
  numbers?: { before: Subject<FightTypes>; after: Subject<FightTypes> };
}

export function knownChange(
  { rules, parent }: CharacterModel,
  before: Subject<FightTypes>,
  after: Subject<FightTypes>,
): KnownChange {
  const seen = {
    visible: visibleEffect(rules, before, after),
    conditions: conditionChanges(rules, before, after),
  };
  return isSecret(parent) ? seen : { ...seen, numbers: { before, after } };
}

export interface KnownOutcome extends Partial<KnownChange> {
  hit?: boolean;
  numbers?: KnownChange["numbers"] & { steps: Step[]; damage: number };
}

/** Whether the arithmetic of a card holds a secret attacker's numbers. */
function hidesAttacker({ action, source, who }: About): boolean {
  return action === "attack" && !knows(source, who);
}

type About = Pick<CardData, "action" | "source" | "who">;

/** Of a secret attacker's blow, only what reaches the target: one step, which is all the damage. */
export function knownOutcome(
  card: About,
  target: CharacterModel,
  before: Subject<FightTypes>,
  { state, hit, steps, damage = 0 }: Outcome,
): KnownOutcome {
  const { numbers, ...seen } = knownChange(target, before, { ...before, state });
  const reaches = hit ? [{ ...phrase("step.reaches"), add: damage }] : [];
  const known = hidesAttacker(card) ? reaches : steps;
  return { hit, ...seen, numbers: numbers && { ...numbers, steps: known, damage } };
}

/**
 * What a card would do. Previews of whatever a player likes would give a secret NPC's numbers away,
 * so they see only whether an attack hits.
 */
export function knownPreview(card: About, target: CharacterModel, outcome: Outcome): KnownOutcome {
  if (!isSecret(target.parent)) return knownOutcome(card, target, target.subject, outcome);
  return card.action === "attack" ? { hit: outcome.hit } : {};
}

/** Whether the odds against a character are those against an ordinary foe, since theirs are secret. */
export function hidesDefence({ parent, rules }: CharacterModel): boolean {
  return isSecret(parent) && !rules.attack.ignoresTarget;
}

/** Against a secret NPC, only the chance to hit someone with the rule set's default numbers. */
export function knownOdds(
  target: CharacterModel,
  against: (fighter: Fighter) => Odds | undefined,
): Odds | Pick<Odds, "hit"> | undefined {
  if (!isSecret(target.parent)) return against(target.fighter);
  const ordinary = { name: "", system: {}, items: [] };
  const odds = against(fighterFrom(target.rules, ordinary, target.subject.settings));
  return odds && { hit: odds.hit };
}

/** An objection may quote a purse or name an item. */
export function knownObjection({ parent }: CharacterModel, objection: Phrase): string | undefined {
  return isSecret(parent) ? undefined : text(objection, parent);
}

/** The attacker's choices say what they rolled, and the others what state the target is in. */
export function knownChoices(card: About, { parent }: CharacterModel, choices: Choice[]): Choice[] {
  return choices.filter(({ attacker }) => (attacker ? !hidesAttacker(card) : !isSecret(parent)));
}

/** How far an attack reaches, in metres. */
export function knownReach(card: CardData): number | undefined {
  return hidesAttacker(card) ? undefined : card.reach;
}

export function knownTimeline({ parent, timeline }: CharacterModel): Timeline | undefined {
  return isSecret(parent) ? undefined : timeline;
}

/**
 * Of a secret roll, only the faces. A total that was typed is no face, and neither is a die from
 * format 1 that has the roller's bonus in it.
 */
function facesOnly({ label, plainLabel, dice, typed }: Check): Check {
  const faces = dice.flatMap(({ value, face, good, lead }) => {
    const shown = face ?? (typed || good !== undefined ? undefined : value);
    return shown === undefined ? [] : { value: shown, lead };
  });
  return {
    label: plainLabel ?? (label.values ? phrase("card.tickDice") : label),
    dice: faces,
    parts: [],
  };
}

function knownCheck(check: Check, isKnown: boolean): Check {
  return (check.by ? knows(check.by) : isKnown) ? check : facesOnly(check);
}

export function knownChecks({ uuid, who }: CardTarget, checks: Check[]): Check[] {
  return checks.map((check) => knownCheck(check, knows(uuid, who)));
}

/** An attack's dice in one target's row. */
export function knownRowDice(card: CardData, target: CardTarget): Explanation {
  const own = ownExplanation(card, target);
  if (!hidesAttacker(card)) return own;
  // The bare faces are the same for all, unless each target has a roll of their own.
  return { checks: card.plan?.area?.separate ? own.checks.map(facesOnly) : [] };
}

export function knownModifiers(card: CardData, target: CardTarget): Modifier[] {
  return modifiersOn(card, target).filter(({ ofTarget }) => ofTarget || !hidesAttacker(card));
}

/** Whether players can't even tell that a character is there. */
export function isUnseen(actor: Actor | undefined): boolean {
  if (!actor || actor.hasPlayerOwner || !setting("secrecy")) return false;
  const placed = placedTokens(actor);
  return placed.length > 0 && placed.every(({ hidden }) => hidden);
}

/** Whether this user can see a character on the map that they are looking at, if they are on it. */
export function isInSight(actor: Actor): boolean {
  const drawn = placedTokens(actor).flatMap(({ object }) => object ?? []);
  return !drawn.length || drawn.some(({ isVisible }) => isVisible);
}

/** Time passes for NPCs whom the players have never seen, so a summary leaves all secret ones out. */
export function knownTargets({ action, targets }: CardData): CardTarget[] {
  return targets.filter(({ uuid, who }) => {
    if (knows(uuid, who)) return true;
    const actor = findCharacter(uuid)?.parent;
    return action !== "time" && !(actor ? isUnseen(actor) : who?.unseen);
  });
}

/** Of a volley's cards, all but the deeds of the unseen, which alone would have been whispered. */
export function knownCards<Card extends CardData>(cards: Card[]): Card[] {
  return cards.filter(
    ({ action, source, who }) => action !== "act" || !who?.unseen || knows(source, who),
  );
}

/** What may be told of one who took part in a fight. */
export interface KnownVeteran {
  name: string;
  numbers: boolean;
}

/** To this user. Nothing, if they can't tell that this one was there. */
export function knownVeteran({ uuid, who }: Veteran): KnownVeteran | undefined {
  const actor = findCharacter(uuid)?.parent;
  const numbers = knows(uuid, who);
  if (!numbers && (actor ? isUnseen(actor) : who.unseen)) return undefined;
  return { name: knownName(uuid, who) ?? text("someone"), numbers };
}

/** To every player, as in a journal. */
export function publicVeteran({ uuid, who, side }: Veteran): KnownVeteran | undefined {
  const actor = findCharacter(uuid)?.parent;
  const isPlayers = actor?.hasPlayerOwner ?? (side === "hero" && who.knownBy.length > 0);
  if (isPlayers || !setting("secrecy")) return { name: who.name, numbers: true };
  if (actor ? isUnseen(actor) : who.unseen) return undefined;
  return { name: actor ? publicName(actor) : who.shown || text("someone"), numbers: false };
}

/** The fallen whose gear and money a user may see and take: for a player, once the GM allows it. */
export function lootableBy({ isGM }: User, { fallen, open }: ReportModel): CharacterModel[] {
  return fallen.filter(({ parent }) => isGM || (open && !isUnseen(parent)));
}

/** What a card says above its targets. */
export interface KnownHeader extends CardExplanation {
  title?: Phrase;
  warning?: Phrase;
  cautions?: Phrase[];
  missingSkill?: string;
}

export function knownHeader(card: CardData): KnownHeader {
  const { source, targets, plan, notes } = card;
  const { checks: all, verdict, typed, misfits } = explanationOf(card);
  // A card with no source speaks of its targets: their dice, their armor.
  const isKnown = source
    ? knows(source, card.who)
    : targets.some(({ uuid, who }) => knows(uuid, who));
  const checks = all.map((check) => knownCheck(check, isKnown));
  const title = (source || isKnown ? card.title : null) ?? undefined;
  const doubts = {
    misfits,
    warning: notes.warning,
    cautions: notes.cautions,
    missingSkill: plan?.missingSkill,
  };
  if (isKnown) return { title, checks, verdict, typed, ...doubts };
  // Whether a roll succeeds can be seen. How well an attack does shows in its targets.
  return { title, checks, typed, verdict: hidesAttacker(card) && !card.area ? undefined : verdict };
}

/** A combatant's name in the tracker, and whether its tracked resource may show. */
export function knownCombatant({ actor, token, name = "" }: Combatant): {
  name: string;
  numbers: boolean;
} {
  if (game.user.isGM || !actor || !isSecret(actor)) return { name, numbers: true };
  const shown = shownName(token ?? actor.prototypeToken);
  return { name: shown === undefined ? text("someone") : name, numbers: false };
}

/**
 * Foundry's message for an initiative has the name and the bonus in it, and even the die would give
 * the bonus away beside the total, which the tracker shows. So a secret NPC's is not shown at all.
 */
export function isSecretInitiative(message: ChatMessage): boolean {
  if (game.user.isGM || !foundry.utils.getProperty(message, "flags.core.initiativeRoll")) {
    return false;
  }
  const actor = message.speakerActor;
  return actor ? isSecret(actor) : setting("secrecy") && !message.isAuthor;
}

type KnownInitiative = Pick<InitiativeLine, "roller" | "total" | "hidden"> & {
  name: string;
  sum?: string;
};

/** On a card of several rolls, a secret NPC has what the tracker shows: a total, and perhaps a name. */
export function knownInitiative(lines: InitiativeLine[]): KnownInitiative[] {
  return lines.flatMap(({ uuid, who, hidden, roller, total, sum }) => {
    const isKnown = knows(uuid, who);
    if (!game.user.isGM && (hidden || (who.unseen && !isKnown))) return [];
    return { name: knownName(uuid, who) ?? "", roller, total, hidden, ...(isKnown && { sum }) };
  });
}
