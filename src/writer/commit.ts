import type { CharacterModel } from "../data/character";
import { findCharacter } from "../data/lookup";
import { publicWords } from "../data/secrecy";
import { deltaOf } from "../data/tokens";
import { withFightStart } from "../data/veterans";
import type { Die } from "../engine/clocks";
import { compact, withNames } from "../engine/compact";
import { plainCheck, withDice } from "../engine/dice";
import type { Entry, Timeline } from "../engine/history";
import { savedState } from "../engine/maxima";
import { phrase, refuse } from "../engine/phrase";
import { reconcile, record } from "../engine/record";
import { Dice } from "../utils/dice";
import { SYSTEM_ID } from "../utils/id";
import { attempt } from "../utils/notify";
import { postCard } from "./post";
import { checkCurrent } from "./queue";
import { changedFields, otherFields, type StateFields } from "./state-fields";
import { syncStatuses } from "./statuses";
import { repairs, type Stamp, stampOf, versionId, wasSaved } from "./versions";

export interface Write {
  character: CharacterModel;
  timeline: Timeline;
  /** Only the history is saved, so that a hand edit in the state is still there to be found. */
  keepsState?: boolean;
}

export interface Committed<W extends Write> {
  landed: W[];
  failed: W[];
  error?: unknown;
}

interface Save<W extends Write> {
  write: W;
  actor: Actor;
  system: { state: StateFields; history: string };
  /** The fields of the state that the write changes. */
  meant: StateFields;
  basis: string | undefined;
  builtOn: string;
}

function storedState({ _source }: CharacterModel): StateFields {
  return (_source as { state: StateFields }).state;
}

/** All that a write was worked out from and could overwrite. */
function basisOf(character: CharacterModel | undefined): string | undefined {
  return character && character.history + JSON.stringify(storedState(character));
}

/**
 * Only the fields that change are sent, so that a macro's write of another stands. A copy also
 * gets those that it has no value of its own for, or they would go on following its template.
 */
function saveOf<W extends Write>(write: W, isWhole: boolean): Save<W> {
  const { character, timeline, keepsState } = write;
  const named = withNames(withFightStart(character, timeline), character.parent.items);
  const { history, now } = compact(named);
  const [actor, before] = [character.parent, storedState(character)];
  const after = keepsState ? before : savedState(timeline.rules, now);
  const held = actor.token ? (deltaOf(actor.token).system?.state ?? {}) : before;
  const state = changedFields(isWhole ? {} : held, after);
  return {
    write,
    actor,
    system: { state, history: JSON.stringify(history) },
    meant: changedFields(before, after),
    basis: basisOf(character),
    builtOn: versionId(character.history),
  };
}

/**
 * Saves each character's state and history in one update, which is the commit. The world's actors
 * go in one batch. Tokens' actors go side by side, each through its own `update`, as a batch of
 * token deltas can leave them stale until a reload.
 */
export async function commit<W extends Write>(
  writes: W[],
  notes: Omit<Stamp, "builtOn"> = {},
): Promise<Committed<W>> {
  // The mending of a fork is whole, for the sake of any tab that missed the writes before it.
  const all = writes.map((write) => saveOf(write, !!notes.mends?.length));
  await checkCurrent(() =>
    all.every(({ actor, basis }) => basisOf(findCharacter(actor.uuid)) === basis),
  );
  const saves = all.filter(({ actor }) => notes.mends ?? !repairs.has(actor.uuid));
  const options = (sent: typeof saves): { diff: false } => {
    const builtOn = Object.fromEntries(sent.map((save) => [save.actor.id ?? "", save.builtOn]));
    return Object.assign({ diff: false } as const, { [SYSTEM_ID]: { ...notes, builtOn } });
  };
  const batch = saves.filter(({ actor }) => !actor.isToken);
  const updates = batch.map(({ actor, system }) => ({ _id: actor.id, system }));

  const typed = new Map<string, object>();
  const hook = Hooks.on("updateActor", ({ uuid }, changes, given) => {
    const state = foundry.utils.getProperty(changes, "system.state") as object | undefined;
    if (!state || stampOf(given)) return;
    typed.set(uuid, foundry.utils.mergeObject(typed.get(uuid) ?? {}, state));
  });
  const results = await Promise.allSettled([
    batch.length ? Actor.implementation.updateDocuments(updates, options(batch)) : undefined,
    ...saves.flatMap((save) =>
      save.actor.isToken ? save.actor.update({ system: save.system }, options([save])) : [],
    ),
  ]);
  Hooks.off("updateActor", hook);

  // A vetoed update resolves like any other, so the proof is in what was stored.
  const landed = saves.filter(
    ({ actor: { uuid }, system: { history } }) =>
      findCharacter(uuid)?.history === history || wasSaved(uuid, history),
  );
  for (const { actor, meant } of landed) await keepTyped(actor, typed.get(actor.uuid), meant);
  const saved = new Set(landed.map(({ write }) => write));
  const error: unknown = results.find((result) => result.status === "rejected")?.reason;
  return { landed: [...saved], failed: writes.filter((write) => !saved.has(write)), error };
}

/** Writes again what a macro saved while a commit was on its way, if that overwrote it in passing. */
async function keepTyped(
  actor: Actor,
  typed: object | undefined,
  meant: StateFields,
): Promise<void> {
  const character = typed && findCharacter(actor.uuid);
  if (!character) return;
  const state = otherFields(changedFields(storedState(character), typed), meant);
  if (Object.keys(state).length) await attempt(() => actor.update({ system: { state } }));
}

export function writeFailed(
  actor: Actor,
  error: unknown,
  key: "writeFailed" | "notCaughtUp" = "writeFailed",
): never {
  // A write whose answer was lost with the connection may have been saved all the same.
  if (!game.socket.connected) refuse("offline");
  const reason = error instanceof Error ? error.message : phrase("refusal.vetoed");
  return refuse(key, { name: publicWords(actor), reason });
}

export function checkWritable({ parent, isNewer }: CharacterModel): void {
  if (isNewer) refuse("newerFormat", { name: publicWords(parent) });
  if (!parent.isOwner) refuse("needsGM");
}

/** Changes one character's history, after any hand edit found in their state, and commits it. */
export async function updateHistory(
  character: CharacterModel,
  time: number,
  change: (timeline: Timeline, die: Die) => Timeline,
): Promise<Timeline> {
  checkWritable(character);
  const { parent: actor, timeline: saved, stored } = character;
  const dice = new Dice();
  const timeline = await withDice(
    (die) => change(reconcile(saved, stored, time, die), die),
    dice.roll,
  );
  if (timeline !== saved) {
    const { landed, error } = await commit([{ character, timeline }]);
    if (!landed.length) writeFailed(actor, error);
  }
  await syncStatuses(actor);
  if (dice.rolls.length) await showLateDice(actor, dice);
  return timeline;
}

export function addEntry(character: CharacterModel, entry: Entry): Promise<Timeline> {
  const { subject } = character;
  return updateHistory(character, entry.time, (past, die) => record(past, entry, subject, die));
}

/** A4: dice that a replay needed are rolled in the open, like any others. */
export async function showLateDice(actor: Actor, dice: Dice): Promise<void> {
  const checks = dice.rolls.map(({ total = 0 }) =>
    plainCheck(phrase("card.tickDice"), { total, faces: [] }),
  );
  const card = { action: "lateDice", source: actor.uuid, checks };
  // The commit has landed, so a failure here isn't the request's.
  await attempt(() => postCard(card, dice, { audience: actor.hasPlayerOwner ? "all" : "gm" }));
}
