import { applyAndNext, moveOn, nextToApply } from "../../cards/pending";
import { mayEndTurn, runningCombat } from "../../data/present-turn";
import { SYSTEM_ID } from "../../utils/id";
import { attempt } from "../../utils/notify";
import { text } from "../../utils/text";

/** The value of `KeyboardManager.MODIFIER_KEYS.SHIFT`, which the types keep apart from plain text. */
export const SHIFT = "Shift" as foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;

/** A key that has nothing to do is left for others to take. */
export function takes(work: (() => Promise<void>) | false | undefined): boolean {
  if (work) void attempt(work);
  return !!work;
}

function endableCombat(): Combat | undefined {
  const combat = runningCombat();
  return combat && mayEndTurn(combat) ? combat : undefined;
}

/** Tab never gets there, since on the map it is Foundry's key for the next token. */
function focusStrip(): boolean {
  const strip = foundry.applications.instances.get("fw-strip")?.element;
  const button = strip?.querySelector<HTMLElement>("button:enabled");
  button?.focus();
  return !!button;
}

export function registerKeys(): void {
  game.keybindings.register(SYSTEM_ID, "focusStrip", {
    name: "FW.turns.keys.focus.name",
    hint: "FW.turns.keys.focus.hint",
    editable: [{ key: "KeyK" }],
    onDown: focusStrip,
  });
  game.keybindings.register(SYSTEM_ID, "applyAndNext", {
    name: "FW.turns.keys.applyAndNext.name",
    hint: "FW.turns.keys.applyAndNext.hint",
    editable: [{ key: "KeyN" }],
    onDown: () => takes((nextToApply() ?? endableCombat()) && (() => applyAndNext())),
  });
  game.keybindings.register(SYSTEM_ID, "endTurn", {
    name: "FW.turns.keys.endTurn.name",
    hint: "FW.turns.keys.endTurn.hint",
    editable: [{ key: "KeyN", modifiers: [SHIFT] }],
    onDown() {
      const combat = endableCombat();
      return takes(combat && (() => moveOn(combat)));
    },
  });
}

const MODIFIERS = ["Shift", "Control", "Alt"] as const;

/** The key that this user has bound to one of the system's actions, such as "Shift+N". */
export function keyText(action: string): string | undefined {
  const [binding] = game.keybindings.get(SYSTEM_ID, action);
  if (!binding) return undefined;
  const held = binding.modifiers.map((modifier: string) => {
    const known = MODIFIERS.find((one) => one === modifier);
    return known ? text(`turns.keys.modifier.${known}`) : modifier;
  });
  return [...held, binding.key.replace(/^(Key|Digit)/, "")].join("+");
}
