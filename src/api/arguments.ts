import * as v from "valibot";
import { type CardModel, type CardTarget, checkCardFormat } from "../data/card";
import { type CharacterModel, characterOf } from "../data/character";
import { ItemModel, SkillModel } from "../data/item";
import { type Someone, tokenOf } from "../data/lookup";
import { knownCards } from "../data/secrecy";
import { cardsIn } from "../data/volley";
import type { Point } from "../engine/area";
import { type KeyUnder, phrase, refuse } from "../engine/phrase";
import { messageIdOf } from "../utils/id";

/** Macros are plain JavaScript, so every argument is checked, and named if it is wrong. */

export interface Place {
  card: CardModel;
  target: CardTarget;
}

export type Options = Record<string, unknown>;

const iterable = v.custom<Iterable<unknown>>(
  (given) => isRecord(given) && Symbol.iterator in given,
);

const someoneShape = v.union([
  v.custom<TokenDocument>((given) => given instanceof TokenDocument),
  v.custom<Actor>((given) => given instanceof Actor && !!characterOf(given)),
]);
const amountShape = v.union([v.string(), v.pipe(v.number(), v.integer())]);
const optionsShape = v.optional(
  v.pipe(
    v.custom<unknown>((given) => !Array.isArray(given)),
    v.looseObject({}),
  ),
  {},
);
const coordinate = v.pipe(v.number(), v.finite());
const pointShape = v.object({ x: coordinate, y: coordinate });
const flagShape = v.optional(v.boolean(), false);

/** An item stands for its UUID. */
const itemShape = v.union([
  v.string(),
  v.pipe(
    v.custom<Item>((given) => given instanceof Item),
    v.transform(({ uuid }) => uuid),
  ),
]);

type Needs = KeyUnder<"api.needs">;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function described(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 80));
  if (Array.isArray(value)) return `[…]`;
  if (!isRecord(value)) return String(value).slice(0, 80);
  return typeof value.uuid === "string" ? value.uuid : "{…}";
}

function badArgument(name: string, value: unknown, needs: Needs): never {
  return refuse("argument", { name, value: described(value), needs: phrase(`api.needs.${needs}`) });
}

/** Valibot's own messages are in English and speak of types, so the refusal is in our words. */
function argument<Shape extends v.GenericSchema>(
  name: string,
  given: unknown,
  shape: Shape,
  needs: Needs,
): v.InferOutput<Shape> {
  const result = v.safeParse(shape, given);
  return result.success ? result.output : badArgument(name, given, needs);
}

/** One thing, or an array, set or collection of them. */
function listOf(given: unknown): unknown[] {
  return v.is(iterable, given) ? [...given] : [given];
}

async function documentAt(uuid: string): Promise<unknown> {
  try {
    return await fromUuid(uuid);
  } catch {
    // Foundry throws on some UUIDs that lead nowhere, and gives null for the rest.
    return null;
  }
}

export async function someone(name: string, given: unknown): Promise<Someone> {
  const found = typeof given === "string" ? await documentAt(given) : given;
  // A token on the canvas stands for its document.
  const document = isRecord(found) && "document" in found ? found.document : found;
  return v.is(someoneShape, document) ? document : badArgument(name, given, "someone");
}

/** The tokens of a simulation. A UUID is looked up at once, so it must be of the world. */
export function tokensOf(given: unknown): TokenDocument[] {
  return listOf(given).map((one) => {
    const found: unknown = typeof one === "string" ? fromUuidSync(one, { strict: false }) : one;
    const document = isRecord(found) && "document" in found ? found.document : found;
    return (
      (v.is(someoneShape, document) && tokenOf(document)) || badArgument("tokens", one, "token")
    );
  });
}

export async function several(name: string, given: unknown): Promise<Someone[]> {
  const all = await Promise.all(listOf(given).map((one) => someone(name, one)));
  return all.length ? all : refuse("nobody");
}

export function amountOf(given: unknown): string | number {
  return argument("amount", given, amountShape, "amount");
}

export function pointOf(given: unknown): Point {
  // A token's own `x` and `y` are those of its corner.
  const isToken = v.is(
    someoneShape,
    isRecord(given) && "document" in given ? given.document : given,
  );
  return isToken
    ? badArgument("point", given, "point")
    : argument("point", given, pointShape, "point");
}

export function nameOfAct(given: unknown): string {
  return argument("action", given, v.string(), "action");
}

export function optionsOf(given: unknown): Options {
  return argument("options", given, optionsShape, "options");
}

export function flagOf(name: string, given: unknown): boolean {
  return argument(name, given, flagShape, "flag");
}

export function itemUuidOf(given: unknown): string {
  return argument("item", given, itemShape, "item");
}

function itemKnownAs(key: string, items: ItemModel[]): ItemModel | undefined {
  return items.find(({ parent: { id, uuid, name } }) => [id, uuid, name].includes(key));
}

/** The id of one of the attacker's weapons. Null is fists, and undefined the ready weapon. */
export function weaponOf({ weapons }: CharacterModel, given: unknown): string | null | undefined {
  if (given === undefined || given === null) return given;
  const weapon = itemKnownAs(argument("weapon", given, itemShape, "weapon"), weapons);
  return weapon?.parent.id ?? badArgument("weapon", given, "weapon");
}

/** The id of one of the character's kinds of ammunition. Null is the weapon's own, which is "". */
export function ammoOf(character: CharacterModel, given: unknown): string {
  if (given === null) return "";
  const kinds = character
    .itemsOf(ItemModel)
    .filter((item) => (item.constructor as typeof ItemModel).kind === "ammo");
  const ammo = itemKnownAs(argument("ammo", given, itemShape, "ammo"), kinds);
  return ammo?.parent.id ?? badArgument("ammo", given, "ammo");
}

/** The id of one of the character's skills. */
export function skillOf(character: CharacterModel, given: unknown): string {
  const key = argument("skill", given, itemShape, "skill");
  const skill =
    itemKnownAs(key, character.itemsOf(SkillModel)) ?? character.skillNamed(SkillModel, key);
  return skill?.parent.id ?? badArgument("skill", given, "skill");
}

function resultIn(given: unknown): Record<string, unknown> | undefined {
  return isRecord(given) && !(given instanceof ChatMessage) ? given : undefined;
}

/** The cards of a message or its id, or the one card of a result or a card's id. */
function cardsNamed(given: unknown): CardModel[] {
  const id = given instanceof ChatMessage ? given.id : (resultIn(given)?.card ?? given);
  const message = typeof id === "string" ? game.messages.get(messageIdOf(id)) : undefined;
  const cards = cardsIn(message).filter((card) => message?.id === id || card.id === id);
  if (!message?.visible || !cards.length) return badArgument("card", id, "card");
  cards.forEach(checkCardFormat);
  return knownCards(cards);
}

export function cardIn(given: unknown): CardModel {
  const [card, other] = cardsNamed(given);
  return card && !other ? card : refuse("severalCards");
}

/** A message or its id stands for every target of its cards, and a result for its own. */
export function placesOf(given: unknown): Place[] {
  return listOf(given).flatMap((one) => {
    const result = resultIn(one);
    const places = cardsNamed(one)
      .flatMap((card) => card.targets.map((target) => ({ card, target })))
      .filter(({ target }) => !result || target.uuid === result.target);
    return result && !places.length ? refuse("notOnCard") : places;
  });
}
