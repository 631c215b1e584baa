import { cardOf } from "../data/card";
import { standingOf } from "../data/card-targets";
import type { CharacterModel } from "../data/character";
import { findCharacter } from "../data/lookup";
import { nameOf } from "../data/secrecy";
import { isDead } from "../engine/apply";
import { phrase } from "../engine/phrase";
import { SYSTEM_ID } from "../utils/id";
import { attempt, notify } from "../utils/notify";
import { text } from "../utils/text";
import { send } from "../writer/requests";
import { setBackText } from "../writer/set-back";
import { undo } from "./undo";

/** What the GM is told when the clock is moved by something other than the board. */

/** The world time up to which this tab's GM was warned of deaths, and chose to go on. */
let accepted: number | undefined;

export function acceptDeathsUntil(time: number): void {
  accepted = time;
}

async function offerUndo(character: CharacterModel, entry: string): Promise<void> {
  const { uuid } = character.parent;
  const news = text(phrase("clock.died", { name: nameOf(character.parent) }));
  const lines = [news, text("clock.diedHint")].map((line) => foundry.utils.escapeHTML(line));
  // The question goes once it has been settled on the summary, by another GM, or by deleting them.
  let dialog: { close(): unknown } | undefined;
  const check = (): void => {
    if (!findCharacter(uuid)?.isDead) dialog?.close();
  };
  const hooks = (["updateActor", "deleteActor"] as const).map(
    (name) => [name, Hooks.on(name, check)] as const,
  );
  const chosen = await foundry.applications.api.DialogV2.wait({
    window: { title: "FW.clock.diedTitle" },
    classes: ["flesh-wound", "fw-dialog", "fw-death"],
    position: { width: 400 },
    content: `<div class="fw-form"><p>${lines.join('</p><p class="fw-note">')}</p></div>`,
    buttons: [
      { action: "undo", label: "FW.card.undo", class: "fw-primary" },
      { action: "stand", label: "FW.clock.letStand", default: true },
    ],
    rejectClose: false,
    render: (_: Event, shown: { close(): unknown }) => void (dialog = shown),
  });
  for (const [name, id] of hooks) Hooks.off(name, id);
  const present = findCharacter(uuid);
  if (chosen === "undo" && present) await undo(present, entry);
}

function tellOfDeaths(message: ChatMessage): void {
  const card = cardOf(message);
  if (!game.user.isGM || card?.action !== "time" || card.isNewer) return;
  for (const target of card.targets) {
    const character = findCharacter(target.uuid);
    if (!character || (character.npc && !character.parent.hasPlayerOwner)) continue;
    const { played } = standingOf(card, target, character);
    if (!played || played.entry.time === accepted) continue;
    if (isDead(character.rules, played.after) && !isDead(character.rules, played.before)) {
      void attempt(() => offerUndo(character, played.entry.id));
    }
  }
}

async function restartClocks(): Promise<void> {
  await send({ kind: "restartClocks" });
  notify("info", text("clock.restarted"));
}

function isSetBackNotice(message: ChatMessage): boolean {
  const flagged = !!message.flags[SYSTEM_ID]?.setBack;
  return flagged && game.user.isGM && !!message.author?.isGM;
}

export function watchTimeNotices(): void {
  Hooks.on("createChatMessage", (message) => {
    tellOfDeaths(message);
    if (isSetBackNotice(message)) notify("warn", text("clock.setBackNotice"));
  });
  Hooks.on("renderChatMessageHTML", (message, html) => {
    if (!isSetBackNotice(message)) return;
    const waiting = message.flags[SYSTEM_ID]?.waiting;
    if (waiting) html.querySelector(".message-content p")?.replaceChildren(setBackText(waiting));
    const button = html.ownerDocument.createElement("button");
    button.type = "button";
    button.textContent = text("clock.restart");
    button.addEventListener("click", () => void attempt(restartClocks));
    html.querySelector(".message-content")?.append(button);
  });
}
