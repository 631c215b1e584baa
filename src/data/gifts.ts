import { objectionTo } from "../engine/apply";
import { type Entry, find } from "../engine/history";
import { type Phrase, phrase } from "../engine/phrase";
import type { Event } from "../engine/rules";
import type { CardModel } from "./card";
import { type CardEntry, checkRuleSet, entryId } from "./card-targets";
import type { CharacterModel } from "./character";
import { characterAt, findCharacter } from "./lookup";
import { publicWords } from "./secrecy";

/**
 * What one character gives another, such as a dose (G25), is an entry in each one's history. The
 * two name each other's characters, so they are undone together even after their card is deleted.
 */

/** The giver's entry has the id of the recipient's, and this. */
export const GIVEN = "-given";

/** The giver's part in applying a card to one target. */
export interface Gift extends CardEntry {
  event: Event;
}

export function giftOf(card: CardModel, recipient: CharacterModel, given: Event): Gift | undefined {
  const event = recipient.ruleSet.supply?.(given);
  if (!event) return undefined;
  const character = characterAt(card.source);
  checkRuleSet(card.ruleSet, character);
  return { character, id: entryId(card.id, recipient.parent.uuid) + GIVEN, event };
}

export function entryAt({ character, id }: CardEntry): Entry | undefined {
  const { savedTimeline } = character;
  return savedTimeline && find(savedTimeline, id)?.entry;
}

/** Whether an entry is in its history, and not undone. */
export function stands(place: CardEntry): boolean {
  const entry = entryAt(place);
  return !!entry && !entry.undone;
}

/** Why the giver can't give it now. What has left them already needn't leave again. */
export function giftObjection(gift: Gift): Phrase | undefined {
  const { rules, subject, isDead, parent } = gift.character;
  if (stands(gift)) return undefined;
  if (isDead) return phrase("refusal.deadGiver", { name: publicWords(parent) });
  return objectionTo(rules, subject, gift.event);
}

/** A copied token brings its entries along, but nobody's entry names it in return. */
function partnerOf(place: CardEntry, id: string): CardEntry | undefined {
  const character = findCharacter(entryAt(place)?.partner ?? "");
  const named = character && entryAt({ character, id })?.partner === place.character.parent.uuid;
  return named ? { character, id } : undefined;
}

/** For a recipient's entry, the giver's, if it can still be found. */
export function giverOf(place: CardEntry): CardEntry | undefined {
  return partnerOf(place, place.id + GIVEN);
}

/** Whether a recipient's entry has lost its giver's. */
export function lacksGiver(place: CardEntry): boolean {
  return !!entryAt(place)?.partner && !place.id.endsWith(GIVEN) && !giverOf(place);
}

/** Undoing a gift, or giving it again, is done to its recipient. Any other entry stands for itself. */
export function undoneThrough(place: CardEntry, undone: boolean): CardEntry {
  const recipient = place.id.endsWith(GIVEN) && partnerOf(place, place.id.slice(0, -GIVEN.length));
  return recipient && stands(recipient) === undone ? recipient : place;
}
