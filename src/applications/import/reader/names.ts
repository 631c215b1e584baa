/** A name without its stray spaces, and without the marks that nobody can see. */
export function tidy(name: string): string {
  if (!/[^ -~]|^ | $| {2}/.test(name)) return name;
  return name
    .normalize("NFC")
    .replace(/[\u200b\u2060\ufeff\u00ad]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Two things have the same name if they have the same key. */
export function nameKey(name: string): string {
  return tidy(name).toLowerCase();
}

/** Headers and choices are matched more loosely: "Two-handed", "two handed", "TWO_HANDED". */
export function looseKey(word: string): string {
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The language file lists a word's spellings with `|` between them. The first is ours. */
export function firstSpelling(spellings: string): string {
  return spellings.split("|")[0] ?? "";
}

/** `work`, done once for each text. */
export function once<T>(work: (text: string) => T): (text: string) => T {
  const done = new Map<string, T>();
  return (text) => {
    if (!done.has(text)) done.set(text, work(text));
    return done.get(text) as T;
  };
}

const looseKeys = once((spellings) => spellings.split("|").map(looseKey));
const nameKeys = once((spellings) => spellings.split("|").map(nameKey));

/** No word that the language file lists is longer. */
export const LONGEST_WORD = 100;

export function answersTo(spellings: string, word: string): boolean {
  return word.length <= LONGEST_WORD && looseKeys(spellings).includes(looseKey(word));
}

/** For spellings that are signs, such as `-` and `✓`. */
export function isOneOf(spellings: string, word: string): boolean {
  return word.length <= LONGEST_WORD && nameKeys(spellings).includes(nameKey(word));
}

/** The parts of a cell that lists things. `\;` is a semicolon in a name. */
export function splitList(cell: string): string[] {
  const parts = cell.match(/(?:\\[\\;]|[^;\n])+/g) ?? [];
  return parts.map((part) => tidy(part.replace(/\\([\\;])/g, "$1"))).filter(Boolean);
}

export function joinList(parts: string[]): string {
  return parts.map((part) => part.replace(/[\\;]/g, "\\$&")).join("; ");
}
