import { type Phrase, Refusal, say } from "./core/phrase";

/** A phrase in the user's language, as plain text. `owner` holds the items that it may name. */
export function text(phrase: Phrase | string, owner?: Actor | null): string {
  const { key, values = {} } = typeof phrase === "string" ? say(phrase) : phrase;
  const filled = Object.entries(values).map(([name, value]): [string, string] => {
    if (typeof value !== "object") return [name, String(value).replace(/^-(?=[\d.]+$)/, "−")];
    if ("key" in value) return [name, text(value, owner)];
    return [name, owner?.items.get(value.item)?.name ?? text("goneItem")];
  });
  return game.i18n.format(`FW.${key}`, Object.fromEntries(filled));
}

/** Users' own words, where a phrase is called for. */
export function verbatim(words: string): Phrase {
  return say("item", { item: words });
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function notify(level: "info" | "warn" | "error", message: string): void {
  // Notifications are HTML, and a message can hold a name.
  ui.notifications[level](foundry.utils.escapeHTML(message));
}

/** Any error as something to tell a user, in a form that can cross the socket. */
export function phraseOf(error: unknown): Phrase {
  if (error instanceof Refusal) return error.phrase;
  return say("refusal.failed", { reason: error instanceof Error ? error.message : "" });
}

/** An error in the user's words. */
export function explain(error: unknown): string {
  return text(phraseOf(error));
}

/** Runs what a click or a hook began. Whatever stops it is told to the user. */
export async function attempt<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    notify(error instanceof Refusal ? "warn" : "error", explain(error));
    return undefined;
  }
}
