import { length, type Timeline } from "../engine/history";
import { type FightStart, NO_SCORE, scoreOf, tagOf } from "../engine/score";
import { SYSTEM_ID } from "../utils/id";
import { type CharacterModel, characterOf } from "./character";
import { activeFirst, standsFor } from "./fight";
import { everyone, tokenOf } from "./lookup";
import { isHero } from "./party";
import type { Veteran } from "./report";
import { whoIs } from "./secrecy";
import { hasFled } from "./standing";

/** Who has taken part in a combat, and what their histories say of it. */

/** The started combats that an actor is in, an active one first. */
export function combatsOf(actor: Actor): Combat[] {
  return activeFirst().filter(
    ({ started, combatants }) => started && combatants.some((one) => standsFor(one, actor)),
  );
}

export function fightStartOf({ parent, savedTimeline }: CharacterModel): FightStart | undefined {
  const start = savedTimeline?.history.fight;
  return start?.of === tagOf(parent.uuid) ? start : undefined;
}

/** A history that is about to be saved, with where in it the character's combat began. */
export function withFightStart(character: CharacterModel, timeline: Timeline): Timeline {
  const ids = combatsOf(character.parent).map(({ id }) => id ?? "");
  const [id] = ids;
  const old = fightStartOf(character);
  // Whoever is taken off the tracker is still in its report.
  if (old && (id ? ids.includes(old.id) : game.combats.has(old.id))) return timeline;
  const { fight, ...history } = timeline.history;
  if (!id) return fight ? { ...timeline, history } : timeline;
  const start = { id, of: tagOf(character.parent.uuid), since: length(character.timeline.history) };
  return { ...timeline, history: { ...history, fight: start } };
}

function sideOf(character: CharacterModel, combat: Combat): Veteran["side"] {
  const { parent } = character;
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const { disposition } = tokenOf(parent, combat.scene ?? canvas.scene) ?? parent.prototypeToken;
  // A rival may have a hero's sheet.
  if (disposition === HOSTILE && !parent.hasPlayerOwner) return "hostile";
  if (isHero(character)) return "hero";
  return disposition === FRIENDLY ? "friendly" : "";
}

function fateOf(character: CharacterModel, combat: Combat): Veteran["fate"] {
  if (character.isOut) return character.isDead ? "dead" : "down";
  return hasFled(character, combat) ? "fled" : "";
}

export function veteranOf(character: CharacterModel, combat: Combat): Veteran {
  const { parent, timeline } = character;
  return {
    uuid: parent.uuid,
    who: whoIs(parent),
    side: sideOf(character, combat),
    fate: fateOf(character, combat),
    score: fightStartOf(character)?.id === combat.id ? scoreOf(timeline) : NO_SCORE,
  };
}

/** The combatants, those who were taken off the tracker, and those who have been deleted. */
export function veteransOf(combat: Combat): Veteran[] {
  const id = combat.id ?? "";
  const listed = combat.combatants.contents.flatMap(({ actor }) => characterOf(actor) ?? []);
  // Looking at the text first spares a replay of every history in the world.
  const unlisted = everyone().filter(
    (one) => one.history.includes(id) && fightStartOf(one)?.id === id,
  );
  const present = [...listed, ...unlisted]
    .filter(({ isNewer }) => !isNewer)
    .map((one) => veteranOf(one, combat));
  const gone = Object.values(combat.flags[SYSTEM_ID]?.gone ?? {}).map(
    (kept) => JSON.parse(kept) as Veteran,
  );
  return [...new Map([...gone, ...present].map((one) => [one.uuid, one])).values()];
}
