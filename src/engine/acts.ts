import * as v from "valibot";
import { isOut } from "./apply";
import { actionCost, type Cost, costShape } from "./costs";
import type { Fighter, FightTypes } from "./fighter";
import { loadedIn, reloadShape, roundsLeft } from "./magazines";
import { markOf, newMark, type Place } from "./marks";
import { type Key, type Phrase, phrase } from "./phrase";
import type { ActEvent, CommonEvent, Event, Rules } from "./rules";
import { itemId } from "./shapes";
import { type Cover, coverName, COVERS } from "./situation";

/** A10: what a character can do in a fight, beside attacking. */

/** What tells apart the ways of doing one thing. */
export interface DeedOptions {
  /** A weapon's id; "" is fists. */
  weapon?: string;
  /** An ammunition's id; "" is the weapon's own. */
  ammo?: string;
  ranks?: number;
  cover?: Cover;
}

/** One thing that can be done now, ready to happen. */
export interface Deed<R extends FightTypes = FightTypes> {
  act: string;
  label: Phrase;
  options?: DeedOptions;
  cost: Cost;
  then?: Event<R>;
  /** `then` happens to the target, and only the cost to whoever acts. */
  onTarget?: boolean;
  /** It is about someone, and can't be done until there is a target. */
  targeted?: boolean;
  /** The ready weapon before and after, where that is no part of the state. */
  ready?: ActEvent["ready"];
  /** It is no action, and yet belongs to their own turn. */
  inTurn?: boolean;
}

export type InFight<R extends FightTypes = FightTypes> = Fighter<R> & { place: Place };

export interface ActRules<R extends FightTypes = FightTypes> {
  /** The rule set's own. */
  deeds(who: InFight<R>, target?: Fighter<R>): Deed<R>[];
  /** What a weapon can be loaded with, beside its own ammunition. */
  ammunition?(who: Fighter<R>, weapon: R["weapon"]): { id: string; name: string }[];
  /** Takes a weapon in hand, or none for "", where hands are part of the state. */
  wield?(weapon: string, who: Fighter<R>): R["event"];
  /** A rule that stands against their taking any action. */
  hindrance?(who: Fighter<R>): Phrase | undefined;
  /** What running costs beside the action. */
  run?(who: InFight<R>): Cost;
  /** What a move does to their marks, once they have gone this far in the turn. */
  moved?(who: InFight<R>, metres: number): Cost;
}

type Acting<R extends FightTypes> = Rules<R> & { acts?: ActRules<R> };

function isInFight<R extends FightTypes>(who: Fighter<R>): who is InFight<R> {
  return !!who.place;
}

export function actShape(rules: Rules): v.GenericSchema<unknown, ActEvent> {
  const set = v.strictObject({ type: v.literal("set"), condition: itemId, on: v.boolean() });
  return v.strictObject({
    type: v.literal("act"),
    act: itemId,
    cost: costShape,
    then: v.optional(v.union([reloadShape, set, rules.eventShape])),
    ready: v.optional(v.strictObject({ from: itemId, to: itemId })),
  });
}

export function deedEvent({ act, cost, then, ready }: Deed): ActEvent {
  const event: ActEvent = { type: "act", act, cost };
  if (then) event.then = then;
  if (ready) event.ready = ready;
  return event;
}

/** A deed that is the turn's action. */
export function action<R extends FightTypes>(
  who: Fighter<R> | InFight<R>,
  act: string,
  label: Key | Phrase,
  more: Partial<Deed<NoInfer<R>>> = {},
): Deed<R> {
  const named = typeof label === "string" ? phrase(label) : label;
  const { options, then, onTarget, targeted, ready, inTurn } = more;
  const cost = Object.assign(actionCost(who), more.cost);
  return { act, label: named, options, cost, then, onTarget, targeted, ready, inTurn };
}

/** A13: with the ammunition that is in it, unless another is named. */
export function reloadEvent(
  who: Fighter,
  { id: weapon, magazine }: Fighter["weapons"][number],
  ammo = loadedIn(who, weapon),
): Extract<CommonEvent, { type: "reload" }> {
  return { type: "reload", weapon, rounds: magazine.max, ...(ammo && { ammo }) };
}

/** Each reload of a weapon that would change something. Its present ammunition comes first. */
export function reloadsOf<R extends FightTypes>(
  rules: Acting<R>,
  who: Fighter<R>,
  weapon: R["weapon"],
): Deed<R>[] {
  if (!weapon.magazine.max || weapon.thrown) return [];
  const loaded = loadedIn(who, weapon.id);
  const isFull = roundsLeft(who, weapon.id) >= weapon.magazine.max;
  return [{ id: "", name: "" }, ...(rules.acts?.ammunition?.(who, weapon) ?? [])]
    .filter(({ id }) => !isFull || id !== loaded)
    .sort((a, b) => Number(b.id === loaded) - Number(a.id === loaded))
    .map(({ id: ammo, name }) => {
      const values = { weapon: weapon.name, ammo: name };
      const label = phrase(ammo ? "fight.act.reloadWith" : "fight.act.reload", values);
      const options = { weapon: weapon.id, ammo };
      return action(who, "reload", label, { options, then: reloadEvent(who, weapon, ammo) });
    });
}

/** With no weapon, the hands are emptied. */
export function readyDeed<R extends FightTypes>(
  { acts }: Acting<R>,
  who: Fighter<R>,
  weapon?: R["weapon"],
): Deed<R> {
  const id = weapon?.id ?? "";
  const label = weapon ? phrase("fight.act.ready", { weapon: weapon.name }) : "fight.act.unready";
  const [options, then] = [{ weapon: id }, acts?.wield?.(id, who)];
  const how = then ? { options, then } : { options, ready: { from: who.ready, to: id } };
  return action(who, "ready", label, how);
}

/** A12: the cover that was marked by hand. */
export function markedCover(who: Pick<Fighter, "state">): Cover {
  return COVERS[markOf(who, "cover")?.value ?? 0] ?? "none";
}

function covers<R extends FightTypes>(who: Fighter<R>): Deed<R>[] {
  return COVERS.filter((cover) => cover !== markedCover(who)).map((cover) => {
    const value = COVERS.indexOf(cover);
    const mark = newMark("cover", undefined, "", { value });
    const [cost, label] = value
      ? [{ marks: [mark] }, phrase("fight.act.cover", { cover: coverName(cover) })]
      : [{ ends: ["cover"] }, phrase("fight.act.leaveCover")];
    return { act: "cover", label, options: { cover }, cost };
  });
}

/** A9, A10: the fled are out, which ends their aim and defence. */
function flight<R extends FightTypes>(who: InFight<R>): Deed<R> {
  if (markOf(who, "fled")) {
    return { act: "return", label: phrase("fight.act.return"), cost: { ends: ["fled"] } };
  }
  const cost = { ends: ["aim", "defence"], marks: [newMark("fled", who.place)] };
  return { act: "flee", label: phrase("fight.act.flee"), cost };
}

export function runDeed<R extends FightTypes>(rules: Acting<R>, who: InFight<R>): Deed<R> {
  return action(who, "run", "fight.act.run", { cost: rules.acts?.run?.(who) });
}

export function deedsOf<R extends FightTypes>(
  rules: Acting<R>,
  who: Fighter<R>,
  target?: Fighter<R>,
): Deed<R>[] {
  const others = [...who.weapons, undefined].filter((weapon) => (weapon?.id ?? "") !== who.ready);
  const always = [
    ...who.weapons.flatMap((weapon) => reloadsOf(rules, who, weapon)),
    ...others.map((weapon) => readyDeed(rules, who, weapon)),
  ];
  if (!isInFight(who)) return always;
  return [
    ...(rules.acts?.deeds(who, target) ?? []),
    runDeed(rules, who),
    ...always,
    ...covers(who),
    flight(who),
  ];
}

/** What a move does to a character's marks. Nothing if it changes none. */
export function moveEvent<R extends FightTypes>(
  rules: Acting<R>,
  who: Fighter<R>,
  metres: number,
): ActEvent | undefined {
  const own = isInFight(who) ? rules.acts?.moved?.(who, metres) : undefined;
  const ends = ["cover", ...(own?.ends ?? [])].filter((id) => markOf(who, id));
  const marks = own?.marks?.filter(({ id }) => !markOf(who, id)) ?? [];
  if (!ends.length && !marks.length) return undefined;
  return { type: "act", act: "move", cost: { ends, marks } };
}

/** A8: what is amiss with taking an action now. */
export function cautionsFor(who: Fighter): Phrase[] {
  if (!who.place) return [];
  if (!who.place.acting) return [phrase("fight.caution.outOfTurn")];
  return markOf(who, "acted") ? [phrase("fight.caution.twice")] : [];
}

/** A8, A9: what is amiss with doing this now. */
export function cautionsAgainst<R extends FightTypes>(
  rules: Acting<R>,
  who: Fighter<R>,
  { cost, inTurn }: Deed<R>,
): Phrase[] {
  if (!cost.action) return inTurn && !who.place?.acting ? cautionsFor(who) : [];
  const hindrance = isOut(rules, who) ? phrase("fight.caution.out") : rules.acts?.hindrance?.(who);
  return [...cautionsFor(who), ...(hindrance ? [hindrance] : [])];
}
