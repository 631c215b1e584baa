import type { CombatantDoc, CombatDoc } from "../ui/shapes.ts";
import { notifications } from "../ui/notifications.ts";
import { world } from "../ui/world.ts";
import { state } from "./state.ts";
import type { Token } from "./token.ts";

export function combatantOf(token: Token): CombatantDoc | undefined {
  return world.game.combat?.combatants.contents.find(({ tokenId }) => tokenId === token.id);
}

export async function joinCombat(tokens: Token[]): Promise<void> {
  const { game } = world;
  if (!game.combat && !game.user.isGM) {
    notifications.warn("There is no encounter yet. The GM starts one.");
    return;
  }
  const sceneId = state.scene?.id;
  const Combat = world.getDocumentClass<CombatDoc>("Combat");
  const combat = game.combat ?? (await Combat.create({ scene: sceneId, active: true }));
  const joining = tokens
    .filter((token) => !combatantOf(token))
    .map(({ document: { id, actorId, hidden } }) => ({ tokenId: id, sceneId, actorId, hidden }));
  await combat?.createEmbeddedDocuments("Combatant", joining);
}

export async function leaveCombat(tokens: Token[]): Promise<void> {
  const ids = tokens.flatMap((token) => combatantOf(token)?.id ?? []);
  await world.game.combat?.deleteEmbeddedDocuments("Combatant", ids);
}
