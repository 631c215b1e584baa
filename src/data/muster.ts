import { refuse } from "../engine/phrase";
import { SYSTEM_ID } from "../utils/id";
import { type CharacterModel, characterOf } from "./character";
import { selectedTokens } from "./lookup";
import { differs } from "./tokens";

/** Starting a fight: who would be in it, and the one step that begins it. */

export interface Muster {
  tokens: TokenDocument[];
  friendly: number;
  hostile: number;
}

/** A copy with nothing of its own is as its template, so its actor isn't built. */
function characterOn(token: TokenDocument): CharacterModel | undefined {
  return characterOf(differs(token) ? token.actor : token.baseActor);
}

function isLiving(token: TokenDocument): boolean {
  const character = characterOn(token);
  return !!character && !character.isDead && !character.isPile;
}

/** Those who are down join, since they may get up, but they make no side. */
function counted(tokens: TokenDocument[]): Muster {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const up = tokens.filter((token) => !characterOn(token)?.isOut);
  const on = (side: number): number => up.filter((one) => one.disposition === side).length;
  return { tokens, friendly: on(FRIENDLY), hostile: on(HOSTILE) };
}

/**
 * The first of these that has both sides: the selected tokens, those in the tracker, and the scene's
 * friendly and hostile ones. Nothing once a combat has begun.
 */
export function muster(): Muster | undefined {
  if (!canvas.ready || !canvas.scene || game.combat?.started) return undefined;
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const listed = game.combat?.combatants.contents.flatMap(({ token }) => token ?? []) ?? [];
  const sides = canvas.scene.tokens.filter(
    ({ disposition }) => disposition === FRIENDLY || disposition === HOSTILE,
  );
  for (const tokens of [selectedTokens(), [], sides]) {
    const all = counted([...new Set([...listed, ...tokens.filter(isLiving)])]);
    if (all.friendly && all.hostile) return all;
  }
  return undefined;
}

/** @param mob A15: the mob that they join. */
export async function joinCombat(
  combat: Combat,
  tokens: TokenDocument[],
  mob?: string,
): Promise<void> {
  const joining = tokens
    .filter((token) => !combat.getCombatantsByToken(token).length)
    .map(({ id, parent, actorId, hidden }) => {
      const flags = mob ? { [SYSTEM_ID]: { mob } } : {};
      return { tokenId: id, sceneId: parent?.id, actorId, hidden, flags };
    });
  if (joining.length) await combat.createEmbeddedDocuments("Combatant", joining);
}

let isStarting = false;

/** Whoever is in the tracker already keeps their place, and any initiative that they have. */
export async function startFight(): Promise<void> {
  if (isStarting) return;
  if (game.combat?.started) refuse("fightStarted");
  const { tokens } = muster() ?? refuse("noTwoSides");
  isStarting = true;
  try {
    const combat =
      game.combat ??
      (await Combat.implementation.create({ scene: canvas.scene?.id, active: true })) ??
      refuse("noCombat");
    await joinCombat(combat, tokens);
    await combat.rollAll();
    await combat.startCombat();
  } finally {
    isStarting = false;
  }
}
