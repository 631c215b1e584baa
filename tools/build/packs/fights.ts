import * as v from "valibot";
import { iconPath, SYSTEM_ID } from "../../../src/utils/id";
import { manifest } from "../manifest";
import { actor, type ActorSource, actorSources, SHOWN, tokenLook } from "./actors";
import { capitalised, type Entry, entry, sortAt, stableId } from "./entry";
import { notesHtml } from "./items";
import { type Place, readSources, referredTo } from "./sources";
import { pair, regionsOf, SQUARE, terrainShape, wallsOf } from "./terrain";

const shape = v.strictObject({
  name: v.string(),
  ruleSet: v.string(),
  notes: v.string(),
  /** Columns and rows of the map, which is `icons/content/maps/SLUG.svg`. */
  size: pair,
  /** A hero's or foe's slug, with the column and row where it stands. */
  tokens: v.array(v.strictObject({ actor: v.string(), at: pair })),
  ...terrainShape,
});

export type FightSource = v.InferOutput<typeof shape> & Place;

function tokens(fight: FightSource, cast: ActorSource[]): object[] {
  return fight.tokens.map((token, index) => {
    const source = referredTo(cast, token.actor, fight);
    const copies = fight.tokens.filter((other) => other.actor === token.actor);
    const _id = stableId(fight.pack, fight.slug, "token", String(index));
    return {
      ...tokenLook(source),
      ...(copies.length > 1 && { name: `${source.name} (${copies.indexOf(token) + 1})` }),
      _id,
      actorId: stableId(source.pack, source.slug),
      delta: { _id, system: {}, items: [], effects: [], flags: {} },
      displayName: SHOWN.always,
      x: token.at[0] * SQUARE,
      y: token.at[1] * SQUARE,
    };
  });
}

/** In the shape of Foundry 13, which 14 migrates. */
function scene(fight: FightSource, cast: ActorSource[], map: string): Entry {
  const { type, distance, units } = manifest.grid;
  return {
    ...entry([fight.pack, fight.slug, "scene"], fight.name),
    background: { src: map },
    backgroundColor: "#16151a",
    thumb: map,
    width: fight.size[0] * SQUARE,
    height: fight.size[1] * SQUARE,
    padding: 0,
    grid: { type, distance, units, size: SQUARE, alpha: 0.15 },
    tokenVision: false,
    navigation: true,
    navName: `${capitalised(fight.ruleSet)}: ${fight.name}`,
    ownership: { default: 2 },
    tokens: tokens(fight, cast),
    walls: wallsOf(fight),
    regions: regionsOf(fight),
  };
}

async function adventure(fight: FightSource, sort: number): Promise<Entry> {
  const { pack, slug, name, ruleSet } = fight;
  const everyone = await Promise.all(
    ["heroes", "foes"].map((side) => actorSources(`${ruleSet}-${side}`)),
  );
  const slugs = new Set(fight.tokens.map((token) => token.actor));
  const cast = [...slugs].map((one) => referredTo(everyone.flat(), one, fight));
  const folder = { ...entry([pack, slug, "folder"], name), type: "Actor", sorting: "m", sort };
  const actors = await Promise.all(cast.map(actor));
  const map = iconPath(`content/maps/${slug}`);
  return {
    ...entry([pack, slug], name),
    img: map,
    description: notesHtml(fight.notes),
    sort,
    flags: { [SYSTEM_ID]: { ruleSet } },
    folders: [folder],
    actors: actors.map((one, index) => ({ ...one, folder: folder._id, sort: sortAt(index) })),
    scenes: [{ ...scene(fight, cast, map), sort, navOrder: sort }],
  };
}

export function fightSources(pack: string): Promise<FightSource[]> {
  return readSources(pack, shape);
}

/** One Adventure for each fight, in the order in which the manifest lists the rule sets. */
export async function fightsOf(pack: string): Promise<Entry[]> {
  const order = Object.keys(manifest.documentTypes.Actor);
  const fights = await fightSources(pack);
  return Promise.all(fights.map((fight) => adventure(fight, sortAt(order.indexOf(fight.ruleSet)))));
}
