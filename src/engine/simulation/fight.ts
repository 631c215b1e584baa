import { deedEvent, moveEvent } from "../acts";
import { weaponOf } from "../attack";
import { automaticTeams, automaticTurn, targetAmong } from "../automatic";
import type { FightTypes } from "../fighter";
import { makeAttack, type Strike } from "./attacks";
import type { Member } from "./member";
import { Moves, type Stride } from "./moves";
import type { Stage } from "./stage";
import type { Winner } from "./story";

/** A16: one simulated fight, from initiative to its end. */

/** It is a draw after this many. */
export const MOST_ROUNDS = 50;

/** C19: the options of an attack with so many helpers. Plans are kept by their options. */
const HELPED = Array.from({ length: 100 }, (_, helpers) => ({ helpers }));

function move<R extends FightTypes>(
  stage: Stage<R>,
  who: Member<R>,
  { to, metres }: Stride,
  target: Member<R>,
): void {
  if (!to || to === who.spot) return;
  who.spot = to;
  who.cover = "none";
  const event = moveEvent(stage.rules, who, metres);
  if (event) who.pay(event.cost);
  const { x, y } = to.footprint;
  stage.happenings?.push({
    kind: "move",
    who: who.index,
    to: { x, y },
    metres,
    target: target.index,
  });
}

/** Plays a member's turn up to its attack, and gives that if there is one. */
function approach<R extends FightTypes>(stage: Stage<R>, who: Member<R>): Strike<R> | undefined {
  const { rules, arena, members, standing, policies, dice } = stage;
  const isFriendly = who.side === "friendly";
  const target = targetAmong(
    isFriendly ? policies.friendly : policies.hostile,
    isFriendly ? standing.hostile : standing.friendly,
    ({ health }) => health,
    ({ spot }) => arena.apart(who.spot.x, who.spot.y, who.spot.size, spot),
    dice.fraction,
  );
  if (!target) return undefined;
  stage.order.seat(who);
  const turn = automaticTurn(rules, who, new Moves(arena, members, who, target), who);
  if (turn.kind === "nothing") return undefined;
  if (turn.kind === "deed") {
    const { deed } = turn;
    if (deed.then) stage.harm(who, deedEvent(deed));
    else stage.charge(who, deed.cost);
    if (deed.ready) who.takeInHand(deed.ready.to);
    stage.happenings?.push({ kind: "deed", who: who.index, deed });
  }
  if (turn.move) move(stage, who, turn.move, target);
  if (turn.kind === "deed") return undefined;
  return { by: who, target, weapon: turn.weapon, options: turn.options, plan: turn.plan };
}

/** C19: a mob moves, and then attacks in teams. */
function attackInTeams<R extends FightTypes>(stage: Stage<R>, mob: Member<R>[]): void {
  const strikes = mob.flatMap((who) => (who.isIn && approach(stage, who)) || []);
  for (const [first, ...helpers] of automaticTeams(stage.rules, strikes)) {
    const { by, target, weapon } = first;
    if (target.isDead) continue;
    const helped = HELPED[helpers.length];
    const options = first.options ? { ...first.options, ...helped } : helped;
    const plan = helpers.length ? by.plan(weaponOf(by, weapon), options) : undefined;
    makeAttack(stage, plan ? { by, target, weapon, options, plan } : first, helpers);
  }
}

function playTurn<R extends FightTypes>(stage: Stage<R>, members: Member<R>[]): void {
  stage.happenings?.push({ kind: "turn", who: members.map(({ index }) => index) });
  if (members.length > 1 && stage.rules.turns?.teams) {
    attackInTeams(stage, members);
    return;
  }
  for (const who of members) {
    const strike = who.isIn && !stage.isDecided && approach(stage, who);
    if (strike) makeAttack(stage, strike);
  }
}

/** A2, G32: what the start of a round does to each member. */
function passTime<R extends FightTypes>(stage: Stage<R>, round: number): void {
  stage.time = (round - 1) * (stage.lineup.roundSeconds ?? stage.rules.roundSeconds);
  for (const who of stage.members) {
    who.beginRound();
    const { state: before } = who;
    const ticks = who.passTime(stage.time, stage.dice.total);
    if (!ticks) continue;
    stage.muster(who.side);
    stage.order.changed(who);
    stage.happenings?.push({ kind: "time", who: who.index, ticks, before, state: who.state });
  }
}

function playTurns<R extends FightTypes>(stage: Stage<R>, round: number): void {
  const { order, happenings } = stage;
  if (order.beginRound(round, stage.roll) && happenings) {
    for (const { members, rolled, total } of order.units) {
      const who = members.map(({ index }) => index);
      if (rolled) happenings.push({ kind: "initiative", who, rolled, total });
    }
  }
  for (let unit = order.next(); unit; unit = stage.isDecided ? undefined : order.next()) {
    playTurn(stage, unit.members);
    order.end(unit);
  }
}

function playRound<R extends FightTypes>(stage: Stage<R>, round: number): void {
  stage.happenings?.push({ kind: "round", round });
  passTime(stage, round);
  if (!stage.isDecided) playTurns(stage, round);
}

/** Plays with the stage's dice as they lie. The stage then holds how everyone ended. */
export function playFight<R extends FightTypes>(
  stage: Stage<R>,
): { winner: Winner; rounds: number } {
  stage.reset();
  let rounds = 0;
  while (rounds < MOST_ROUNDS && !stage.isDecided) playRound(stage, ++rounds);
  const { friendly, hostile } = stage.standing;
  if (!friendly.length === !hostile.length) return { winner: "draw", rounds };
  return { winner: friendly.length ? "friendly" : "hostile", rounds };
}
