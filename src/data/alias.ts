import { SYSTEM_ID } from "../utils/id";
import { text } from "../utils/text";

/** A message that speaks as nobody in particular is headed in each reader's language. */

const ALIASES = [
  "someone",
  "volley.name",
  "volley.turns",
  "aftermath.title",
  "turns.initiative",
] as const;

export type Alias = (typeof ALIASES)[number];

interface Speaking {
  /** For modules and an export of the log, in the author's language. */
  speaker: { alias: string };
  flags: { [SYSTEM_ID]: { alias: Alias } };
}

export function speakingAs(alias: Alias): Speaking {
  return { speaker: { alias: text(alias) }, flags: { [SYSTEM_ID]: { alias } } };
}

export function aliasOf({ flags }: ChatMessage): string | undefined {
  const alias = ALIASES.find((one) => one === flags[SYSTEM_ID]?.alias);
  return alias && text(alias);
}
