import { type Deed, deedEvent, type InFight, readyDeed, reloadsOf, runDeed } from "./acts";
import { apply, isOut, objectionTo } from "./apply";
import type { Area } from "./area";
import { cost, type FightRules, type Plan, planAttack, weaponOf } from "./attack";
import { shortfall } from "./costs";
import type { Faces } from "./dice";
import type { Fighter, FightTypes } from "./fighter";
import { markOf } from "./marks";
import { type Phrase, refusalOf } from "./phrase";
import type { Ground } from "./situation";
import { teamsOf } from "./teams";

/** A16: what someone does with a turn when nobody plays them. */

export const POLICIES = ["nearest", "weakest", "random"] as const;

export type Policy = (typeof POLICIES)[number];

/** How far a turn can take someone, in metres. */
export interface Speeds {
  /** Beside any action. */
  move: number;
  run: number;
  /** Before a melee attack, in rules that have a charge. */
  charge?: number;
}

/** A rule set's automatic choices. Those about changing a roll are with its `changes`. */
export interface AutomaticRules<R extends FightTypes = FightTypes> {
  speeds(who: Fighter<R>): Speeds;
  /** Of a hit, before armor. It only has to rank one character's weapons. */
  meanDamage(attack: R["attack"]): number;
  /** B17: the distance that an attack had better not be made from within. */
  fullReach?(attack: R["attack"]): number | undefined;
  /** C18: the options with which a weapon that is set to attack an area attacks one alone. */
  singly?: R["options"];
  /**
   * Only for speed: fighters with the same stats and the same form have the same `arms`, speeds and plans,
   * so a simulation works those out once. It must tell apart all of the state that they read, but
   * what is loaded. Without it, every turn is planned anew.
   */
  form?(who: Fighter<R>): number;
  /** Only for speed: `Faces` with a field for each roll that there may be, so that all have one shape. */
  noFaces?(): Faces;
}

/** What a move is to achieve. Lengths are in metres. */
export interface Approach {
  /** The weapon's reach or range. */
  reach: number;
  /** A shot needs less than full cover between. A blow needs no wall that stops movement. */
  ranged?: boolean;
  /** A11: it is measured flat and straight, to the target's centre. */
  area?: boolean;
  /** How far one may go. */
  metres: number;
  /** What else must hold of the ground between the two. */
  fits?: (ground: Ground) => boolean;
}

export interface Move {
  metres: number;
}

/** The map, for one fighter and their target. */
export interface Field<M extends Move = Move> {
  /** The shortest move that gives reach, which may be of no length. Nothing if none is short enough. */
  into(approach: Approach): M | undefined;
  /** As far towards that as one may go. */
  towards(approach: Approach): M;
  /** Whether an area centred on the target would hold anyone of the fighter's side, after a move. */
  catchesOwnSide(area: Area, move: M): boolean;
}

export interface AutomaticAttack<R extends FightTypes = FightTypes, M extends Move = Move> {
  kind: "attack";
  /** Null is fists. */
  weapon: string | null;
  options?: R["options"];
  plan: Plan<R>;
  /** It comes first. */
  move: M;
  charges: boolean;
}

export type AutomaticTurn<R extends FightTypes = FightTypes, M extends Move = Move> =
  | AutomaticAttack<R, M>
  /** Only a run has a move. */
  | { kind: "deed"; deed: Deed<R>; move?: M }
  | { kind: "nothing"; reason?: Phrase };

/** A9 */
function isIn<R extends FightTypes>(rules: FightRules<R>, who: Fighter<R>): boolean {
  return !isOut(rules, who) && !markOf(who, "fled");
}

/**
 * @param enemies In roster order.
 * @param random Gives a number from 0 up to 1.
 */
export function pickTarget<R extends FightTypes, F extends Fighter<R>>(
  rules: FightRules<R>,
  policy: Policy,
  enemies: readonly F[],
  distanceTo: (enemy: F) => number,
  random: () => number,
): F | undefined {
  const standing = enemies.filter((enemy) => isIn(rules, enemy));
  return targetAmong(policy, standing, (enemy) => rules.health(enemy).value, distanceTo, random);
}

/** The same, among enemies who are known to be in. */
export function targetAmong<F>(
  policy: Policy,
  standing: readonly F[],
  healthOf: (enemy: F) => number,
  distanceTo: (enemy: F) => number,
  random: () => number,
): F | undefined {
  if (policy === "random") return standing[Math.floor(random() * standing.length)];
  let best: F | undefined;
  let least = Infinity;
  let nearest = Infinity;
  for (const enemy of standing) {
    const health = policy === "weakest" ? healthOf(enemy) : 0;
    const distance = health > least ? Infinity : distanceTo(enemy);
    if (health >= least && distance >= nearest) continue;
    best = enemy;
    least = health;
    nearest = distance;
  }
  return best;
}

/** Nothing if the rules refuse it. */
export function planIfAble<R extends FightTypes>(
  rules: FightRules<R>,
  who: Fighter<R>,
  weapon?: R["weapon"],
  options?: R["options"],
): Plan<R> | undefined {
  let plan = undefined as Plan<R> | undefined;
  refusalOf(() => (plan = planAttack(rules, who, weapon, options)));
  return plan;
}

/** What the rules say that one fighter can do. A simulation gives what they have said before. */
export interface Means<R extends FightTypes> {
  speeds: Speeds;
  plan(weapon?: R["weapon"], options?: R["options"]): Plan<R> | undefined;
}

/** One fighter, weighing a turn. */
interface Weighing<R extends FightTypes, M extends Move> {
  rules: FightRules<R>;
  who: InFight<R>;
  field: Field<M>;
  means: Means<R>;
}

/** A weapon that isn't empty for good, as it could be used on the target. */
interface Use<R extends FightTypes, M> {
  weapon: string | null;
  options?: R["options"];
  plan: Plan<R>;
  /** What it needs before it can fire. */
  reload?: Deed<R>;
  /** None if it can't reach. */
  move?: M;
}

function armedWith<R extends FightTypes, M extends Move>(
  { rules, who, means }: Weighing<R, M>,
  weapon?: R["weapon"],
  options?: R["options"],
): Use<R, M> | undefined {
  const plan = means.plan(weapon, options);
  if (!plan) return undefined;
  let reload: Deed<R> | undefined;
  if (weapon && plan.cost && shortfall(rules, who, plan.cost)) {
    if (weapon.thrown || weapon.magazine.max < (plan.cost.rounds ?? 0)) return undefined;
    reload = reloadsOf(rules, who, weapon).find(
      (deed) => !objectionTo(rules, who, deedEvent(deed)),
    );
    if (!reload) return undefined;
  }
  return { weapon: weapon?.id ?? null, options, plan, reload, move: undefined };
}

function approachOf({ reach, ranged, area }: Plan, metres: number, full?: number): Approach {
  const fits = full ? ({ distance = 0 }: Ground): boolean => distance >= full : undefined;
  return { reach, ranged, area: !!area, metres, fits };
}

/** Nothing if the weapon is empty for good, or could only catch its own side. */
function useOf<R extends FightTypes, M extends Move>(
  weighing: Weighing<R, M>,
  weapon?: R["weapon"],
  options?: R["options"],
): Use<R, M> | undefined {
  const { rules, field } = weighing;
  const { speeds } = weighing.means;
  const use = armedWith(weighing, weapon, options);
  if (use) {
    const { plan } = use;
    const metres = plan.ranged ? speeds.move : (speeds.charge ?? speeds.move);
    const full = rules.automatic.fullReach?.(plan.attack);
    if (full) use.move = field.into(approachOf(plan, metres, full));
    use.move ??= field.into(approachOf(plan, metres));
    if (!use.move || !plan.area || !field.catchesOwnSide(plan.area, use.move)) return use;
  }
  const { singly } = rules.automatic;
  return singly && !options ? useOf(weighing, weapon, singly) : undefined;
}

/** The ready weapon if it reaches; else the best that does; else the ready weapon, or fists. */
function chosenUse<R extends FightTypes, M extends Move>(
  weighing: Weighing<R, M>,
): Use<R, M> | undefined {
  const { rules, who } = weighing;
  const ready = weaponOf(who);
  const kept = ready && useOf(weighing, ready);
  if (kept?.move) return kept;
  const worth = ({ plan }: Use<R, M>): number => rules.automatic.meanDamage(plan.attack);
  let best: Use<R, M> | undefined;
  for (const weapon of who.weapons) {
    const use = weapon === ready ? undefined : useOf(weighing, weapon);
    if (use?.move && (!best || worth(use) > worth(best))) best = use;
  }
  return best ?? kept ?? useOf(weighing);
}

/** The first of these that applies: stand up, ready, reload, attack, run. */
export function automaticTurn<R extends FightTypes, M extends Move>(
  rules: FightRules<R>,
  who: InFight<R>,
  field: Field<M>,
  means: Means<R> = {
    speeds: rules.automatic.speeds(who),
    plan: (weapon, options) => planIfAble(rules, who, weapon, options),
  },
): AutomaticTurn<R, M> {
  const reason = rules.acts?.hindrance?.(who);
  if (reason) return { kind: "nothing", reason };
  const stand =
    who.state.conditions.prone && rules.acts?.deeds(who).find(({ act }) => act === "stand");
  if (stand) return { kind: "deed", deed: stand };

  const { speeds } = means;
  const use = chosenUse({ rules, who, field, means });
  if (!use) return { kind: "nothing" };
  const { weapon, options, plan, reload, move } = use;
  const needsReadying = weapon !== null && weapon !== who.ready;
  const deed = needsReadying ? readyDeed(rules, who, weaponOf(who, weapon)) : reload;
  if (deed) return { kind: "deed", deed };

  if (move)
    return { kind: "attack", weapon, options, plan, move, charges: move.metres > speeds.move };
  const run = field.towards(approachOf(plan, speeds.run));
  return run.metres ? { kind: "deed", deed: runDeed(rules, who), move: run } : { kind: "nothing" };
}

/** Someone once they have paid for a turn's action, and had what it does to themselves. */
export function afterTurn<R extends FightTypes, F extends Fighter<R>>(
  rules: FightRules<R>,
  who: F,
  turn: AutomaticTurn<R>,
): F {
  if (turn.kind === "nothing") return who;
  const event = turn.kind === "deed" ? deedEvent(turn.deed) : cost(turn.plan);
  const readied = turn.kind === "deed" && turn.deed.act === "ready" && turn.deed.options?.weapon;
  const state = event ? apply(rules, who, event).state : who.state;
  return { ...who, state, ready: readied || who.ready };
}

/**
 * C19: the teams of a mob's attacks. The first of each rolls, and the others help.
 *
 * @param attacks In roster order.
 */
export function automaticTeams<R extends FightTypes, A extends { plan: Plan<R>; target: unknown }>(
  rules: FightRules<R>,
  attacks: A[],
): [A, ...A[]][] {
  return [...new Set(attacks.map(({ target }) => target))]
    .flatMap((target) =>
      teamsOf<R, A>(
        rules,
        attacks.filter((one) => one.target === target),
      ),
    )
    .sort(([a], [b]) => attacks.indexOf(a) - attacks.indexOf(b));
}
