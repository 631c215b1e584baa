import type { Words } from "../../data/columns";
import { keyOf } from "../../engine/phrase";
import { SYSTEM_ID } from "../../utils/id";
import { text } from "../../utils/text";

/** The words that a sheet may use: the user's language first, and then English. */

let english: object | undefined;

/** Foundry keeps English for the texts that a language lacks, but has no public way to ask for it. */
export async function loadEnglish(): Promise<void> {
  if (game.i18n.lang === "en" || english) return;
  const response = await fetch(`systems/${SYSTEM_ID}/lang/en.json`);
  english = (await response.json()) as object;
}

/** Columns name their headers and values by keys that the compiler can't follow. */
export const spellings: Words = (key) => {
  const also: unknown = english && foundry.utils.getProperty(english, `FW.${key}`);
  const own = text(keyOf(key));
  return typeof also === "string" ? `${own}|${also}` : own;
};
