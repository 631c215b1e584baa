/** Text for people, not yet in any language: a key of the language file and what fills it. */
export interface Phrase {
  key: string;
  values?: Record<string, string | number | Phrase | ItemName>;
}

/** Stands for the name of one of the character's items, which the rules know only by id. */
export interface ItemName {
  item: string;
}

/** Names a phrase by its key under `FW.` in the language file. */
export function say(key: string, values?: Phrase["values"]): Phrase {
  return values ? { key, values } : { key };
}

/** A request that can't be met. Nothing has been written when one is thrown. */
export class Refusal extends Error {
  constructor(
    readonly phrase: Phrase,
    message: string = phrase.key,
  ) {
    super(message);
  }
}

export function refuse(key: string, values?: Phrase["values"]): never {
  throw new Refusal(say(`refusal.${key}`, values));
}
