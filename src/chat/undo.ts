import { refuse } from "../core/phrase";
import type { CharacterModel } from "../data/character";
import { send } from "../play/requests";

/** Undoes an entry, or applies it again. If others came after it, shows what will change first. */
export async function undo(character: CharacterModel, entry: string, undone = true): Promise<void> {
  const { entries, revision: seen } = character.timeline.history;
  const index = entries.findIndex(({ id }) => id === entry);
  if (index < 0) refuse("noEntry");
  if (entries.slice(index + 1).some((later) => later.id && !later.undone)) {
    const { confirmUndo } = await import("../apps/confirm-undo");
    if (!(await confirmUndo(character, entry, undone))) return;
  }
  await send({ kind: "undo", target: character.parent.uuid, entry, undone, seen });
}
