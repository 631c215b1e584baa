import { notifications } from "../ui/notifications.ts";
import { Combat, game } from "../ui/world.ts";
import { state } from "./state.ts";
import type { Token } from "./token.ts";

export async function joinCombat(tokens: Token[]): Promise<void> {
  if (!game.combat && !game.user.isGM) {
    notifications.warn("There is no encounter yet. The GM starts one.");
    return;
  }
  const sceneId = state.scene?.id;
  const combat = game.combat ?? (await Combat.create({ scene: sceneId, active: true }));
  const joining = tokens
    .filter((token) => !token.document.combatant)
    .map(({ document: { id, actorId, hidden } }) => ({ tokenId: id, sceneId, actorId, hidden }));
  await combat?.createEmbeddedDocuments("Combatant", joining);
}

export async function leaveCombat(tokens: Token[]): Promise<void> {
  const ids = tokens.flatMap((token) => token.document.combatant?.id ?? []);
  await game.combat?.deleteEmbeddedDocuments("Combatant", ids);
}
