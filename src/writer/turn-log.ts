import type { TurnLog } from "../data/standing";
import {
  isSameTurn,
  logOf,
  slotFor,
  standingNow,
  startNow,
  type Stood,
  type TurnPlace,
  turnPlace,
  type TurnStart,
  turnStarts,
} from "../data/turn-log";
import { SYSTEM_ID } from "../utils/id";
import { onSettingChange } from "../utils/settings";
import { checkCurrent, whileItLasts } from "./queue";

/** Notes how things stand as each turn begins, in one write to the combat. */

/** Foundry merges the changes into the log that is stored. */
export async function saveLog(combat: Combat, log: Partial<TurnLog>): Promise<void> {
  const { last } = logOf(combat);
  await checkCurrent(() => logOf(combat).last === last);
  await combat.update({ flags: { [SYSTEM_ID]: { log } } }, { turnEvents: false });
}

/** A turn that the tracker is stepped back to holds all that has happened since it began. */
async function note(combat: Combat, now: Omit<TurnStart, "serial">): Promise<void> {
  const [starts, { last }] = [turnStarts(combat), logOf(combat)];
  const known = starts.find((start) => isSameTurn(start, now));
  if (known?.serial === last) return;
  if (known) return saveLog(combat, { last: known.serial, undoing: 0 });
  const previous = starts.at(-1);
  // A step may follow a round's first before the clock has moved.
  const time = Math.max(now.time, previous?.round === now.round ? previous.time : -Infinity);
  const start = { ...now, time, serial: last + 1 };
  await saveLog(combat, { last: start.serial, undoing: 0, slots: slotFor(start) });
}

/** Each combat's turn, as this tab last saw it. */
const places = new WeakMap<Combat, TurnPlace | undefined>();

/** Those who have joined in it. The first job writes a whole crowd of them. */
const newcomers = new WeakMap<Combat, Stood[]>();

/** Things are read at once, since the write may have to wait for others that change them. */
export function keepLog(combat: Combat, time = game.time.worldTime): void {
  const place = game.user.isGM ? turnPlace(combat) : undefined;
  places.set(combat, place);
  newcomers.delete(combat);
  if (!place) return;
  const now = startNow(combat, place, time);
  whileItLasts(combat, () => note(combat, now));
}

function onChange(combat: Combat, options: object = {}): void {
  if (!game.user.isGM || isSameTurn(places.get(combat), turnPlace(combat))) return;
  const time: unknown = foundry.utils.getProperty(options, `${SYSTEM_ID}.time`);
  keepLog(combat, typeof time === "number" ? time : undefined);
}

async function noteNewcomers(combat: Combat): Promise<void> {
  const start = turnStarts(combat).at(-1);
  const added = (newcomers.get(combat) ?? []).filter(({ actor, token }) =>
    start?.members.every((one) => one.actor !== actor || one.token?.uuid !== token?.uuid),
  );
  if (start && added.length) {
    await saveLog(combat, { slots: slotFor({ ...start, members: [...start.members, ...added] }) });
  }
}

function onJoin(combatant: Combatant): void {
  const { parent: combat } = combatant;
  if (!game.user.isGM || !places.get(combat)) return;
  newcomers.set(combat, [...(newcomers.get(combat) ?? []), ...standingNow(combatant)]);
  whileItLasts(combat, () => noteNewcomers(combat));
}

export function watchTurns(): void {
  Hooks.on("updateCombat", (combat, _, options) => onChange(combat, options));
  Hooks.on("createCombatant", onJoin);
  for (const verb of ["create", "delete"] as const) {
    // Foundry sorts the turns again after the hooks.
    Hooks.on(`${verb}Combatant`, ({ parent }: Combatant) => queueMicrotask(() => onChange(parent)));
  }
  // The fight rules may be turned on in the middle of a turn.
  onSettingChange((name) => {
    if (name === "fightRules") for (const combat of game.combats) onChange(combat);
  });
}
