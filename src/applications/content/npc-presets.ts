import { flagOf, packed } from "../../data/catalogue";
import type { RuleSet } from "../../data/rule-set";
import { phrase } from "../../engine/phrase";
import { iconPath, SYSTEM_ID } from "../../utils/id";
import { byName, text } from "../../utils/text";
import { keyNumbersOf } from "./key-numbers";

/** An actor's data. A foe's has all its other fields too. */
interface PresetSource {
  type: string;
  system: unknown;
}

/** What an NPC is made from: a foe of the packs, or a role and nothing else. */
export interface Preset {
  id: string;
  name: string;
  img: string;
  numbers?: string[];
  threat?: string;
  source(): PresetSource;
}

function threatOf(foe: Actor): string | undefined {
  const threat = flagOf(foe, "threat");
  return typeof threat === "number" ? text(phrase("simulation.threat", { threat })) : undefined;
}

export async function foesOf({ rules }: RuleSet): Promise<Preset[]> {
  const foes = await packed(`${rules.id}-foes`, Actor);
  return foes.toSorted(byName).map((foe) => ({
    id: foe.id ?? "",
    name: foe.name,
    img: foe.img ?? iconPath("character"),
    numbers: keyNumbersOf(foe),
    threat: threatOf(foe),
    source: () => game.actors.fromCompendium(foe),
  }));
}

/** An NPC with default stats for each `role` that the rule set's characters can have, or just one. */
export function rolesOf({ rules, character }: RuleSet): Preset[] {
  const field = character.schema.getField("role");
  const choices = field && foundry.utils.getProperty(field, "choices");
  const blank = (id: string, name: string, system: { role?: string }): Preset => ({
    id,
    name,
    img: iconPath("character"),
    source: () => ({ type: rules.id, system: { ...system, npc: true } }),
  });
  if (!choices) return [blank(rules.id, text("npc.blank"), {})];
  return Object.entries(choices as Record<string, string>).map(([role, label]) =>
    blank(`${rules.id}.${role}`, game.i18n.localize(label), { role }),
  );
}

/**
 * The world's actor of this preset and name, made the first time, so that copies share it. If the
 * name is another actor's, the new one gets a number in the sidebar, and its tokens don't.
 */
export async function npcFor(preset: Preset, typed: string): Promise<Actor | undefined> {
  const wanted = typed.trim() || preset.name;
  let name = wanted;
  for (let number = 2; game.actors.getName(name); number++) {
    // A sample fight's foes keep the ids that they have in the packs.
    const known = game.actors.find(
      (one) => one.name === name && (flagOf(one, "preset") ?? one.id) === preset.id,
    );
    if (known) return known;
    name = `${wanted} ${number}`;
  }
  const flags = { [SYSTEM_ID]: { preset: preset.id } };
  const own = { name, prototypeToken: { name: wanted }, flags };
  const data: unknown = foundry.utils.mergeObject(preset.source(), own);
  return Actor.implementation.create(data as Actor.CreateData);
}
