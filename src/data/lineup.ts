import { refuse } from "../engine/phrase";
import {
  type BattleMap,
  checkHeadcount,
  type Contender,
  type Lineup,
  LINEUP_FORMAT,
  type Wall,
} from "../engine/simulation/lineup";
import { bestCover } from "../engine/situation";
import { isWallOnViewedLevel } from "../utils/compat";
import { scaleOf, toMetres } from "../utils/distance";
import { footprintOf, inMetres } from "../utils/map";
import { setting } from "../utils/settings";
import { type CharacterModel, characterOf } from "./character";
import { combatantOf, sideOfToken } from "./fight";
import { zoneCovers } from "./ground";
import { distinct } from "./lookup";
import { rosterOf } from "./roster";
import { houseRules, roundSeconds } from "./settings";
import { hasFled } from "./standing";
import { checkFormat } from "./stored";

/** Tokens and their scene as plain JSON, for a simulation. Reading them writes nothing. */

/** What a wall's `sight` stores. Foundry 14 has renamed the constants. */
const [LIMITED, PROXIMITY, DISTANCE] = [10, 30, 40];

function sightOf(wall: WallDocument, scene: Scene): Omit<Wall, "from" | "to" | "solid"> {
  const kind = Number(wall.sight);
  if (!kind || kind === LIMITED) return { sight: kind ? "limited" : "open" };
  const threshold = kind >= PROXIMITY && wall.threshold.sight;
  if (!threshold) return { sight: "blocked" };
  const metres = toMetres(threshold, scaleOf(scene).metres);
  return { sight: "blocked", [kind === DISTANCE ? "clearBeyond" : "clearWithin"]: metres };
}

function gridOf({ grid }: Scene): BattleMap["grid"] {
  if (grid.isGridless) return "gridless";
  if (grid.isHexagonal) return "columns" in grid && grid.columns ? "hexColumns" : "hexRows";
  const { EXACT, APPROXIMATE, RECTILINEAR, ALTERNATING_1, ALTERNATING_2, ILLEGAL } =
    CONST.GRID_DIAGONALS;
  const rules: Record<number, BattleMap["grid"]> = {
    [EXACT]: "exact",
    [APPROXIMATE]: "approximate",
    [RECTILINEAR]: "rectilinear",
    [ILLEGAL]: "rectilinear",
    [ALTERNATING_1]: "alternating1",
    [ALTERNATING_2]: "alternating2",
  };
  return ("diagonals" in grid ? rules[Number(grid.diagonals)] : undefined) ?? "equidistant";
}

function wallsIn(scene: Scene): Wall[] {
  return scene.walls.contents.flatMap((wall) => {
    const isOpen = !!wall.door && wall.ds === CONST.WALL_DOOR_STATES.OPEN;
    if (isOpen || !isWallOnViewedLevel(wall) || (!wall.sight && !wall.move)) return [];
    const [x, y, toX, toY] = wall.c;
    return {
      from: inMetres(scene, { x, y }),
      to: inMetres(scene, { x: toX, y: toY }),
      ...sightOf(wall, scene),
      solid: !!wall.move,
    };
  });
}

function mapOf(scene: Scene): BattleMap {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  return {
    grid: gridOf(scene),
    space: toMetres(scene.grid.distance, scaleOf(scene).metres),
    bounds: {
      from: inMetres(scene, { x: sceneX, y: sceneY }),
      to: inMetres(scene, { x: sceneX + sceneWidth, y: sceneY + sceneHeight }),
    },
    walls: wallsIn(scene),
  };
}

/** The fields that the rules read, without words and history. */
function fieldsOf(system: object, names: string[] = Object.keys(system)): object {
  const unread = ["notes", "history", "format"];
  return Object.fromEntries(
    names.flatMap((name) => (unread.includes(name) ? [] : [[name, Reflect.get(system, name)]])),
  );
}

function contenderOf(token: TokenDocument, scene: Scene, character: CharacterModel): Contender {
  const { source, parent, rules, ruleSet, schema, savedTimeline } = character;
  checkFormat(parent);
  const { x, y, width, height } = footprintOf(scene, token);
  const combatant = combatantOf(token);
  const { mob } =
    (combatant && rosterOf(combatant.parent).find(({ id }) => id === combatant.id)) ?? {};
  const cover = bestCover(...zoneCovers(token));
  const clocks = (savedTimeline?.now.clocks ?? []).map(({ id, due, every }) => {
    return [id, Math.clamp(Math.ceil(due - game.time.worldTime), 0, every)] as const;
  });
  return {
    name: token.name,
    ruleSet: rules.id,
    side: sideOfToken(token) ?? "hostile",
    ...{ x, y, width, height, mob },
    ...(parent.statuses.has(CONFIG.specialStatusEffects.BLIND) && { blind: true }),
    ...(cover !== "none" && { cover }),
    ...(clocks.length > 0 && { clocks: Object.fromEntries(clocks) }),
    system: fieldsOf(source.system, Object.keys(schema.fields)),
    items: source.items
      .filter(({ type }) => type in ruleSet.items)
      .map((item) => ({ ...item, system: fieldsOf(item.system) })),
  };
}

/** A living character on a side would, unless they have fled or a macro has marked them defeated. */
export function wouldFight(token: TokenDocument): boolean {
  const character = characterOf(token.actor);
  if (!sideOfToken(token) || !character || character.isDead || character.isPile) return false;
  const combatant = combatantOf(token);
  if (combatant?.defeated && !character.isOut) return false;
  return !hasFled(character, combatant?.parent ?? null);
}

/** Each character once. */
export function fightersAmong(tokens: TokenDocument[]): TokenDocument[] {
  return distinct(tokens.filter(wouldFight));
}

/** @param fighters From `fightersAmong`. */
export function lineupOf(fighters: TokenDocument[]): Lineup {
  if (!game.user.isGM) refuse("simulationNeedsGM");
  checkHeadcount(fighters.length);
  const scene = fighters[0]?.parent ?? refuse("noFighters");
  const stray = fighters.find(({ parent }) => parent !== scene);
  if (stray) refuse("twoScenes", { name: stray.name });
  const ruleSet = characterOf(fighters[0]?.actor)?.ruleSet;
  const lineup: Lineup = {
    format: LINEUP_FORMAT,
    roundSeconds: roundSeconds(ruleSet),
    shots: setting("shots"),
    settings: ruleSet && houseRules(ruleSet),
    policy: { friendly: "nearest", hostile: setting("foePolicy") },
    map: mapOf(scene),
    fighters: fighters.flatMap((token) => {
      const character = characterOf(token.actor);
      return character ? contenderOf(token, scene, character) : [];
    }),
  };
  // A copy that shares nothing with the world's documents, and holds nothing that a file couldn't.
  return JSON.parse(JSON.stringify(lineup)) as Lineup;
}
