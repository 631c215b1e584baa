import type { CharacterModel } from "../data/character";
import { everyone } from "../data/lookup";
import { phrase, refuse } from "../engine/phrase";
import { restarted, secondsAhead } from "../engine/restart";
import { SYSTEM_ID } from "../utils/id";
import { spanText, text } from "../utils/text";
import { commit, writeFailed } from "./commit";
import type { Asker } from "./request-shapes";

/** A2 makes clocks wait for time that is turned back. After a new calendar, that could be years. */

/** The longest wait that goes unremarked, in seconds: a few rounds back are ordinary play. */
const UNREMARKED = 3600;

function aheadOf(time: number, by: number): CharacterModel[] {
  return everyone().filter(
    ({ savedTimeline, followsTemplate }) =>
      !followsTemplate && savedTimeline && secondsAhead(savedTimeline, time) > by,
  );
}

export function setBackText({ n, seconds }: { n: number; seconds: number }): string {
  return text(phrase("clock.setBack", { n, span: spanText(seconds) }));
}

/** Whispers to the GMs if this move of the calendar has left anyone's clocks far ahead of it. */
export async function tellOfSetBack(from: number, to: number): Promise<void> {
  const waiting = aheadOf(to, UNREMARKED).length;
  if (waiting <= aheadOf(from, UNREMARKED).length) return;
  const wait = { n: waiting, seconds: from - to };
  const data = {
    content: `<p>${foundry.utils.escapeHTML(setBackText(wait))}</p>`,
    whisper: game.users.filter(({ isGM }) => isGM).map(({ id }) => id),
    flags: { [SYSTEM_ID]: { setBack: true, waiting: wait } },
  };
  await ChatMessage.implementation.create(data);
}

export async function onRestartClocks({ user, time }: Asker): Promise<void> {
  if (!user.isGM) refuse("notYours");
  const writes = aheadOf(time, 0).map((character) => ({
    character,
    timeline: restarted(character.timeline, time),
    keepsState: true,
  }));
  const { failed, error } = await commit(writes);
  if (failed[0]) writeFailed(failed[0].character.parent, error);
}
