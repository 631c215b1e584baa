import type { Point } from "../src/engine/area";
import { type Contender, type Lineup, LINEUP_FORMAT } from "../src/engine/simulation/lineup";
import { COVERS } from "../src/engine/situation";
import type { CharacterSource } from "../src/engine/source";
import { actor, type ActorSource, actorSources } from "./build/packs/actors";
import type { FightSource } from "./build/packs/fights";
import { referredTo } from "./build/packs/sources";
import { cornersOf } from "./build/packs/terrain";

/** Lineups from the packs' source, on squares of one metre, as the system's scenes have. */

const SQUARES = { grid: "equidistant", space: 1 } as const;

/** How far apart two sides stand on open ground, in metres. */
const OPEN_GROUND = 8;

export async function castOf(ruleSet: string): Promise<Record<"heroes" | "foes", ActorSource[]>> {
  return {
    heroes: await actorSources(`${ruleSet}-heroes`),
    foes: await actorSources(`${ruleSet}-foes`),
  };
}

async function contender(source: ActorSource, at: Point): Promise<Contender> {
  const { name, system, items } = (await actor(source)) as unknown as CharacterSource;
  const side = source.system.npc ? "hostile" : "friendly";
  return { name, ruleSet: source.type, side, ...at, system, items };
}

/** Two sides in the open, each in ranks of up to twenty with a space between neighbours. */
export async function inTheOpen(heroes: ActorSource[], foes: ActorSource[]): Promise<Lineup> {
  const made = new Map<ActorSource, Contender>();
  for (const one of new Set([...heroes, ...foes]))
    made.set(one, await contender(one, { x: 0, y: 0 }));
  const ranks = (side: ActorSource[], front: number, back: number): Contender[] =>
    side.flatMap((source, index) => {
      const [one, width] = [made.get(source), Math.min(20, side.length)];
      const at = { x: front + back * Math.floor(index / width), y: 2 * (index % width) - width };
      return one ? { ...one, ...at } : [];
    });
  const fighters = [...ranks(heroes, 0, -2), ...ranks(foes, OPEN_GROUND, 2)];
  return { format: LINEUP_FORMAT, map: SQUARES, fighters };
}

/** A sample fight as it begins. */
export async function sampleLineup(fight: FightSource): Promise<Lineup> {
  const { heroes, foes } = await castOf(fight.ruleSet);
  const point = ([x = 0, y = 0]: number[] = []): Point => ({ x, y });
  const fighters = fight.tokens.map(async ({ actor: slug, at }) => {
    const { x, y } = point(at);
    const zone = fight.zones.find(
      ({ box: [left, top, width, height] }) =>
        x >= left && x < left + width && y >= top && y < top + height,
    );
    const cover = COVERS.find((one) => zone && "cover" in zone && zone.cover === one);
    const placed = await contender(referredTo([...heroes, ...foes], slug, fight), { x, y });
    return { ...placed, ...(cover && { cover }) };
  });
  const walls = fight.walls.flatMap((wall) => {
    const corners = cornersOf(wall);
    const sight = wall.low ? ("open" as const) : ("blocked" as const);
    return corners.slice(1).map((to, side) => {
      return { from: point(corners[side]), to: point(to), sight, solid: true };
    });
  });
  const bounds = { from: point(), to: point(fight.size) };
  const map = { ...SQUARES, bounds, walls };
  return { format: LINEUP_FORMAT, map, fighters: await Promise.all(fighters) };
}
