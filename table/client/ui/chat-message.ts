import { TextEditor } from "../applications/ux/text-editor.ts";
import { type Child, el, iconButton, withHtml } from "./dom.ts";
import type { Data, MessageDoc } from "./shapes.ts";
import { world } from "./world.ts";

function drawRoll(formula: string, total: number | string): HTMLElement {
  const parts = [
    el("div", { class: "dice-formula" }, formula),
    el("h4", { class: "dice-total" }, String(total)),
  ];
  return el("div", { class: "dice-roll" }, el("div", { class: "dice-result" }, ...parts));
}

/** Rolls are drawn when the content has no markup of its own. Private ones show a placeholder. */
async function drawContent(message: MessageDoc): Promise<HTMLElement> {
  const attributes = { class: "message-content" };
  const { rolls, isContentVisible } = message;
  if (!isContentVisible) return el("div", attributes, ...rolls.map(() => drawRoll("???", "?")));
  const content = withHtml(el("div", attributes), await TextEditor.enrichHTML(message.content));
  if (!rolls.length || content.childElementCount) return content;
  return el("div", attributes, ...rolls.map(({ formula, total }) => drawRoll(formula, total)));
}

function drawHeader(message: MessageDoc): Child[] {
  const { users, user } = world.game;
  const { author, speaker, isContentVisible, flavor, whisper } = message;
  const sent = new Date(message.timestamp).toLocaleTimeString([], { timeStyle: "short" });
  const remove = iconButton("fa-solid fa-trash", "Delete message", () => message.delete(), {
    class: "message-delete",
  });
  const recipients = whisper.map((id) => users.get(id)?.name).join(", ");
  const caption = el("span", { class: "flavor-text" });
  return [
    el("h4", { class: "message-sender" }, (isContentVisible && speaker.alias) || author?.name),
    el(
      "span",
      { class: "message-metadata" },
      el("time", { class: "message-timestamp" }, sent),
      user.isGM && remove,
    ),
    isContentVisible && recipients && el("span", { class: "whisper-to" }, `To: ${recipients}`),
    isContentVisible ? flavor && withHtml(caption, flavor) : withHtml(caption, "A private roll"),
  ];
}

async function drawFrame(message: MessageDoc): Promise<HTMLElement> {
  const item = el(
    "li",
    { class: "chat-message message flexcol", "data-message-id": message.id },
    el("header", { class: "message-header flexrow" }, ...drawHeader(message)),
    await drawContent(message),
  );
  item.classList.toggle("whisper", message.whisper.length > 0);
  item.classList.toggle("blind", message.blind);
  return item;
}

/** `ChatMessage#renderHTML` */
export async function renderHTML(this: MessageDoc, options: Data = {}): Promise<HTMLElement> {
  const own = "renderHTML" in this.system ? await this.system.renderHTML?.(options) : undefined;
  const html = own ?? (await drawFrame(this));
  world.Hooks.callAll("renderChatMessageHTML", this, html, { user: world.game.user });
  return html;
}
