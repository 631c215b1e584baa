import * as v from "valibot";
import { iconPath, SYSTEM_ID } from "../../../src/utils/id";
import { type Entry, entry, sortAt } from "./entry";
import { item, itemSources, notesHtml } from "./items";
import { documentShape, type Place, readSources, referredTo } from "./sources";

const shape = v.strictObject({
  ...documentShape,
  /** Slugs in the pack `TYPE-items`. */
  gear: v.array(v.string()),
  /** Ranks, by slug in the same pack. */
  skills: v.record(v.string(), v.number()),
  /** A foe's. `npm run threats` writes it. */
  threat: v.optional(v.number()),
});

export type ActorSource = v.InferOutput<typeof shape> & Place;

/** Values of Foundry's CONST, which the build can't read. */
export const SHOWN = { onHover: 30, toOwner: 40, always: 50 };
const DISPOSITION = { hostile: -1, friendly: 1 };

export function actorSources(pack: string): Promise<ActorSource[]> {
  return readSources(pack, shape);
}

function portrait({ slug }: ActorSource): string {
  return iconPath(`content/portraits/${slug}`);
}

/** What an actor's tokens are like. A test holds it against `tokenDefaults`. */
export function tokenLook(source: ActorSource): object {
  const npc = source.system.npc === true;
  return {
    name: source.name,
    texture: { src: portrait(source) },
    lockRotation: true,
    sight: { enabled: !npc },
    actorLink: !npc,
    disposition: npc ? DISPOSITION.hostile : DISPOSITION.friendly,
    displayName: SHOWN.onHover,
    displayBars: npc ? SHOWN.toOwner : SHOWN.always,
    bar1: { attribute: "health" },
  };
}

async function ownedItems(source: ActorSource): Promise<Entry[]> {
  const stock = await itemSources(`${source.type}-items`);
  return [...source.gear, ...Object.keys(source.skills)].map((slug, index) => {
    const found = referredTo(stock, slug, source);
    const rank = source.skills[slug];
    const system = { ...found.system, ...(rank !== undefined && { rank }) };
    return { ...item([source.pack, source.slug, slug], { ...found, system }), sort: sortAt(index) };
  });
}

export async function actor(source: ActorSource): Promise<Entry> {
  const { pack, slug, name, type, notes, system, threat } = source;
  return {
    ...entry([pack, slug], name),
    type,
    img: portrait(source),
    system: { ...system, notes: notesHtml(notes) },
    prototypeToken: { ...tokenLook(source), appendNumber: system.npc === true },
    ...(threat !== undefined && { flags: { [SYSTEM_ID]: { threat } } }),
    items: await ownedItems(source),
  };
}

export async function actorsOf(pack: string): Promise<Entry[]> {
  return Promise.all((await actorSources(pack)).map(actor));
}
