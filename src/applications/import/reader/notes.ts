const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/**
 * Foundry finds `[[1d6]]` and `@UUID[…]` in text however it is escaped. This mark, which has no
 * width, stands before the bracket and keeps them words.
 */
const WORD_JOINER = "\u2060";

/** Lines with no stray spaces, and no empty ones. */
export function tidyLines(text: string): string {
  const lines = text.replaceAll(WORD_JOINER, "").split("\n");
  return lines
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .join("\n");
}

/** Notes with those of the lines that they don't have yet, so that a second import adds none. */
export function withLines(notes: string, lines: string[]): string {
  return tidyLines(
    [notes, ...lines.filter((line) => !notes.split("\n").includes(line))].join("\n"),
  );
}

/** What Foundry makes a link or a roll of, without its label. */
export const LINK = /@\w{1,40}\[[^\]]*\]|\[\[.*?\]{2,3}/g;

/** Text in which Foundry finds no links, but for those that are `kept`. */
export function inert(text: string, kept = new Set<string>()): string {
  const live = [...text.matchAll(LINK)].filter(([link]) => kept.has(link));
  return text.replace(/(?:\[|@\w{1,40})(?=\[)/g, (start, at: number) =>
    live.some(({ index }) => index === at) ? start : start + WORD_JOINER,
  );
}

/** Plain text as the HTML of a notes field: a paragraph for each line. */
export function notesHtml(text: string): string {
  const escaped = inert(text).replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign);
  return escaped.replace(/[^\n]+\n?/g, (line) => `<p>${line.trimEnd()}</p>`);
}
