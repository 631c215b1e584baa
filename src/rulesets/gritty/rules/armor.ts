import type { Patch } from "../../../engine/patch";
import { copy } from "./body";
import type { Armor, Character, State } from "./types";

export function resistanceOf(piece: Armor, state: State): number {
  const resistance = state.armor.find(({ id }) => id === piece.id)?.resistance ?? piece.resistance;
  return Math.min(resistance, piece.maxResistance);
}

/** G14 */
export function currentPv(piece: Armor, state: State): number {
  const resistance = resistanceOf(piece, state);
  if (resistance === 0) return 0;
  return resistance < piece.maxResistance / 2 ? Math.floor(piece.pv / 2) : piece.pv;
}

/**
 * G13: the worn piece with the best current PV. Ruined armor counts as none (G19). Ties go by id,
 * because a history doesn't record the order of a character's items.
 */
export function bestArmor({ state, stats }: Character): Armor | undefined {
  let best: Armor | undefined;
  for (const piece of stats.armor) {
    if (!piece.worn || resistanceOf(piece, state) === 0) continue;
    const lead = best ? currentPv(piece, state) - currentPv(best, state) : 0;
    if (!best || lead > 0 || (lead === 0 && piece.id < best.id)) best = piece;
  }
  return best;
}

export function withResistance(state: State, piece: Armor, resistance: number): State {
  const next = copy(state);
  next.armor = state.armor.filter(({ id }) => id !== piece.id);
  next.armor.push({ id: piece.id, resistance: Math.max(0, resistance) });
  return next;
}

type Marked = Pick<Armor, "id" | "botched">;

/** G28: whether a repair has failed, in this owner's hands or an earlier one's. */
export function isBotched(piece: Marked, state: Pick<State, "botched" | "mended">): boolean {
  const isIt = ({ id }: { id: string }): boolean => id === piece.id;
  return state.botched.some(isIt) || (!!piece.botched && !state.mended?.some(isIt));
}

/** What sets or lifts the mark of a failed repair. */
export function botchPatch({ id, botched: cameSo }: Marked, botched: boolean): Patch {
  if (botched) return { botched: { [id]: {} } };
  return { botched: { [id]: null }, ...(cameSo && { mended: { [id]: {} } }) };
}
