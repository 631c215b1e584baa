import { refuse } from "../core/phrase";
import type { CardModel } from "../data/card";
import { selectedTokens, targetedTokens } from "../play/characters";
import { send } from "../play/requests";
import { nameOf } from "../play/secrecy";
import { text } from "../text";
import { FormDialog } from "./form-dialog";

/** Asks who a card should be for, in place of `target` if it has one. Marked tokens come first. */
export function pickTarget(card: CardModel, target: string): void {
  const taken = [card.source, ...card.rows.map(({ uuid }) => uuid)];
  const fits = (actor: Actor | null): actor is Actor =>
    actor?.type === card.ruleSet && !taken.includes(actor.uuid);
  const onMap = canvas.scene?.tokens.filter((t) => game.user.isGM || !!t.object?.isVisible) ?? [];
  const options = new Map<string, string>();
  for (const { actor, uuid } of [...targetedTokens(), ...selectedTokens(), ...onMap]) {
    if (fits(actor)) options.set(uuid, nameOf(actor));
  }
  for (const actor of game.actors) {
    const placed = onMap.some(({ actorId }) => actorId === actor.id);
    if (fits(actor) && actor.visible && !placed) options.set(actor.uuid, nameOf(actor));
  }
  if (!options.size) refuse("noOtherTarget");
  void new FormDialog({
    title: text("card.assign"),
    ruleSet: card.ruleSet,
    template: "dialogs/target",
    context: { targets: [...options].map(([uuid, name]) => ({ uuid, name })) },
    button: text("dialog.assign"),
    icon: "fa-crosshairs",
    submit: ({ to }) => send({ kind: "retarget", card: card.id, target, to: String(to) }),
  }).render({ force: true });
}
