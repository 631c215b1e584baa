import { characterOf } from "../../data/character";
import type { FightTypes } from "../../engine/fighter";
import { begin } from "../../engine/history";
import { fullyLoaded } from "../../engine/magazines";
import { clamp } from "../../engine/shapes";
import { isOnViewedLevel, viewedLevel } from "../../utils/compat";
import { placeOf } from "../../utils/distance";
import { inMetres, wallsOf } from "../../utils/map";

export type Point = foundry.canvas.Canvas.Point;

/** How many spaces from a point a free one is looked for. */
const SEARCH = 8;

/** For the copy of a template that has come to harm: its own state and history, with the same money. */
function freshStart(template: Actor): { state: FightTypes["state"]; history: string } | undefined {
  const character = characterOf(template);
  if (!character || character.isNewer) return undefined;
  const { rules, subject, health, conditions } = character;
  const isWhole = health.value === health.max && !rules.wounds(subject) && !conditions.length;
  if (isWhole && !template.isToken) return undefined;
  const { purse } = subject.state;
  const state = {
    ...rules.unhurt(subject.stats),
    ...fullyLoaded(subject),
    ...(purse && { purse }),
  };
  const { history, now } = begin(rules, { ...subject, state }, game.time.worldTime);
  return { state: now.state, history: JSON.stringify(history) };
}

/** What a token has of its own, for another like it. Its icons show harm, so they stay behind. */
function likenessOf(model: TokenDocument): { delta: object } {
  const { width, height, texture, disposition, hidden, elevation, delta } = model.toObject();
  const { system, items } = delta ?? {};
  const effects = model.actor?.effects.filter(({ statuses }) => !statuses.size) ?? [];
  const own = { system, items, effects: effects.map((effect) => effect.toObject()) };
  return { ...{ width, height, texture, disposition, hidden, elevation }, delta: own };
}

/**
 * Puts a whole token of the actor in the space at a point of the viewed scene. Foundry numbers it.
 * @param model A token of the actor, whose size, gear and stats it gets.
 */
export async function placeToken(
  actor: Actor,
  scene: Scene,
  point: Point,
  model?: TokenDocument,
): Promise<TokenDocument | undefined> {
  const token = await actor.getTokenDocument(viewedLevel(), { parent: scene });
  const { width, height } = (model ?? token).getSize();
  const { x, y } = model ? point : scene.grid.getCenterPoint({ x: point.x, y: point.y });
  const corner = { x: Math.round(x - width / 2), y: Math.round(y - height / 2) };
  const original = model?.actor ?? actor;
  const system = token.actorLink && !model ? undefined : freshStart(original);
  const data: unknown = foundry.utils.mergeObject(
    { ...token.toObject(), ...corner, ...(model && { ...likenessOf(model), actorLink: false }) },
    system ? { delta: { system } } : {},
  );
  const [placed] = await scene.createEmbeddedDocuments("Token", [data as TokenDocument.CreateData]);
  // Some rule sets keep the ready weapon with the harm, and a wound may have made it drop.
  const copy = system && characterOf(placed?.actor);
  const held = characterOf(original)?.readyWeapon?.parent.id;
  const weapon = copy?.weapons.find(({ parent }) => parent.id === held) ?? copy?.weapons[0];
  if (weapon && !copy?.readyWeapon) await copy?.ready(weapon);
  return placed;
}

/** The middle of the screen, or the nearest point of the map. */
export function middleOfView({ dimensions }: Scene): Point {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = dimensions;
  const { x, y } = canvas.canvasCoordinatesFromClient({ x: innerWidth / 2, y: innerHeight / 2 });
  return {
    x: clamp(x, sceneX + size / 2, sceneX + sceneWidth - size / 2),
    y: clamp(y, sceneY + size / 2, sceneY + sceneHeight - size / 2),
  };
}

/**
 * The middle of the nearest space to a point that has room for a token so many spaces wide, with no
 * wall between. It is on the map, unless the point isn't.
 */
export function freeSpace(scene: Scene, near: Point, width: number): Point | undefined {
  const { grid, dimensions, tokens } = scene;
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = dimensions;
  const spaceAt = (across: number, down: number): Point =>
    grid.getCenterPoint({ x: near.x + across * size, y: near.y + down * size });
  const middle = spaceAt(0, 0);
  const apart = ({ x, y }: Point): number => Math.hypot(x - middle.x, y - middle.y);
  const isOnMap = ({ x, y }: Point): boolean =>
    x > sceneX && y > sceneY && x < sceneX + sceneWidth && y < sceneY + sceneHeight;
  const others = tokens.filter(isOnViewedLevel);
  // A quarter of a space is allowed, as hexagons lie closer than squares.
  const touches = (token: TokenDocument, at: Point): boolean => {
    const { x, y } = token.getCenterPoint(placeOf(token));
    const gap = (own: number): number => ((own + width) / 2 - 0.25) * size;
    return Math.abs(x - at.x) < gap(token.width) && Math.abs(y - at.y) < gap(token.height);
  };
  const walls = wallsOf(scene, "move");
  const steps = Array.from({ length: 2 * SEARCH + 1 }, (_, index) => index - SEARCH);
  return steps
    .flatMap((down) => steps.map((across) => spaceAt(across, down)))
    .sort((a, b) => apart(a) - apart(b))
    .find(
      (at) =>
        (isOnMap(at) || !isOnMap(middle)) &&
        !others.some((token) => touches(token, at)) &&
        !walls(inMetres(scene, middle), inMetres(scene, at)),
    );
}
