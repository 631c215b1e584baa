import { type CardEntry, cardIdOf, entryId } from "../data/card-targets";
import type { CharacterModel } from "../data/character";
import { entryAt, giverOf, stands, undoneThrough } from "../data/gifts";
import { characterAt } from "../data/lookup";
import { publicWords } from "../data/secrecy";
import { findCard } from "../data/volley";
import { is, objectionTo, withinMaxima } from "../engine/apply";
import { find } from "../engine/history";
import { difference, type Patch, patched } from "../engine/patch";
import { refuse } from "../engine/phrase";
import { handEdit, recordContext, setUndone } from "../engine/record";
import type { Event } from "../engine/rules";
import { checked, clamp } from "../engine/shapes";
import { withItemsNamed } from "../utils/text";
import { addEntry, checkWritable, updateHistory } from "./commit";
import type { Asker, RequestOf } from "./request-shapes";
import { mayUndo, owns } from "./rights";

/** What the writer does with requests about a character's history. */

export async function onUndo(request: RequestOf<"undo">, { user, time }: Asker): Promise<void> {
  const { undone, seen } = request;
  const place = undoneThrough(
    { character: characterAt(request.target), id: request.entry },
    undone,
  );
  const { character, id: entry } = place;
  const { parent: actor, timeline, stored } = character;
  if (!mayUndo(user, entry, actor)) refuse("notYours");
  const played = find(timeline, entry) ?? refuse("noEntry");
  if (!!played.entry.undone === undone) return;
  const edited = handEdit(timeline, stored);
  if (seen !== undefined && (edited || seen !== timeline.history.revision)) {
    refuse("changedSince", { name: publicWords(actor) });
  }
  if (!undone) {
    checkStillOnCard(actor, entry);
    checkNoObjection(character, played.entry.event);
  }
  const giver = giverOf(place);
  if (giver && stands(giver) === undone) {
    checkWritable(character);
    const given = entryAt(giver)?.event;
    if (given && !undone) checkNoObjection(giver.character, given);
    await markUndone(giver.character, giver.id, undone, time);
  }
  await afterGiver(giver, place, time, (own) => markUndone(own, entry, undone, time));
}

/**
 * Makes a recipient's write, once their giver's has been made. If it fails the giver is put back;
 * if that fails too, asking again finishes the job.
 */
export async function afterGiver<T>(
  giver: CardEntry | undefined,
  recipient: CardEntry,
  time: number,
  write: (character: CharacterModel) => Promise<T>,
): Promise<T> {
  if (!giver) return write(recipient.character);
  // A write replaces a character's data, and the two may be one.
  const anew = ({ character, id }: CardEntry): CardEntry => ({
    character: characterAt(character.parent.uuid),
    id,
  });
  try {
    return await write(anew(recipient).character);
  } catch (error) {
    const given = stands(anew(recipient));
    if (stands(anew(giver)) !== given)
      await markUndone(anew(giver).character, giver.id, !given, time);
    throw error;
  }
}

/** An undone entry can't be put back once its card has been taken back, or moved to another target. */
export function checkStillOnCard(actor: Actor, entry: string): void {
  const card = findCard(cardIdOf(entry));
  if (card?.takenBack) refuse("takenBack");
  if (card && entry === entryId(card.id, actor.uuid) && !card.targetAt(actor.uuid)) {
    refuse("movedOn", { name: publicWords(actor) });
  }
}

export async function markUndone(
  character: CharacterModel,
  entry: string,
  undone: boolean,
  time: number,
): Promise<void> {
  const { stored, parent: actor } = character;
  const { event } = find(character.timeline, entry)?.entry ?? {};
  // Today's stats are recorded first, so that the state that comes out fits them.
  await updateHistory(character, time, (past, die) =>
    setUndone(recordContext(past, stored, time, die), entry, undone, time, die),
  );
  if (event) await followReady(actor, event, undone);
}

/** A10: a ready weapon that is no part of the state follows the entry that readied it. */
export async function followReady(actor: Actor, event: Event, undone = false): Promise<void> {
  if (!is(event, "act") || !event.ready) return;
  const { from, to } = event.ready;
  // Once another has been readied, undoing this changes nothing.
  if (undone && characterAt(actor.uuid).fighter.ready !== to) return;
  await actor.update({ system: { weapon: undone ? from : to } });
}

export function checkNoObjection({ rules, subject, parent }: CharacterModel, event: Event): void {
  const objection = objectionTo(rules, subject, event);
  if (objection) refuse("objection", { reason: withItemsNamed(objection, parent) });
}

/** The state after a hand edit, which must be one that the character's stats allow. */
export function editedState(character: CharacterModel, patch: Patch): CharacterModel["state"] {
  const { rules, subject, parent } = character;
  const state = checked(rules.stateShape, patched(subject.state, patch));
  const beyond = difference(state, withinMaxima(rules, { ...subject, state }));
  if (!beyond) return state;
  const [max] = Object.values(foundry.utils.flattenObject(beyond)) as unknown[];
  return typeof max === "number"
    ? refuse("beyondStats", { name: parent.name, max })
    : refuse("noItem");
}

async function recordEdit(
  { target, entry: id }: { target: string; entry: string },
  { user, time }: Asker,
  patchFor: (character: CharacterModel) => Patch,
): Promise<void> {
  const character = characterAt(target);
  if (!owns(user, character.parent)) refuse("notYours");
  if (find(character.timeline, id)) return;
  const { subject } = character;
  const patch = patchFor(character);
  if (!difference(subject.state, editedState(character, patch))) return;
  await addEntry(character, { id, time, event: { type: "edit", patch } });
}

export function onEdit(request: RequestOf<"edit">, asker: Asker): Promise<void> {
  return recordEdit(request, asker, () => request.patch);
}

/** A token bar stops at its ends, as Foundry's own do. */
export function onBar(request: RequestOf<"bar">, asker: Asker): Promise<void> {
  return recordEdit(request, asker, (character) => {
    const { value, max } = character.health;
    return character.healthEdit(clamp(request.value + (request.isDelta ? value : 0), 0, max));
  });
}
