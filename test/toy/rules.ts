import * as v from "valibot";
import type { AttackRules, FightRules } from "../../src/engine/attack";
import { Breakdown, overrideShapes } from "../../src/engine/breakdown";
import { sharedShapes, unspent } from "../../src/engine/costs";
import {
  net,
  type Part,
  partsShape,
  plainCheck,
  rollNamed,
  sum,
  withModifier,
} from "../../src/engine/dice";
import { oneDie } from "../../src/engine/distribution";
import type { SupplyStats } from "../../src/engine/magazines";
import { phrase } from "../../src/engine/phrase";
import type { Outcome, Subject } from "../../src/engine/rules";
import { clamp, count, modifierOption } from "../../src/engine/shapes";
import {
  itemsIn,
  type Owned,
  suppliesOf,
  WEAPON_DEFAULTS,
  withDefaults,
} from "../../src/engine/source";

/** The toy's rules, with no Foundry in them: a blow drains stamina, and time gives it back. */

const stateShape = v.strictObject({
  stamina: count,
  conditions: v.strictObject({ dead: v.boolean() }),
  ...sharedShapes,
});
const blowShape = v.strictObject({ type: v.literal("blow"), force: count, ...overrideShapes });
const healShape = v.strictObject({ type: v.literal("heal"), stamina: count });
const eventShape = v.variant("type", [blowShape, healShape]);

export interface Toy {
  state: v.InferOutput<typeof stateShape>;
  stats: SupplyStats & { vigor: number; guard: number };
  settings: { breathSeconds: number };
  event: v.InferOutput<typeof eventShape>;
  weapon: Owned<typeof WEAPON>;
  traits: object;
  options: { modifier?: number };
  attack: { parts: Part[] };
}

/** What a character and a weapon store, with the defaults. */
export const CHARACTER = { vigor: 6, guard: 2, weapon: "" };
export const WEAPON = { ...WEAPON_DEFAULTS, heft: 1 };

function blowOf({ parts }: Toy["attack"], die: number): Toy["event"] {
  return { type: "blow", force: Math.max(0, die + sum(parts)) };
}

/** T1: a blow's force is a d6 and the weapon's heft. */
const attack: AttackRules<Toy> = {
  options: v.strictObject({ modifier: modifierOption }),
  shape: v.object({ parts: partsShape }),
  plan(_, weapon, { modifier }) {
    const heft = { label: phrase("toy.heft"), value: weapon?.heft ?? 0 };
    return { attack: { parts: withModifier([heft], modifier) } };
  },
  dice: () => [{ name: "force", formula: "1d6" }],
  resolve: (planned, faces) => blowOf(planned, net(rollNamed(faces, "force"))),
  chances: (planned) => [...oneDie(6)].map(([die, chance]) => [blowOf(planned, die), chance]),
  explain: ({ parts }, faces) => ({
    checks: [plainCheck(phrase("roll.attack"), rollNamed(faces, "force"), parts)],
  }),
};

/** T3: stamina stays between 0 and Vigor. */
function gain({ state, stats }: Subject<Toy>, amount: number): Toy["state"] {
  return { ...state, stamina: clamp(state.stamina + amount, 0, stats.vigor) };
}

/** T1, T2: a blow drains its force, less the target's Guard. */
function takeBlow(target: Subject<Toy>, blow: v.InferOutput<typeof blowShape>): Outcome<Toy> {
  const force = new Breakdown("toy.step");
  force.show(blow.force, "T1", "force");
  if (blow.ignoreArmor) force.armorIgnored();
  else force.stop(target.stats.guard, "T2", "guard");
  force.overrule(blow);
  const { steps, total } = force;
  return { state: gain(target, -total), steps, hit: total > 0, damage: total };
}

const winded = ({ state, stats }: Subject<Toy>): boolean => state.stamina < stats.vigor;

export const rules: FightRules<Toy> = {
  id: "toy",
  roundSeconds: 5,
  defaults: { breathSeconds: 60 },
  stateShape,
  eventShape,
  unhurt: ({ vigor }) => ({ stamina: vigor, conditions: { dead: false }, ...unspent() }),
  apply: (target, event) =>
    event.type === "blow"
      ? takeBlow(target, event)
      : { state: gain(target, event.stamina), steps: [] },
  settle: (character) => gain(character, 0),
  gauges: ({ stats }) => [{ path: "stamina", max: stats.vigor }],
  // T4: the winded get one stamina back with each breath.
  clocks: (character) =>
    winded(character)
      ? [{ id: "winded", every: Math.max(1, character.settings.breathSeconds) }]
      : [],
  tick: (character) => gain(character, 1),
  killed: () => false,
  down: ({ state }) => state.stamina === 0,
  derivedConditions: (character) => ({ winded: winded(character) }),
  health: ({ state, stats }) => ({ value: state.stamina, max: stats.vigor }),
  wounds: () => 0,
  readings: ({ state }) => [{ label: phrase("toy.stamina"), value: state.stamina }],
  stats(source) {
    const { vigor, guard } = withDefaults(CHARACTER, source.system);
    return { vigor, guard, ...suppliesOf(itemsIn(source, "toyWeapon", WEAPON)) };
  },
  arms: (source, { stats }) => ({
    traits: {},
    weapons: itemsIn(source, "toyWeapon", WEAPON),
    ready: withDefaults(CHARACTER, source.system).weapon,
    initiative: { dice: "1d6", bonus: stats.guard },
  }),
  attack,
  automatic: { speeds: () => ({ move: 4, run: 8 }), meanDamage: ({ parts }) => sum(parts) },
};
