import { markedCover } from "../engine/acts";
import { centreOf, coverBehindWalls, depthIn, type Point } from "../engine/area";
import { bestCover, type Cover, COVERS, type Ground } from "../engine/situation";
import { isOnViewedLevel } from "../utils/compat";
import { measure, type Spots } from "../utils/distance";
import { footprintOf, wallsOf } from "../utils/map";
import { type CharacterModel, characterOf } from "./character";

/** A11, A12: what the map says about cover, and about who is in an area. Points are in metres. */

export function zoneCovers({ regions }: TokenDocument): (Cover | undefined)[] {
  return [...(regions ?? [])]
    .flatMap(({ behaviors }) => behaviors.contents)
    .filter(({ active, type }) => active && String(type) === "cover")
    .map(({ system }) =>
      COVERS.find((cover) => cover === foundry.utils.getProperty(system, "cover")),
    );
}

/** The best of walls, zones and a mark. Without a point to look from, walls give none. */
export function coverOf({ subject }: CharacterModel, token?: TokenDocument, from?: Point): Cover {
  const scene = token?.parent;
  const walls =
    scene && from && coverBehindWalls(from, footprintOf(scene, token), wallsOf(scene, "sight"));
  return bestCover(walls ?? undefined, ...(token ? zoneCovers(token) : []), markedCover(subject));
}

export function centreIn(scene: Scene, token: TokenDocument, spots?: Spots): Point {
  return centreOf(footprintOf(scene, token, spots));
}

/** @param covers Whether cover counts: in a fight, against a ranged attack. */
export function groundBetween(
  attacker: TokenDocument | undefined,
  token: TokenDocument | undefined,
  target: CharacterModel,
  covers: boolean,
  spots?: Spots,
): Ground {
  const ground = measure(attacker, token, spots);
  if (!covers) return ground;
  const scene = attacker?.parent;
  const from = scene && token?.parent === scene ? centreIn(scene, attacker, spots) : undefined;
  return { ...ground, cover: coverOf(target, token, from) };
}

export interface Victim {
  token: TokenDocument;
  character: CharacterModel;
  ground: Required<Pick<Ground, "fromCentre" | "cover">>;
}

/** One token, if it is alive and the area holds it. */
export function victimAt(token: TokenDocument, centre: Point, radius: number): Victim | undefined {
  const scene = token.parent;
  if (!scene || !isOnViewedLevel(token)) return undefined;
  const fromCentre = depthIn(centre, radius, footprintOf(scene, token), wallsOf(scene, "move"));
  // Only now is an unlinked token's actor built.
  const character = fromCentre === undefined ? undefined : characterOf(token.actor);
  if (fromCentre === undefined || !character || character.isDead || character.isPile)
    return undefined;
  return { token, character, ground: { fromCentre, cover: coverOf(character, token, centre) } };
}

/** Each character in an area once, the nearest first. */
export function victimsAt(scene: Scene, centre: Point, radius: number): Victim[] {
  const seen = new Set<string>();
  return scene.tokens.contents
    .flatMap((token) => victimAt(token, centre, radius) ?? [])
    .sort((a, b) => a.ground.fromCentre - b.ground.fromCentre)
    .filter(({ character: { parent } }) => !seen.has(parent.uuid) && seen.add(parent.uuid));
}
