import { characterOf } from "../data/character";
import { countsShots, fighterIn, stepsOf, whoActs } from "../data/fight";
import { asTheyAre, type Listed, rollerOf, rosterOf } from "../data/roster";
import type { Tally } from "../data/standing";
import { markOf } from "../engine/marks";
import { refuse } from "../engine/phrase";
import { backTo, type Ending, shotOrder, type Step, stepOn } from "../engine/shots";
import { turnAfter, unitsOf } from "../engine/turns";
import { SYSTEM_ID } from "../utils/id";
import { checkCurrent, whileItLasts } from "./queue";
import type { Asker, RequestOf } from "./request-shapes";
import { goTo } from "./turns";

/**
 * C14: the steps of a fight by shots. A player can neither write a combat's flags nor roll for its
 * NPCs, so the writer takes them, each in one update.
 */

export type TurnStep = RequestOf<"turn">["step"];

function tallyOf({ flags }: Combat): Tally {
  return flags[SYSTEM_ID]?.tally ?? { serial: 0, round: 0, rounds: {} };
}

export function stepRequest(combat: Combat, step: TurnStep): RequestOf<"turn"> {
  return { kind: "turn", combat: combat.id ?? "", seen: tallyOf(combat).serial, step };
}

/** The roster, with a roll for each member or mob that has none. */
async function rolled(roster: Listed[]): Promise<Listed[]> {
  const rolls = new Map<string, number>();
  for (const unit of unitsOf(roster).filter(([first]) => first.initiative === null)) {
    const roll = rollerOf(unit)?.combatant.getInitiativeRoll();
    const total = (await roll?.evaluate({ allowInteractive: false }))?.total ?? 0;
    for (const { id } of unit) rolls.set(id, total);
  }
  return roster.map((one) => ({ ...one, initiative: rolls.get(one.id) ?? one.initiative }));
}

function initiativeChanges(roster: Listed[]): Pick<Combat.UpdateData, "combatants"> {
  const combatants = roster.flatMap(({ id, initiative, combatant }) => {
    if (initiative === combatant._source.initiative) return [];
    const bonus = characterOf(combatant.actor)?.initiative.bonus ?? 0;
    return { _id: id, initiative, flags: { [SYSTEM_ID]: { bonus } } };
  });
  return combatants.length ? { combatants } : {};
}

/** Where Foundry's marker belongs: on the first of those who are up and in, or else on the top row. */
function markerFor(roster: Listed[], steps: Step[]): number | null {
  const up = shotOrder(roster, steps).slice(0, steps.at(-1)?.ids.length ?? 0);
  return up.length ? (turnAfter(up, null) ?? 0) : null;
}

interface Position {
  round: number;
  steps: Step[];
  roster: Listed[];
}

async function save(
  combat: Combat,
  to: Position,
  direction: 1 | -1,
  seconds?: number,
): Promise<void> {
  const { round, steps, roster } = to;
  const was = tallyOf(combat);
  const rounds: Tally["rounds"] = round ? { [round]: { steps } } : {};
  const left = was.round === round ? undefined : was.rounds[was.round];
  if (left) {
    const rolls = rosterOf(combat).map(({ id, initiative }) => ({ id, initiative }));
    rounds[was.round] = { ...left, rolls };
  }
  // Foundry merges the rounds into those that are stored.
  const flags = { [SYSTEM_ID]: { tally: { serial: was.serial + 1, round, rounds } } };
  await checkCurrent(() => tallyOf(combat).serial === was.serial);
  const turn = markerFor(roster, steps);
  await goTo(combat, { round, turn }, direction, { flags, ...initiativeChanges(roster) }, seconds);
}

/** A round that has been played keeps its rolls, and the first keeps those made before it began. */
function rosterFor(combat: Combat, round: number): Promise<Listed[]> {
  const { round: open, rounds } = tallyOf(combat);
  const roster = asTheyAre(rosterOf(combat, round));
  const kept = new Map(rounds[round]?.rolls?.map(({ id, initiative }) => [id, initiative]));
  return rolled(
    open ? roster.map((one) => ({ ...one, initiative: kept.get(one.id) ?? null })) : roster,
  );
}

/** Foundry clears them as a turn begins, but knows of only one turn a round. */
async function begin(combat: Combat, to: Position): Promise<void> {
  await save(combat, to, 1);
  await combat.clearMovementHistories(whoActs(combat));
}

async function openRound(combat: Combat, round: number): Promise<void> {
  const roster = await rosterFor(combat, round);
  await begin(combat, { round, roster, steps: stepOn(roster, []) ?? [] });
}

async function reopenRound(combat: Combat, round: number): Promise<void> {
  const roster = round ? await rosterFor(combat, round) : [];
  const steps =
    backTo(roster, tallyOf(combat).rounds[round]?.steps ?? []) ?? stepOn(roster, []) ?? [];
  await save(combat, { round, roster, steps }, -1);
}

/** Back to the start of one of a round's steps, with that round's rolls. The clock stays. */
export async function returnToStep(combat: Combat, round: number, step: number): Promise<void> {
  const roster =
    round === combat.round ? asTheyAre(rosterOf(combat)) : await rosterFor(combat, round);
  const begun = tallyOf(combat).rounds[round]?.steps.slice(0, step) ?? [];
  const steps = backTo(roster, begun) ?? stepOn(roster, []) ?? [];
  await save(combat, { round, roster, steps }, -1, 0);
}

async function goOn(combat: Combat, from: Step[], ending?: Ending): Promise<void> {
  const roster = await rolled(asTheyAre(rosterOf(combat)));
  const steps = stepOn(roster, from, ending);
  if (steps) await begin(combat, { round: combat.round, roster, steps });
  else await openRound(combat, combat.round + 1);
}

async function goBack(combat: Combat, from: Step[]): Promise<void> {
  const [{ round }, roster] = [combat, asTheyAre(rosterOf(combat))];
  const steps = backTo(roster, from.slice(0, -1));
  if (steps) await save(combat, { round, steps, roster }, -1);
  else await reopenRound(combat, round - 1);
}

/** Whom a macro or a module last put the marker on. They go next, if they have a shot. */
const picks = new WeakMap<Combat, Combatant | undefined>();

/** Mends what a macro, a newcomer, a removal or a change of settings has left undone. */
async function settle(combat: Combat): Promise<void> {
  if (!countsShots(combat)) return;
  const [steps, pick] = [stepsOf(combat), picks.get(combat)];
  picks.delete(combat);
  if (!steps) return openRound(combat, combat.round);
  const roster = await rolled(asTheyAre(rosterOf(combat)));
  const [acting, marked] = [whoActs(combat), combat.combatant];
  if (!acting.length && (steps.length || stepOn(roster, steps))) return goOn(combat, steps);
  if (pick && pick === marked && !acting.includes(pick) && !pick.isDefeated && pick.initiative) {
    return goOn(combat, steps, { to: pick.id ?? "" });
  }
  const turn = marked && acting.includes(marked) ? combat.turn : markerFor(roster, steps);
  const changes = { ...initiativeChanges(roster), ...(turn !== combat.turn && { turn }) };
  if (Object.keys(changes).length) await combat.update(changes, { turnEvents: false });
}

export function hasActed({ actor }: Combatant): boolean {
  const character = characterOf(actor);
  return !!character && !!markOf(fighterIn(character), "acted");
}

export async function onTurn(request: RequestOf<"turn">, { user }: Asker): Promise<void> {
  const { seen, step } = request;
  const combat = game.combats.get(request.combat);
  if (!game.user.isGM) refuse("turnNeedsGM");
  if (!combat || !countsShots(combat) || tallyOf(combat).serial !== seen) return;
  const steps = stepsOf(combat);
  if (!steps || step === "open") return settle(combat);
  const acting = whoActs(combat);
  const isTheirs = acting.some((one) => one.testUserPermission(user, "OWNER"));
  if (!user.isGM && !(isTheirs && ["nextTurn", "wait"].includes(step))) refuse("notYourTurn");
  if (step === "wait" && acting.some(hasActed)) refuse("actedAlready");
  if (step === "previousTurn") return goBack(combat, steps);
  if (step === "previousRound") return reopenRound(combat, combat.round - 1);
  if (step === "nextRound") return openRound(combat, combat.round + 1);
  return goOn(combat, steps, { waited: step === "wait" });
}

const unsettled = new WeakSet<Combat>();

export function keepShots(combat: Combat | null): void {
  if (!combat || !game.user.isGM || unsettled.has(combat) || !countsShots(combat)) return;
  // One write can hold a whole crowd, with a hook for each.
  unsettled.add(combat);
  queueMicrotask(() => {
    unsettled.delete(combat);
    whileItLasts(combat, () => settle(combat));
  });
}

function onCombatUpdate(
  combat: Combat,
  changes: object,
  { turnEvents = true }: { turnEvents?: boolean },
): void {
  if (turnEvents && "turn" in changes) picks.set(combat, combat.combatant ?? undefined);
  keepShots(combat);
}

export function watchShots(): void {
  Hooks.on("createCombat", keepShots);
  Hooks.on("updateCombat", onCombatUpdate);
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Combatant`, ({ parent }: Combatant) => keepShots(parent));
  }
}
