import type { Fighter, FightTypes } from "../engine/fighter";
import type { Place } from "../engine/marks";
import { actingIn, isResumed, placeByShots, type Step } from "../engine/shots";
import { placeInOrder, type Side, sidesIn, turnSpan } from "../engine/turns";
import { SYSTEM_ID } from "../utils/id";
import { setting } from "../utils/settings";
import type { CharacterModel } from "./character";
import { ruleSets } from "./registry";
import { lineUp, rosterOf } from "./roster";
import { fightRulesOn } from "./settings";
import { spentIn } from "./standing";

/** A8: which combats are fights, and where a character stands in theirs. */

export interface Seat {
  combat: Combat;
  combatant: Combatant;
}

/** Read from what is stored, so that no token's actor has to be built. */
function ruleSetOf({ flags, actorId }: Combatant): string {
  return flags[SYSTEM_ID]?.standing?.ruleSet ?? game.actors.get(actorId ?? "")?.type ?? "";
}

/** The id of the rule set that a combat is fought by; nothing if it is no fight. */
export function fightRuleSet({ started, combatants }: Combat): string | undefined {
  if (!started || !fightRulesOn()) return undefined;
  const [shared, ...others] = new Set(combatants.contents.flatMap((one) => ruleSetOf(one) || []));
  return others.length ? undefined : shared;
}

export function standsFor({ actorId, tokenId, sceneId, token }: Combatant, actor: Actor): boolean {
  if (actor.token) return tokenId === actor.token.id && sceneId === actor.token.parent?.id;
  return actorId === actor.id && (token?.actorLink ?? true);
}

export function activeFirst(): Combat[] {
  return game.combats.contents.toSorted((a, b) => Number(b.active) - Number(a.active));
}

/** Foundry's own `combatant` looks only in the combat that the tracker shows. */
export function combatantOf({ id, parent }: TokenDocument): Combatant | undefined {
  const isIts = (one: Combatant): boolean => one.tokenId === id && one.sceneId === parent?.id;
  for (const combat of [game.combat, ...activeFirst()]) {
    const combatant = combat?.combatants.find(isIts);
    if (combatant) return combatant;
  }
  return undefined;
}

/** A character's place in a fight, an active one's first. Of their tokens, the one acting counts. */
export function seatOf(actor: Actor): Seat | undefined {
  for (const combat of activeFirst()) {
    const members = [combat.combatant ?? [], combat.combatants.contents].flat();
    const combatant = members.find((member) => standsFor(member, actor));
    if (combatant && fightRuleSet(combat)) return { combat, combatant };
  }
  return undefined;
}

/** C14 */
export function countsShots(combat: Combat): boolean {
  return !!ruleSets.get(fightRuleSet(combat) ?? "")?.rules.turns?.shots && setting("shots");
}

/** C14: the present round's steps. None where shots aren't counted, or until the round is rolled. */
export function stepsOf(combat: Combat): Step[] | undefined {
  const tally = combat.flags[SYSTEM_ID]?.tally;
  if (tally?.round !== combat.round || !countsShots(combat)) return undefined;
  return tally.rounds[combat.round]?.steps;
}

/** Those whose turn it is: one combatant, or a mob. */
export function whoActs(combat: Combat): Combatant[] {
  const [order, steps] = [lineUp(combat), stepsOf(combat)];
  const [first, last] = turnSpan(order, combat.turn ?? -1);
  const ids = steps && actingIn(order, steps);
  return order
    .filter(({ id }, at) => (ids ? ids.includes(id) : combat.started && first <= at && at <= last))
    .map(({ combatant }) => combatant);
}

/** Those who are up and in, unless they only take up a turn that they had put off by waiting. */
export function whoBegins(combat: Combat): Combatant[] {
  const steps = stepsOf(combat);
  if (steps ? isResumed(steps) : countsShots(combat)) return [];
  return whoActs(combat).filter(({ isDefeated }) => !isDefeated);
}

/** A9: neutral and secret tokens are on no side. */
export function sideOfToken(token?: { disposition: unknown }): Side | undefined {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  if (token?.disposition === FRIENDLY) return "friendly";
  return token?.disposition === HOSTILE ? "hostile" : undefined;
}

export function sideOf({ token, actor }: Combatant): Side | undefined {
  return sideOfToken(token ?? actor?.prototypeToken);
}

/** A9: the side that alone has anyone in, or "draw" if none has. Nothing while a fight is open. */
export function outcomeOf(combat: Combat): Side | "draw" | undefined {
  if (!fightRuleSet(combat)) return undefined;
  const members = combat.combatants.map((one) => ({ side: sideOf(one), out: one.isDefeated }));
  const [side = "draw", other] = sidesIn(members);
  return other ? undefined : side;
}

function placeAt({ combat, combatant }: Seat, character: CharacterModel): Omit<Place, "fight"> {
  const { round, turn, flags } = combat;
  const id = combatant.id ?? "";
  const roster = stepsOf(combat) ? rosterOf(combat) : [];
  const member = roster.find((one) => one.id === id);
  if (!member) return placeInOrder(lineUp(combat), { round, turn }, id);
  // A round from before shots were counted had one turn for each.
  const rounds = Array.from(
    { length: round },
    (_, index) => flags[SYSTEM_ID]?.tally?.rounds[index + 1]?.steps ?? [{ ids: [id], count: 0 }],
  );
  // The combatant's copy of what was spent is written after the character is.
  const spent = spentIn(character, combat);
  return placeByShots(roster, rounds, {
    ...member,
    spent: spent.round === round ? spent.shots : 0,
  });
}

/** A character with all that their fight, if they are in one, knows of them. */
export function fighterIn<R extends FightTypes>(character: CharacterModel<R>): Fighter<R> {
  const { fighter, parent } = character;
  const seat = seatOf(parent);
  const blind = parent.statuses.has(CONFIG.specialStatusEffects.BLIND);
  const place = seat && { fight: seat.combat.id ?? "", ...placeAt(seat, character), blind };
  return { ...fighter, id: parent.uuid, ...(place && { place }) };
}
