import { attempt, notify } from "../utils/notify";
import { saveSetting, setting } from "../utils/settings";
import { text } from "../utils/text";
import { FIGHT_OFFER } from "../writer/fight-offer";

/** A8: the button on the message that offers the fight rules to an upgraded world's GM. */

function show(button: HTMLButtonElement): void {
  button.disabled = setting("fightRules");
  button.textContent = text(button.disabled ? "fightOffer.on" : "fightOffer.turnOn");
}

async function accept(button: HTMLButtonElement): Promise<void> {
  await saveSetting("fightRules", true);
  show(button);
}

export function watchFightOffer(): void {
  Hooks.on("createChatMessage", ({ id }) => {
    if (id === FIGHT_OFFER && game.user.isGM) notify("info", text("fightOffer.notice"));
  });
  Hooks.on("renderChatMessageHTML", ({ id }, html) => {
    if (id !== FIGHT_OFFER || !game.user.isGM) return;
    html.querySelector(".message-content p")?.replaceChildren(text("fightOffer.news"));
    const button = html.ownerDocument.createElement("button");
    Object.assign(button, { type: "button", className: "fw-fight-offer" });
    show(button);
    button.addEventListener("click", () => void attempt(() => accept(button)));
    html.querySelector(".message-content")?.append(button);
  });
}
