import { cleanHtml } from "../applications/ux/clean-html.ts";
import { byId, el, withHtml } from "./dom.ts";
import { type Data, escapeHTML, game } from "./world.ts";

interface Options {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  console?: boolean;
  escape?: boolean;
  clean?: boolean;
}

interface Notification {
  type: string;
  message: string;
  remove(): void;
}

const LIFETIME_MS = 5000;
const MOST_SHOWN = 5;

/** As in Foundry: format values are escaped, and the whole is cleaned but remains HTML. */
function compose(text: string, { localize, format, escape = true, clean = true }: Options): string {
  let html = text;
  if (format) {
    const values = Object.entries(format).map(([key, value]) => [
      key,
      escape ? escapeHTML(value) : value,
    ]);
    html = game.i18n.format(text, Object.fromEntries(values) as Data);
  } else if (localize) html = game.i18n.localize(text);
  return clean ? cleanHtml(html) : html;
}

function notify(text: string | Error, type = "info", options: Options = {}): Notification {
  const message = compose(text instanceof Error ? text.message : text, options);
  const item = el("li", { class: `notification ${type}` }, withHtml(el("p"), message));
  const remove = (): void => {
    item.remove();
  };
  const list = byId("notifications");
  list.prepend(item);
  list.children[MOST_SHOWN]?.remove();
  item.addEventListener("click", remove);
  if (!options.permanent) setTimeout(remove, LIFETIME_MS);
  if (text instanceof Error && options.console !== false) console.error(text);
  return { type, message, remove };
}

const notifier =
  (type: string) =>
  (text: string | Error, options?: Options): Notification =>
    notify(text, type, options);

export const notifications = {
  notify,
  info: notifier("info"),
  success: notifier("success"),
  warn: notifier("warning"),
  error: notifier("error"),
  remove: (notification: Notification): void => {
    notification.remove();
  },
  clear: (): void => {
    byId("notifications").replaceChildren();
  },
};

export function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}
