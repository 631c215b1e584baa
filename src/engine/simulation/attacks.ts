import { markedCover } from "../acts";
import { type Area, depthIn, lengthOf, type Point, scattered } from "../area";
import { type Plan, weaponOf } from "../attack";
import { redated } from "../costs";
import { defenceDice, defended, rolledAs } from "../defence";
import type { Faces } from "../dice";
import type { FightTypes } from "../fighter";
import { automaticChange, changeFrom, type Offer } from "../roll-changes";
import { damageIn } from "../score";
import { bestCover, centimetres, type Cover, type Ground, type Situation } from "../situation";
import type { Member } from "./member";
import type { Stage } from "./stage";
import type { AttackMade, ChangeMade } from "./story";

/** A simulated attack goes the way of a card: cost, dice, the target's dice, changes (A14), harm. */

export interface Strike<R extends FightTypes> {
  by: Member<R>;
  target: Member<R>;
  /** Null is fists. */
  weapon: string | null;
  options?: R["options"];
  plan: Plan<R>;
}

/** A12: the best of walls, a zone and a mark. */
function coverOf(target: Member, walls: Cover): Cover {
  const marked = markedCover(target);
  return marked === "none" && target.cover === "none"
    ? walls
    : bestCover(walls, target.cover, marked);
}

function situationOf<R extends FightTypes>(
  { situations, order }: Stage<R>,
  { by, weapon, plan }: Strike<R>,
  target: Member<R> | undefined,
  ground: Ground,
): Situation<R> {
  if (target) order.seat(target);
  return situations.read(plan, by, weaponOf(by, weapon), target, ground);
}

/** Makes each roll that the plan needs and `faces` lacks. */
function rollLacking<R extends FightTypes>(
  stage: Stage<R>,
  { attack }: Plan<R>,
  faces: Faces,
  situation: Situation<R>,
): void {
  const situations = [situation];
  for (let isLacking = true; isLacking;) {
    isLacking = false;
    for (const { name, formula } of stage.rules.attack.dice(attack, faces, situations)) {
      if (faces[name]) continue;
      faces[name] = stage.roll(formula);
      isLacking = true;
    }
  }
}

function change<R extends FightTypes>(
  stage: Stage<R>,
  payer: Member<R>,
  offer: Offer,
  faces: Faces,
  defends = false,
): ChangeMade {
  const { wish, label, name, roll, cost } = offer;
  if (cost) stage.charge(payer, cost);
  faces[name] = changeFrom(offer, typeof roll === "string" ? stage.roll(roll) : undefined);
  return { wish, label, name, by: payer.index, defends };
}

/** A16: the attacker's next change to their roll, if they make one. */
function rollersChange<R extends FightTypes>(
  { rules }: Stage<R>,
  { by, plan }: Strike<R>,
  faces: Faces,
  situation: Situation<R>,
  against?: { who: Member<R>; event: R["event"] },
): Offer | undefined {
  const { changes } = rules;
  const test = changes?.roller.automatic && changes.testOf(plan.attack, situation, against);
  return test && automaticChange(rules, changes.roller, { who: by, faces, test });
}

/**
 * Takes one target from the attack's dice to its harm.
 * @param isOwnRoll The dice are for this target alone, so the attacker may still change them.
 */
function land<R extends FightTypes>(
  stage: Stage<R>,
  strike: Strike<R>,
  who: Member<R>,
  situation: Situation<R>,
  faces: Faces,
  isOwnRoll: boolean,
  told?: AttackMade<R>,
): void {
  const { rules } = stage;
  const { by, plan } = strike;
  if (isOwnRoll) {
    stage.attacks++;
    rollLacking(stage, plan, faces, situation);
  }
  let event = rules.attack.resolve(plan.attack, faces, situation);
  const defence = defenceDice(rules, who, event).map((one) =>
    rolledAs(one, stage.roll(one.formula)),
  );
  event = defended(rules, who, event, defence, faces);

  const changes: ChangeMade[] = [];
  const side = rules.changes?.target;
  for (;;) {
    const own = isOwnRoll
      ? rollersChange(stage, strike, faces, situation, { who, event })
      : undefined;
    const offer = own ?? (side && automaticChange(rules, side, { who, faces, event, defence }));
    if (!offer) break;
    changes.push(change(stage, own ? by : who, offer, faces, !own));
    rollLacking(stage, plan, faces, situation);
    event = defended(
      rules,
      who,
      rules.attack.resolve(plan.attack, faces, situation),
      defence,
      faces,
    );
  }

  const { state: before, health } = who;
  const outcome = stage.harm(who, event);
  if (who.side !== by.side) by.dealt += damageIn(rules, outcome, health, who.health);
  if (outcome.hit && !plan.ranged) by.hitThisRound.push(who.id);
  told?.blows.push({ ...outcome, target: who.index, situation, faces, defence, changes, before });
}

function payFor<R extends FightTypes>(stage: Stage<R>, { by, plan: { cost } }: Strike<R>): void {
  if (cost) stage.charge(by, redated(cost, by.place));
}

/** A11: all who are alive in an area, the nearest first. */
function victimsOf<R extends FightTypes>(
  { arena, members }: Stage<R>,
  by: Member<R>,
  { radius, sparesAttacker }: Area,
  centre: Point,
): { who: Member<R>; fromCentre: number }[] {
  const victims = [];
  for (const who of members) {
    if (who.isDead || (sparesAttacker && who === by)) continue;
    const fromCentre = depthIn(centre, radius, who.spot.footprint, arena.walls.solid);
    if (fromCentre !== undefined) victims.push({ who, fromCentre });
  }
  return victims.sort((a, b) => a.fromCentre - b.fromCentre);
}

/** G38: the one roll that all of an area's victims meet. Gives where it comes down. */
function thrown<R extends FightTypes>(
  stage: Stage<R>,
  strike: Strike<R>,
  faces: Faces,
  told?: AttackMade<R>,
): Point {
  const { by, target, plan } = strike;
  const situation = situationOf(stage, strike, undefined, {});
  const changes: ChangeMade[] = [];
  if (told) told.shared = { faces, changes };
  stage.attacks++;
  for (;;) {
    rollLacking(stage, plan, faces, situation);
    const offer = rollersChange(stage, strike, faces, situation);
    if (!offer) break;
    changes.push(change(stage, by, offer, faces));
  }
  const landing = stage.rules.attack.landing?.(plan.attack, faces) ?? 0;
  if (landing === "thrower") return by.spot.centre;
  const direction = faces.scatter?.total ?? 1;
  return scattered(target.spot.centre, direction, landing, stage.arena.walls.bounds);
}

function strikeArea<R extends FightTypes>(
  stage: Stage<R>,
  strike: Strike<R>,
  area: Area,
  told?: AttackMade<R>,
): void {
  const { by, target } = strike;
  const distance = centimetres(lengthOf(by.spot.centre, target.spot.centre)) / 100;
  const faces = stage.noFaces();
  const centre = area.separate ? target.spot.centre : thrown(stage, strike, faces, told);
  const victims = victimsOf(stage, by, area, centre).map(({ who, fromCentre }) => {
    const cover = coverOf(who, stage.arena.coverFrom(centre, who.spot));
    return { who, situation: situationOf(stage, strike, who, { distance, fromCentre, cover }) };
  });
  payFor(stage, strike);
  for (const { who, situation } of victims) {
    land(
      stage,
      strike,
      who,
      situation,
      area.separate ? stage.noFaces() : Object.assign(stage.noFaces(), faces),
      !!area.separate,
      told,
    );
  }
}

/** @param helpers C19: the rest of the attacker's team. */
export function makeAttack<R extends FightTypes>(
  stage: Stage<R>,
  strike: Strike<R>,
  helpers: Strike<R>[] = [],
): void {
  const { arena, happenings } = stage;
  const { by, target, weapon, options, plan } = strike;
  const told: AttackMade<R> | undefined = happenings && {
    kind: "attack",
    who: by.index,
    target: target.index,
    weapon,
    options,
    plan,
    helpers: helpers.map((helper) => helper.by.index),
    blows: [],
  };
  if (told) happenings?.push(told);
  if (plan.area) {
    strikeArea(stage, strike, plan.area, told);
    return;
  }
  const situation = situationOf(stage, strike, target, {
    distance: arena.distance(by.spot, target.spot),
    space: arena.space,
    cover: plan.ranged ? coverOf(target, arena.coverBetween(by.spot, target.spot)) : "none",
  });
  payFor(stage, strike);
  land(stage, strike, target, situation, stage.noFaces(), true, told);
}
