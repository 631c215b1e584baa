import type { CharacterModel } from "../../data/character";
import type { SheetView } from "../../data/sheet-view";
import { keyOf, phrase } from "../../engine/phrase";
import { tallyText, signed, text } from "../../utils/text";
import { childrenOf, type Input, inputFor, leavesOf } from "./inputs";

/** A stat's input, and what effects and harm have made of it. */
interface Stat {
  input: Input;
  now: unknown;
  harmed: boolean;
  /** Empty if nothing has changed it. */
  reason: string;
  attribute?: string;
  rolls: boolean;
}

export interface HeaderContext {
  /** The rule set, or the token's name, since copies of one NPC differ in nothing else. */
  tag: string;
  npcInput: Input;
  attributes: Stat[];
  otherStats: Stat[];
  initiative: { roll: string; reason?: string };
}

/** Fields that are the system's own, or have a place of their own on the sheet. */
const NOT_STATS = ["attributes", "format", "history", "notes", "npc", "state", "weapon"];

function statOf(character: CharacterModel, path: string, view: SheetView): Stat {
  const input = inputFor(character, path, view);
  const prepared: unknown = foundry.utils.getProperty(character, path);
  const lowered = view.lowered?.(character)[path];
  const reasons = [prepared !== input.value && phrase("sheet.effect"), lowered?.reason];
  const [group, key] = path.split(".");
  return {
    input,
    now: lowered?.value ?? prepared,
    harmed: !!lowered,
    reason: tallyText(reasons.flatMap((one) => (one ? text(one) : []))),
    attribute: group === "attributes" ? key : undefined,
    rolls: !view.unrolled?.includes(key ?? ""),
  };
}

export function headerContext(character: CharacterModel): HeaderContext {
  const { parent: actor, rules, ruleSet, initiative } = character;
  const view = ruleSet.sheet ?? {};
  const elsewhere = [...NOT_STATS, ...(view.inHarm ?? [])];
  const keys = Object.keys(childrenOf(character.schema));
  const statsAt = (key: string): Stat[] =>
    leavesOf(character, key).map((path) => statOf(character, path, view));
  const slowed = view.lowered?.(character).initiative;
  const roll = `${initiative.dice} ${signed(initiative.bonus)}`;
  const copy = actor.token?.name;
  return {
    tag: copy && copy !== actor.name ? copy : text(keyOf(rules.id, "name")),
    npcInput: inputFor(character, "npc"),
    attributes: statsAt("attributes"),
    otherStats: keys.filter((key) => !elsewhere.includes(key)).flatMap(statsAt),
    initiative: {
      roll: roll.replace(/\s*[-−]\s*/g, " − ").replace("+", "+ "),
      reason: slowed && text(slowed.reason),
    },
  };
}
