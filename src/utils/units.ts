/** Foundry's units are free text, in the language of whoever drew the scene. */

/** Each unit's length in metres, and its spellings in lower case and without accents. */
const SPELLINGS: [size: number, words: RegExp][] = [
  [1, /^(m|mtr?s?|meter[ns]?|metr(es?|os?|[aiy]|ow)?)$/],
  [0.3048, /^(fts?|feet|foot|fue?(ss?|ß)e?|pi|pies?|pied[sei]?|pes?|stop[ay]?|['′’])$/],
  [0.9144, /^(yds?|[jy]ard(s|as?|y|ow)?|verges?)$/],
  [1000, /^(kms?|(k|qu)ilom.*)$/],
  [1609.344, /^(mi|mil(es?|a)?|meilen?|mill[ae]s?|milhas?|migli[ao])$/],
];

/** The same for spans of time, in minutes. */
const SPANS: typeof SPELLINGS = [
  [1, /^(m|mins?|minut.*)$/],
  [60, /^(h|hrs?|hours?|std|stunden?|heures?|horas?|godz.*)$/],
  [1440, /^(days?|tagen?|tag|jours?|dias?|dni|dzien)$/],
];

function sizeOf(unit: string, spellings: typeof SPELLINGS): number | undefined {
  const plain = unit.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const [word = ""] = /\p{L}+|['′’]/u.exec(plain) ?? [];
  return spellings.find(([, words]) => words.test(word))?.[0];
}

/** The metres in one of a unit, by its first word, so that "Ft." and "ft per square" are feet. */
export function knownUnit(unit: string): number | undefined {
  return sizeOf(unit, SPELLINGS);
}

export function knownSpan(unit: string): number | undefined {
  return sizeOf(unit, SPANS);
}
