/** Every difference between Foundry 13 and 14 that the system meets. */

interface Foundry14 {
  settings: { get(namespace: "core", key: "messageMode"): string };
}

type ChatModes = Record<"applyRollMode" | "applyMode", (data: object, mode: string) => object>;

/** The user's chat switch. Foundry 14's "in character" is public, and no style for a card. */
export function chatMode(): string {
  if (game.release.generation < 14) return game.settings.get("core", "rollMode");
  const mode = (game as unknown as Foundry14).settings.get("core", "messageMode");
  return mode === "ic" ? "public" : mode;
}

/** Makes a new message public, private or blind, as the user's chat switch says. */
export function applyChatMode(data: ChatMessage.CreateData): void {
  const method = game.release.generation < 14 ? "applyRollMode" : "applyMode";
  Object.assign(data, (ChatMessage as unknown as ChatModes)[method](data, chatMode()));
}

function levelOf(token: TokenDocument): unknown {
  return foundry.utils.getProperty(token._source, "level");
}

/** The field that keeps a moved token on its present level. Foundry 13 has none. */
export function levelField(token: TokenDocument): { level?: string } {
  const level = levelOf(token);
  return typeof level === "string" ? { level } : {};
}

/** Foundry 14 stacks a scene in levels. In 13 a token has none, so all are on the same. */
export function onSameLevel(a: TokenDocument, b: TokenDocument): boolean {
  return levelOf(a) === levelOf(b);
}

/** In grid spaces. A token is as tall as it is wide, unless Foundry 14 gives it a greater depth. */
export function tallness({ _source: token }: TokenDocument): number {
  const depth = Number(foundry.utils.getProperty(token, "depth") ?? 0);
  return Math.max(depth, Math.min(token.width, token.height));
}

interface Level {
  id: string;
  elevation: { base: number };
  background: { src: string | null };
  update(changes: object): Promise<unknown>;
}

export function hasLevels(): boolean {
  return game.release.generation >= 14;
}

/** The fields that put a new token on the floor of the level that is being viewed. Foundry 13 has none. */
export function viewedLevel(): { level?: string; elevation?: number } {
  const level = shownLevel();
  return level ? { level: level.id, elevation: level.elevation.base } : {};
}

/** In Foundry 13 a scene has none. */
function levelsOf(scene: object): Level[] {
  const { levels = [] } = scene as { levels?: Iterable<Level> };
  return [...levels];
}

export function firstLevel(scene: object): Level | undefined {
  return levelsOf(scene)[0];
}

/** The elevation of a token's floor. Foundry 14 counts elevations from zero on every level. */
export function floorOf(token: TokenDocument): number {
  const levels = token.parent ? levelsOf(token.parent) : [];
  return levels.find(({ id }) => id === levelOf(token))?.elevation.base ?? 0;
}

/** Foundry 14 keeps a map on the scene's level, and may drop that of a scene in 13's shape. */
export async function restoreBackground(scene: object, src: string): Promise<void> {
  const level = firstLevel(scene);
  if (level && !level.background.src) await level.update({ background: { src } });
}

/** Foundry 14 can move an application into a browser window of its own, with events of its own. */
export function onDetachedWindow(listener: (view: Window) => void): void {
  Hooks.on("openDetachedWindow", (_, view) => listener(view));
}

function shownLevel(): Level | undefined {
  return ((hasLevels() ? canvas : {}) as { level?: Level | null }).level ?? undefined;
}

/** A token of a scene that isn't being viewed counts as on its level. */
export function isOnViewedLevel(token: TokenDocument): boolean {
  const level = token.parent === canvas.scene ? shownLevel() : undefined;
  return !level || levelOf(token) === level.id;
}

/** In Foundry 14 a wall lists its levels, or none if it is on all. */
export function isWallOnViewedLevel(wall: WallDocument): boolean {
  const level = wall.parent === canvas.scene ? shownLevel() : undefined;
  const levels = foundry.utils.getProperty(wall._source, "levels");
  return !level || !Array.isArray(levels) || !levels.length || levels.includes(level.id);
}

/** Foundry 14 tests the walls of one level. */
export function wallOptions(): { level?: Level } {
  const level = shownLevel();
  return level ? { level } : {};
}
