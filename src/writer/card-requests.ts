import {
  type CardData,
  type CardModel,
  type CardTarget,
  checkCardFormat,
  type EventFields,
} from "../data/card";
import { cardChoices } from "../data/card-choices";
import { withAllDice } from "../data/card-rolls";
import {
  awaitsDefence,
  entryId,
  eventOf,
  standingOf,
  withDefence,
  withMiss,
} from "../data/card-targets";
import type { CharacterModel } from "../data/character";
import { entryAt, type Gift, giftObjection, giftOf } from "../data/gifts";
import { characterAt, findCharacter } from "../data/lookup";
import type { ChoiceValue } from "../data/rule-set";
import { storedLabel } from "../data/entry-label";
import { publicWords } from "../data/secrecy";
import { findCard, systemUpdate } from "../data/volley";
import { combatsOf } from "../data/veterans";
import { apply } from "../engine/apply";
import { opposedCheck } from "../engine/dice";
import type { Entry } from "../engine/history";
import { patched } from "../engine/patch";
import { Refusal, refuse } from "../engine/phrase";
import { tagOf } from "../engine/score";
import { Dice } from "../utils/dice";
import { attempt } from "../utils/notify";
import { withItemsNamed } from "../utils/text";
import { addEntry, checkWritable } from "./commit";
import { afterGiver, checkNoObjection, followReady } from "./history-requests";
import { postCard } from "./post";
import type { Asker, RequestOf } from "./request-shapes";
import { isGenuine, mayApply, mayChoose, owns } from "./rights";
import { landsUnasked } from "./unasked";

/** What the writer does with requests about a card. */

interface Place {
  card: CardModel;
  target: CardTarget;
  character: CharacterModel;
}

export function cardAt(id: string): CardModel {
  const card = findCard(id) ?? refuse("noCard");
  checkCardFormat(card);
  return isGenuine(card) ? card : refuse("notTheirAttacker");
}

function placeOf(request: { card: string; target: string }): Place {
  const card = cardAt(request.card);
  const target = card.targetAt(request.target) ?? refuse("notOnCard");
  return { card, target, character: characterAt(target.uuid) };
}

export function checkOpen({ card, target, character }: Place): void {
  if (card.takenBack) refuse("takenBack");
  const { status } = standingOf(card, target, character);
  if (status === "applied" || status === "folded") refuse(status);
}

export async function saveCard(
  card: CardModel,
  changes: Partial<CardData>,
  dice?: Dice,
): Promise<void> {
  const [message, system] = [card.parent, systemUpdate(card, changes)];
  if (!message.canUserModify(game.user, "update")) refuse("needsGM");
  const rolls = [...message.rolls, ...(dice?.rolls ?? [])].map((roll) => JSON.stringify(roll));
  const saved = await message.update({ system, ...(dice?.rolls.length && { rolls }) });
  if (!saved) refuse("notPosted");
}

/** Puts a target in the place of another, or adds it. */
export async function saveTarget(
  card: CardModel,
  old: CardTarget | undefined,
  changed: CardTarget,
  dice?: Dice,
  faces = card.faces,
): Promise<void> {
  const added = withMiss(Object.assign({}, card, { faces }), changed, characterAt(changed.uuid));
  const targets = old
    ? card.targets.map((other) => (other === old ? added : other))
    : [...card.targets, added];
  if (JSON.stringify(targets) !== JSON.stringify(card.targets))
    await saveCard(card, { targets, faces }, dice);
}

function labelOf(card: CardModel): string {
  const attacker = card.isAttack ? findCharacter(card.source)?.parent : undefined;
  return storedLabel(attacker && publicWords(attacker), card.title);
}

function checkGift(gift: Gift, recipient: CharacterModel): void {
  checkWritable(gift.character);
  if (recipient.isDead) refuse("noPatient");
  const objection = giftObjection(gift);
  if (objection) refuse("objection", { reason: withItemsNamed(objection, gift.character.parent) });
}

async function applyTo({ card, target, character }: Place, time: number): Promise<void> {
  checkWritable(character);
  const { parent: actor, rules, subject } = character;
  const event = eventOf(card, target, character);
  if (awaitsDefence(character, event)) refuse("unanswered", { name: publicWords(actor) });
  checkNoObjection(character, event);
  const gift = giftOf(card, character, event);
  if (gift) checkGift(gift, character);
  // Listeners get copies, so that none can change what is about to be written.
  const told = structuredClone({ event, outcome: apply(rules, subject, event) });
  if (!Hooks.call("flesh-wound.preApply", actor, told.event, told.outcome)) refuse("cancelled");

  const label = labelOf(card);
  const place = { character, id: entryId(card.id, target.uuid) };
  const entry: Entry = { id: place.id, time, event, ...(label && { label }) };
  if (card.isAttack && combatsOf(actor).length) entry.by = tagOf(card.source);
  const earlier = entryAt(place);
  if (earlier && character.ruleSet.duration?.(event)) {
    entry.elapsed = Math.max(0, (earlier.elapsed ?? 0) + time - earlier.time);
  }
  if (gift) {
    entry.partner = gift.character.parent.uuid;
    const about = { label: storedLabel(publicWords(actor)), partner: target.uuid };
    await addEntry(gift.character, { id: gift.id, time, event: gift.event, ...about });
  }
  const { played } = await afterGiver(gift, place, time, (own) => addEntry(own, entry));
  await followReady(actor, event);
  const outcome = structuredClone(played.at(-1)?.outcome ?? told.outcome);
  Hooks.callAll("flesh-wound.applied", actor, told.event, outcome);
}

export async function onApply(request: RequestOf<"apply">, { user, time }: Asker): Promise<void> {
  const place = placeOf(request);
  if (!mayApply(user, place.card, place.character.parent)) {
    refuse(game.users.activeGM ? "waitsForGM" : "needsGM");
  }
  const { status } = standingOf(place.card, place.target, place.character);
  if (status === "applied" || (status === "undone" && !request.again)) return;
  checkOpen(place);
  await applyTo(place, time);
}

/** Only the first answer counts: after it there is nothing left to roll. */
export async function onAnswer(request: RequestOf<"answer">, { user, time }: Asker): Promise<void> {
  const place = placeOf(request);
  const { card, target, character } = place;
  if (!owns(user, character.parent)) refuse("notYours");
  const { status, played } = standingOf(card, target, character);
  if (status === "applied") return;
  checkOpen(place);
  const dice = new Dice();
  const answer = await withDefence(card, target, character, dice.roll);
  if (answer === target) return;
  // With no GM online a defender can't write on another's card, so their history keeps the dice.
  const kept = played ? { ...target, facts: { ...played.entry.event } } : undefined;
  if (card.parent.canUserModify(game.user, "update")) {
    await saveTarget(card, target, kept ?? answer, kept ? undefined : dice);
    return;
  }
  await applyTo({ ...place, target: kept ?? answer }, time);
  if (!kept) await attempt(() => showDefence(card, answer, dice));
}

/** Shows a defender's dice on a card of their own, as openly as the one that they answer. */
function showDefence(card: CardModel, { uuid, defence }: CardTarget, dice: Dice): Promise<unknown> {
  const checks = defence.map((roll) => opposedCheck(roll.label, roll, roll.parts));
  const shown = { action: "defence", ruleSet: card.ruleSet, source: uuid, checks };
  return postCard(shown, dice, { audience: card.parent.whisper.length ? "gm" : "all" });
}

/** A typed amount and a scale never stand together: one replaces the other, or multiplies it. */
function changesFor(event: EventFields, field: string, value: ChoiceValue): EventFields {
  const { amount } = event;
  if (field === "scale" && typeof amount === "number" && (value === 0.5 || value === 2)) {
    return { amount: Math.floor(amount * value), scale: null };
  }
  return field === "amount" ? { amount: value, scale: null } : { [field]: value };
}

export async function landIfSettled(
  card: string,
  uuid: string,
  { user, time }: Asker,
): Promise<void> {
  if (!findCharacter(uuid)) return;
  const place = placeOf({ card, target: uuid });
  if (game.users.activeGM && landsUnasked(user, place.card, place.target))
    await applyTo(place, time);
}

export async function onChoose(request: RequestOf<"choose">, asker: Asker): Promise<void> {
  const { user } = asker;
  const place = placeOf(request);
  const { card, target, character } = place;
  const { field, value } = request;
  checkOpen(place);
  const event = eventOf(card, target, character);
  const all = cardChoices(card, target, character, event);
  const offered = all.find(
    (choice) =>
      choice.field === field &&
      mayChoose(user, card, target, choice) &&
      (choice.options?.some((option) => option.value === value) ?? true),
  );
  if (!offered) refuse("notOffered");
  const changes = changesFor({ ...event }, field, value);
  // A GM who rolled the attack makes the attacker's choices as the attacker.
  const overrules = user.isGM && !(offered.attacker && card.parent.author?.id === user.id);
  const ruled = target.ruled.filter((other) => !(other in changes));
  if (overrules) ruled.push(...Object.keys(changes).filter((one) => changes[one] !== null));
  // Null takes the choice back, and the card's own value returns.
  const choices = patched(target.choices, foundry.utils.expandObject(changes) as EventFields);
  const chosen = { ...target, choices, ruled };
  const dice = new Dice();
  try {
    // A changed modifier may call for dice that nobody has needed yet.
    const { faces } = await withAllDice(card, [chosen], dice.roll);
    await saveTarget(card, target, chosen, dice, faces);
  } catch (error) {
    if (!(error instanceof Refusal) || error.phrase.values?.field === undefined) throw error;
    const { key, values } = error.phrase;
    const label = all.find((choice) => choice.field === values.field)?.label;
    throw new Refusal({ key, values: { ...values, field: label ?? offered.label } });
  }
  await landIfSettled(card.id, target.uuid, asker);
}
