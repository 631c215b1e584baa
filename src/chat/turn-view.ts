import { say } from "../core/phrase";
import { owns } from "../play/rights";
import { text } from "../text";

export interface TurnView {
  /** The one thing that this user can do next. */
  button?: "apply" | "answer" | "undo" | "redo";
  /** Who must act, in words. */
  waiting?: string;
  yourTurn?: boolean;
}

/** Who a row is waiting for. The GM can always step in, but a defender at the table goes first. */
export function turnView(target: Actor, button: "apply" | "answer", allowed: boolean): TurnView {
  const { activeGM } = game.users;
  const players = game.users.filter((user) => !user.isGM && user.active && owns(user, target));
  const theirs = game.user.isGM
    ? button === "answer" && players.length > 0
    : !target.isOwner && !activeGM;
  const yourTurn = allowed && !theirs;
  const name = players.map((player) => player.name).join(", ");
  const others = name
    ? say("card.waitsFor", { name })
    : `card.waitsFor${activeGM ? "" : "Absent"}GM`;
  const waiting = text(yourTurn ? "card.waitsForYou" : others);
  return { button: allowed ? button : undefined, waiting, yourTurn };
}
