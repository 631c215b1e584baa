import { is } from "../engine/apply";
import type { Entry } from "../engine/history";
import { refuse } from "../engine/phrase";
import { tagOf } from "../engine/score";
import { placeOf } from "../utils/distance";
import type { CardModel } from "./card";
import { cardIdOf } from "./card-targets";
import type { CharacterModel } from "./character";
import { everyone, findCharacter } from "./lookup";
import { rosterOf } from "./roster";
import { publicWords } from "./secrecy";
import {
  isSameTurn,
  logOf,
  type Spot,
  type Stood,
  turnPlace,
  type TurnStart,
  turnStarts,
} from "./turn-log";
import { cardsIn, findCard, volleyOf } from "./volley";

/** What taking back a turn would return. The preview and the writer work it out alike. */

export interface TurnContents {
  /** The fight goes back to this. */
  start: TurnStart;
  /** The turns that are taken back, from that one on. An empty present turn isn't among them. */
  turns: TurnStart[];
  /** The tracker stays where it is. */
  isPresent: boolean;
  /** The world time to go back to, if a round has ended since. */
  time?: number;
  cards: CardModel[];
  histories: { character: CharacterModel; entries: Entry[] }[];
  moves: { token: TokenDocument; to: Spot }[];
  /** How many of those who were there have been deleted. */
  gone: number;
}

function postedAt({ parent }: CardModel): number {
  return parent._stats.createdTime ?? 0;
}

function castOf({ source, by, targets }: CardModel): string[] {
  return [source, by, ...targets.map(({ uuid }) => uuid)].filter(Boolean);
}

/** Each as they first stood in these turns, since some join a fight late. */
function firstSeen(starts: TurnStart[], keyOf: (one: Stood) => string | undefined): Stood[] {
  const all = starts.flatMap(({ members }) => members).reverse();
  return [...new Map(all.map((one) => [keyOf(one), one])).values()].reverse();
}

/**
 * The fight's cards from the first of these turns on. A zone's harm at that turn's very start stays,
 * as the fight goes back to just after it.
 */
function cardsSince([start, next]: TurnStart[], members: Stood[]): CardModel[] {
  const isOpening = (card: CardModel): boolean =>
    !!card.notes.opensTurn && postedAt(card) <= (next?.posted ?? Infinity);
  return game.messages
    .filter(({ _stats }) => (_stats.createdTime ?? 0) > (start?.posted ?? Infinity))
    .flatMap(cardsIn)
    .filter((card) => card.action !== "time" && !card.isNewer && !isOpening(card))
    .filter((card) => members.some(({ actor }) => castOf(card).includes(actor)));
}

/** Whether a card could still change anyone. A plain roll stays, as a record. */
function isLive({ takenBack, isAttack, area, targets }: CardModel): boolean {
  return !takenBack && (isAttack || !!area || targets.length > 0);
}

/** An entry is of its card's turn, whenever it was applied. Any other is of the turn it was made in. */
function entriesSince(
  { savedTimeline, followsTemplate, parent }: CharacterModel,
  since: number,
  cards: Set<string>,
  ticked: (time: number) => boolean,
): Entry[] {
  if (!savedTimeline || followsTemplate) return [];
  const { entries, folded } = savedTimeline.history;
  if (folded > since) refuse("turnFolded", { name: publicWords(parent) });
  return entries.filter(({ id, undone, event, time }, index) => {
    // Loot and pay are an earlier fight's, and a share has its other half on a body.
    if (!id || undone || is(event, "money")) return false;
    if (is(event, "time")) return ticked(time);
    return cards.has(cardIdOf(id)) || (folded + index >= since && !findCard(cardIdOf(id)));
  });
}

function movesSince(starts: TurnStart[]): TurnContents["moves"] {
  return firstSeen(starts, ({ token }) => token?.uuid).flatMap(({ token: was }) => {
    const token: unknown = was && fromUuidSync(was.uuid, { strict: false });
    if (!was || !(token instanceof TokenDocument)) return [];
    return isAt(token, was.at) ? [] : { token, to: was.at };
  });
}

export function isAt(token: TokenDocument, spot: Spot): boolean {
  const { x, y, elevation } = placeOf(token);
  return x === spot.x && y === spot.y && elevation === spot.elevation;
}

function contentsOf(combat: Combat, start: TurnStart, all: TurnStart[]): TurnContents {
  const turns = all.slice(all.indexOf(start));
  const members = firstSeen(turns, ({ actor }) => actor);
  const cards = cardsSince(turns, members);
  const now = game.time.worldTime;
  const time = start.round < combat.round ? Math.min(start.time, now) : undefined;
  // After a failed write the clock may be back already.
  const latest = Math.max(now, ...turns.map((one) => one.time));
  const ticked = (at: number): boolean => time !== undefined && time < at && at <= latest;
  const others = time === undefined ? [] : everyone().map(({ parent }) => parent.uuid);
  const uuids = new Set([
    ...members.map(({ actor }) => actor),
    ...cards.flatMap(castOf),
    ...others,
  ]);
  const ids = new Set(cards.map(({ id }) => id));
  const histories = [...uuids].flatMap((uuid) => {
    const character = findCharacter(uuid);
    const { since = Infinity } = members.find(({ actor }) => actor === uuid) ?? {};
    const entries = character ? entriesSince(character, since, ids, ticked) : [];
    return character && entries.length ? { character, entries } : [];
  });
  return {
    start,
    turns,
    isPresent: isSameTurn(start, turnPlace(combat)),
    time,
    cards: cards.filter(isLive),
    histories,
    moves: movesSince(turns),
    gone: members.filter(({ actor }) => !findCharacter(actor)).length,
  };
}

function isEmpty({ cards, histories, moves }: TurnContents): boolean {
  return !cards.length && !histories.length && !moves.length;
}

/** Whether a card that was posted in these turns was paid for before them, as the foes' one card is. */
function beganEarlier({ start, cards }: TurnContents): boolean {
  return start.members.some(({ actor, since }) => {
    const own = cards.filter((card) => volleyOf(card.parent) && card.source === actor);
    const history = own.length ? findCharacter(actor)?.savedTimeline?.history : undefined;
    return history?.entries
      .slice(0, Math.max(0, since - history.folded))
      .some(({ id, undone }) => !undone && own.some((card) => card.id === cardIdOf(id)));
  });
}

/** The earlier turn whose card made the attack of an NPC who had nothing left to do in their own. */
function playedAhead(combat: Combat, start: TurnStart, all: TurnStart[]): TurnStart | undefined {
  const actors = start.acting.map((id) => combat.combatants.get(id)?.actor?.uuid);
  const heroes = rosterOf(combat).flatMap(({ id, playerCharacter }) => (playerCharacter ? id : []));
  for (const earlier of all.slice(0, all.indexOf(start)).reverse()) {
    if (earlier.acting.some((id) => heroes.includes(id) || start.acting.includes(id))) break;
    const cards = cardsSince([earlier], earlier.members).filter(
      (card) => isLive(card) && volleyOf(card.parent) && postedAt(card) <= start.posted,
    );
    if (cards.some(({ source }) => actors.includes(source))) return earlier;
  }
  return undefined;
}

/**
 * The present turn, or if nothing has happened in it the one before, with all the turns that share
 * a card with it. A take-back that was cut short is the one to finish.
 */
export function turnToTakeBack(combat: Combat): TurnContents {
  // The tracker can't go back to someone who has left it, so their turn goes with the one before.
  const all = turnStarts(combat);
  const stops = all.filter(({ acting }) => acting.some((id) => combat.combatants.has(id)));
  const latest = contentsOf(combat, stops.at(-1) ?? refuse("noTurn"), all);
  const skipsPresent = latest.isPresent && isEmpty(latest);
  const unfinished = stops.find(({ serial }) => serial === logOf(combat).undoing);
  let contents = unfinished ? contentsOf(combat, unfinished, all) : latest;
  if (skipsPresent && !unfinished) {
    const previous = stops.at(-2) ?? refuse("noTurn");
    const shared = playedAhead(combat, previous, all);
    contents = contentsOf(combat, shared && stops.includes(shared) ? shared : previous, all);
  }
  for (const earlier of stops.slice(0, stops.indexOf(contents.start)).reverse()) {
    if (!beganEarlier(contents)) break;
    contents = contentsOf(combat, earlier, all);
  }
  const isNamed = !skipsPresent || contents.isPresent;
  return isNamed ? contents : { ...contents, turns: contents.turns.slice(0, -1) };
}

/** Differs if anything else would be returned than a user was shown. */
export function digestOf({ start, cards, histories, moves }: TurnContents): string {
  const parts = [
    start.serial,
    ...cards.map(({ id }) => id),
    ...histories.flatMap(({ entries }) => entries.map(({ id }) => id)).sort(),
    ...moves.map(({ token }) => token.uuid),
  ];
  return tagOf(parts.join());
}
