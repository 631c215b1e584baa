import type { Game } from "../core/rules";
import { characterOf } from "../data/character";
import { attempt } from "../text";

/** An update doesn't say what it replaced, so each token's last state is kept. */
const lastSeen = new WeakMap<TokenDocument, Game["state"]>();

function look(token: TokenDocument): void {
  const [before, after] = [lastSeen.get(token), characterOf(token.actor)?.state];
  if (!after) return;
  lastSeen.set(token, after);
  if (!before || JSON.stringify(before) === JSON.stringify(after)) return;
  void attempt(async () => (await import("./floating")).floatChanges(token, before, after));
}

/** Floats every change of state over the tokens of the viewed scene, whatever caused it. */
export function watchHealth(): void {
  Hooks.on("canvasReady", () => {
    for (const token of canvas.scene?.tokens ?? []) {
      lastSeen.delete(token);
      look(token);
    }
  });
  Hooks.on("updateActor", ({ id, token: own }) => {
    const shown = own ? [own] : canvas.scene?.tokens.filter(({ actorId }) => actorId === id);
    shown?.forEach(look);
  });
  Hooks.on("createToken", look);
  Hooks.on("updateToken", look);
}
