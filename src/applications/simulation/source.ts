import { sideOfToken } from "../../data/fight";
import { SIDES } from "../../engine/turns";
import { isOnViewedLevel } from "../../utils/compat";

/** Where the window takes its tokens from. It asks again whenever they change. */
export type Source =
  | { from: "scene" }
  | { from: "selection"; tokens: TokenDocument[] }
  /** With the tokens that the window has placed for it. */
  | { from: "combat"; combat: Combat; tokens: TokenDocument[] };

export function hasBothSides(tokens: TokenDocument[]): boolean {
  return SIDES.every((side) => tokens.some((token) => sideOfToken(token) === side));
}

/** In roster order. */
export function tokensOf(source: Source): TokenDocument[] {
  if (source.from === "scene") return canvas.scene?.tokens.filter(isOnViewedLevel) ?? [];
  const listed = source.from === "combat" ? source.combat.combatants.contents : [];
  const all = new Set([...listed.flatMap(({ token }) => token ?? []), ...source.tokens]);
  return [...all].filter(({ parent, id }) => parent?.tokens.has(id ?? ""));
}
