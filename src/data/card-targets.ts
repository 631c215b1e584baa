import * as v from "valibot";
import { actShape } from "../engine/acts";
import { apply } from "../engine/apply";
import { resolve } from "../engine/attack";
import type { Overrides } from "../engine/breakdown";
import { defenceShape, defended, rollDefence } from "../engine/defence";
import type { Roller } from "../engine/dice";
import type { FightTypes } from "../engine/fighter";
import { find, length, type Played } from "../engine/history";
import { patched } from "../engine/patch";
import { keyOf, phrase, refuse } from "../engine/phrase";
import type { Event } from "../engine/rules";
import { tagOf } from "../engine/score";
import { checked } from "../engine/shapes";
import { isBeyond, type Situation } from "../engine/situation";
import type { CardData, CardModel, CardTarget, EventFields } from "./card";
import { attackOn, facesOn, groundOn, situationOn } from "./card-rolls";
import type { CharacterModel } from "./character";
import { characterAt, findCharacter } from "./lookup";
import { ruleSets } from "./registry";
import type { Choice } from "./rule-set";
import { publicWords, whoIs } from "./secrecy";

/**
 * The id of the entry that a card makes in a target's history. The target is part of it because a
 * copied token brings along the history of the token that it was copied from.
 */
export function entryId(cardId: string, uuid: string): string {
  return `${cardId}-${tagOf(uuid)}`;
}

/** The id of the entry that an attack's cost makes in the attacker's history. */
export function costId(cardId: string, attacker: string): string {
  return `${entryId(cardId, attacker)}-cost`;
}

export function cardIdOf(entry: string): string {
  return entry.split("-")[0] ?? "";
}

export type Standing =
  | { status: "applied" | "undone"; played: Played<FightTypes> }
  /** `folded`: the history no longer reaches back to the card, so nobody can tell. */
  | { status: "pending" | "folded"; played?: undefined };

export function standingOf(
  card: CardModel,
  { uuid, since }: CardTarget,
  character: CharacterModel,
): Standing {
  const timeline = character.savedTimeline;
  const played = timeline && find(timeline, entryId(card.id, uuid));
  if (played) return { status: played.entry.undone ? "undone" : "applied", played };
  // A summary is posted after its entry is saved, so it is never waiting to be applied.
  const lost = card.action === "time" || (timeline?.history.folded ?? 0) > since;
  return { status: lost ? "folded" : "pending" };
}

/** The event, if the target's rules know it and its numbers are in range. */
export function checkedEvent({ rules, state }: CharacterModel, event: object): Event {
  const type = "type" in event ? event.type : undefined;
  if (type === "act") return checked(actShape(rules), event);
  if (type === "refresh") return { type };
  if (type !== "set") return checked(rules.eventShape, event);
  const condition = v.picklist(Object.keys(state.conditions));
  return checked(v.strictObject({ type: v.literal("set"), condition, on: v.boolean() }), event);
}

/** A7. A character of a newer format follows rules that this version doesn't have. */
export function checkRuleSet(ruleSet: string, { parent, isNewer }: CharacterModel): void {
  if (isNewer) refuse("newerFormat", { name: publicWords(parent) });
  if (parent.type === ruleSet) return;
  const [ours, theirs] = [ruleSet, parent.type].map((id) => phrase(keyOf(id, "name")));
  if (ours && theirs) refuse("otherRuleSet", { name: publicWords(parent), ours, theirs });
}

/** The event before the target's dice and anyone's choices. */
function declaredEvent(card: CardData, target: CardTarget): EventFields {
  const attack = attackOn(card);
  if (!attack) {
    const ruleSet = ruleSets.get(card.ruleSet);
    return {
      ...card.event,
      ...(card.area && ruleSet?.inArea?.(card.area.inner, groundOn(target))),
    };
  }
  return resolve(attack.rules, attack.plan, facesOn(card, target), situationOn(attack, target));
}

/** A card whose event follows from its skill roll, as that now stands. */
export function judged(card: CardData): CardData {
  const ruleSet = ruleSets.get(card.ruleSet);
  const [action, shape] = [ruleSet?.actions[card.action], ruleSet?.rules.changes?.shape];
  if (!card.test || !shape || !action?.judge) return card;
  return {
    ...card,
    event: { ...card.event, ...action.judge(checked(shape, card.test), facesOn(card)) },
  };
}

/** What a card would do to one of its targets. A card is its author's data, so it is checked. */
export function eventOf(card: CardData, target: CardTarget, character: CharacterModel): Event {
  checkRuleSet(card.ruleSet, character);
  const declared = checkedEvent(character, declaredEvent(card, target));
  const rolls = checked(defenceShape, target.defence);
  const event = rolls.length
    ? defended(character.rules, character.subject, declared, rolls, facesOn(card, target))
    : declared;
  const { situation, ...choices } = target.choices;
  return checkedEvent(character, patched(patched(event, target.facts), choices));
}

/** A card's event that all rule sets share, and so none is asked about. */
function isCommon({ type }: Event): boolean {
  return ["act", "refresh", "set"].includes(type);
}

export function awaitsDefence({ rules }: CharacterModel, event: Event): boolean {
  return !isCommon(event) && !!rules.defence?.awaits(event);
}

/** Every field of an event that may be changed on its card. */
export function choicesOf(target: CharacterModel, event: Event): Choice[] {
  if (isCommon(event)) return [];
  const own = target.ruleSet.choices(target, event);
  // Harm is whatever the rules let the GM scale.
  if (!v.is(target.rules.eventShape, { ...event, scale: 2 })) return own;
  const given: EventFields = { ...event };
  const override = (field: keyof Overrides, unset: Choice["value"]): Choice => ({
    field,
    label: phrase(`choice.${field}`),
    value: (given[field] as Choice["value"]) ?? unset,
  });
  // A typed amount is final, so no scale is in force beside it.
  const scale = { ...override("scale", 1), ...(given.amount !== undefined && { value: 1 }) };
  return [scale, override("amount", null), override("ignoreArmor", false), ...own];
}

/** How far off a target is, in metres, by the GM's word or else by the map. NaN if neither says. */
export function distanceTo({ choices, situation }: CardTarget): number {
  const ruled = choices.distance ?? foundry.utils.getProperty(choices, "situation.distance");
  return Number(ruled ?? situation.distance);
}

/** An area's range is the card's concern, and no one victim's. */
export function isOutOfReach(target: CardTarget, reach: number): boolean {
  if (target.situation.fromCentre !== undefined) return false;
  return isBeyond({ ...target.situation, distance: distanceTo(target) }, reach);
}

/** The target with their own dice rolled. The very same one if they have none to roll. */
export async function withDefence(
  card: CardData,
  target: CardTarget,
  character: CharacterModel,
  roll: Roller,
): Promise<CardTarget> {
  const event = eventOf(card, target, character);
  if (isCommon(event)) return target;
  const defence = await rollDefence(character.rules, character.fighter, event, roll);
  return defence.length ? { ...target, defence } : target;
}

export function blankTarget({ parent, savedTimeline }: CharacterModel): CardTarget {
  const since = savedTimeline ? length(savedTimeline.history) : 0;
  const dice = { faces: {}, defence: [], facts: {}, checks: [] };
  const rulings = { choices: {}, ruled: [], moved: false };
  return {
    uuid: parent.uuid,
    who: whoIs(parent),
    since,
    situation: {},
    ...dice,
    ...rulings,
    miss: null,
  };
}

/** The target with their miss written down, if the card as it stands misses them. */
export function withMiss(
  card: CardData,
  target: CardTarget,
  character: CharacterModel,
): CardTarget {
  const event = eventOf(card, target, character);
  const outcome = awaitsDefence(character, event)
    ? undefined
    : apply(character.rules, character.subject, event);
  return { ...target, miss: outcome?.hit === false ? { steps: outcome.steps } : null };
}

/** A card's new targets. One that no player owns rolls its dice unasked. */
export async function settled(
  card: CardData,
  roll: Roller,
  given = card.targets,
): Promise<CardTarget[]> {
  const targets: CardTarget[] = [];
  for (const target of given) {
    const character = characterAt(target.uuid);
    const asks = character.parent.hasPlayerOwner;
    targets.push(
      withMiss(card, asks ? target : await withDefence(card, target, character, roll), character),
    );
  }
  return targets;
}

/** Puts a character on a card that has no plan. */
export async function newTarget(
  card: CardData,
  character: CharacterModel,
  roll: Roller,
  situation: Situation = {},
): Promise<CardTarget> {
  const target = { ...blankTarget(character), situation };
  const event = eventOf(card, target, character);
  // An attack from format 1 has no plan to work the distance into its event.
  const measured = choicesOf(character, event).find(({ distance }) => distance);
  if (measured && situation.distance !== undefined)
    target.facts = { [measured.field]: situation.distance };
  const [listed = target] = await settled(card, roll, [target]);
  return listed;
}

/** An entry that a card has made in a character's history. */
export interface CardEntry {
  character: CharacterModel;
  id: string;
}

/** What of a card has happened and isn't undone: each hit and each cost, the latest first. */
export function standingEntries({ id: card, source, targets }: CardModel): CardEntry[] {
  return [...new Set([...targets.map(({ uuid }) => uuid), source])].flatMap((uuid) => {
    const [character, own] = [findCharacter(uuid), entryId(card, uuid)];
    const entries = character?.savedTimeline?.history.entries.toReversed() ?? [];
    return entries.flatMap(({ id, undone }) =>
      character && !undone && `${id}-`.startsWith(`${own}-`) ? { character, id } : [],
    );
  });
}

/** Whether a history has moved on so far that nobody can tell all that a card did. */
export function isOutlived(card: CardModel): boolean {
  const isFolded = (target: CardTarget): boolean => {
    const character = findCharacter(target.uuid);
    return !!character && standingOf(card, target, character).status === "folded";
  };
  const paid = card.plan?.cost && findCharacter(card.source)?.savedTimeline;
  return card.targets.some(isFolded) || (!!paid && !find(paid, costId(card.id, card.source)));
}
