import { sideOfToken } from "../../data/fight";
import { SIDES } from "../../engine/turns";
import { isOnViewedLevel } from "../../utils/compat";

/** Where the window takes its tokens from. It asks again whenever they change. */
export type Source =
  | { from: "scene" }
  | { from: "selection"; tokens: TokenDocument[] }
  | { from: "combat"; combat: Combat };

export function hasBothSides(tokens: TokenDocument[]): boolean {
  return SIDES.every((side) => tokens.some((token) => sideOfToken(token) === side));
}

/** In roster order. */
export function tokensOf(source: Source): TokenDocument[] {
  if (source.from === "scene") return canvas.scene?.tokens.filter(isOnViewedLevel) ?? [];
  const all =
    source.from === "combat"
      ? source.combat.combatants.contents.flatMap(({ token }) => token ?? [])
      : source.tokens;
  return all.filter(({ parent, id }) => parent?.tokens.has(id ?? ""));
}
