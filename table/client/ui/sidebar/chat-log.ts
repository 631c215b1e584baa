import Handlebars from "handlebars";
import { type Child, coalesce, el, iconButton } from "../dom.ts";
import { asError, notifications } from "../notifications.ts";
import type { Data, MessageDoc } from "../shapes.ts";
import { world } from "../world.ts";
import { SidebarTab } from "./tab.ts";

const SHOWN = 100;
/** The log stays at its end unless the reader has scrolled further up than this. */
const NEAR_END_PIXELS = 40;

const MODES = [
  { v13: "publicroll", v14: "public", glyph: "fa-globe", label: "Public roll" },
  { v13: "gmroll", v14: "gm", glyph: "fa-user-secret", label: "Private GM roll" },
  { v13: "blindroll", v14: "blind", glyph: "fa-eye-slash", label: "Blind GM roll" },
  { v13: "selfroll", v14: "self", glyph: "fa-user", label: "Self roll" },
];

async function say(text: string): Promise<void> {
  const ChatMessage = world.getDocumentClass("ChatMessage");
  const speaker = ChatMessage.getSpeaker();
  const formula = /^\/r(?:oll)? (.+)/.exec(text)?.[1];
  if (formula) await new world.Roll(formula).toMessage({ speaker });
  else await ChatMessage.create({ speaker, content: Handlebars.escapeExpression(text) });
}

function drawInput(): HTMLElement {
  const label = "Say something, or /r 2d6";
  const input = el("textarea", { id: "chat-message", "aria-label": label, placeholder: label });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    if (!input.value.trim()) return;
    say(input.value.trim()).then(
      () => (input.value = ""),
      (error: unknown) => notifications.error(asError(error), { console: false }),
    );
  });
  return input;
}

export class ChatLog extends SidebarTab {
  static override DEFAULT_OPTIONS: Data = {
    id: "chat",
    classes: ["chat-sidebar"],
    window: { title: "Chat", icon: "fa-comments" },
  };

  readonly #log = el("ol", { class: "chat-log plain themed theme-light" });
  readonly #scroller = el("div", { class: "chat-scroll", tabindex: 0 }, this.#log);
  readonly #modes = el("div", { id: "roll-privacy", role: "group", "aria-label": "Roll mode" });
  readonly #items = new Map<string, { element: HTMLElement; renders: number }>();
  #atEnd = true;

  protected async draw(): Promise<Child[]> {
    this.#drawModes();
    await this.#sync();
    const empty = el("p", { class: "table-note" }, "Attacks and rolls appear here.");
    return [empty, this.#scroller, el("div", { class: "chat-form" }, this.#modes, drawInput())];
  }

  #drawModes(): void {
    const { settings, release } = world.game;
    const [key, names] =
      release.generation < 14 ? ["rollMode", "v13" as const] : ["messageMode", "v14" as const];
    const buttons = MODES.map(({ glyph, label, [names]: mode }) => {
      const pressed = String(settings.get("core", key) === mode);
      const choose = (): unknown => settings.set("core", key, mode);
      const attributes = { "data-mode": mode, "aria-pressed": pressed };
      return iconButton(`fa-solid ${glyph}`, label, choose, attributes);
    });
    this.#modes.replaceChildren(...buttons);
  }

  follow(): void {
    const sync = coalesce(() => this.#sync());
    world.Hooks.on("createChatMessage", (message: MessageDoc) => {
      if (message.author === world.game.user) this.#atEnd = true;
      sync();
    });
    world.Hooks.on("deleteChatMessage", sync);
    world.Hooks.on("updateChatMessage", (message: MessageDoc, changes: Data, options: Data) => {
      if ("whisper" in changes) sync();
      if (options.render !== false) void this.updateMessage(message);
    });
    world.Hooks.on("clientSettingChanged", () => this.#drawModes());
    let top = 0;
    this.#scroller.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
      const near = scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS;
      if (near || scrollTop < top) this.#atEnd = near;
      top = scrollTop;
    });
    const observer = new ResizeObserver(() => this.#atEnd && this.scrollBottom());
    for (const box of [this.#log, this.#scroller]) observer.observe(box);
  }

  /** Shows the latest messages, rendering only those that are new to the log. */
  async #sync(): Promise<void> {
    const latest = world.game.messages.contents.filter((message) => message.visible).slice(-SHOWN);
    const ids = new Set(latest.map(({ id }) => id));
    for (const [id, { element }] of this.#items) {
      if (!ids.has(id) && this.#items.delete(id)) element.remove();
    }
    const added: MessageDoc[] = [];
    let next: HTMLElement | null = null;
    for (const message of latest.reverse()) {
      let item = this.#items.get(message.id);
      if (!item) {
        item = { element: el("li", { hidden: true }), renders: 0 };
        this.#items.set(message.id, item);
        this.#log.insertBefore(item.element, next);
        added.unshift(message);
      }
      next = item.element;
    }
    await Promise.all(added.map((message) => this.updateMessage(message).catch(reportError)));
  }

  async updateMessage(message: MessageDoc): Promise<void> {
    const item = this.#items.get(message.id);
    if (!item) return;
    const turn = ++item.renders;
    const element = await message.renderHTML();
    if (turn !== item.renders) return;
    item.element.replaceWith(element);
    item.element = element;
  }

  scrollBottom(): void {
    this.#atEnd = true;
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }
}
