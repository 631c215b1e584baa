import { isWithin, type Landing } from "../../../engine/area";
import type { AttackRules, PlannedRoll } from "../../../engine/attack";
import { type Check, type Faces, plainCheck, rollNamed } from "../../../engine/dice";
import { addChance, distribution } from "../../../engine/distribution";
import type { Chances } from "../../../engine/odds";
import { keyOf, type Phrase, phrase } from "../../../engine/phrase";
import type { RealRoll } from "../../../engine/real-dice";
import type { Whole } from "../../../engine/rules";
import type { Ground, Situation } from "../../../engine/situation";
import { modifiers, poolIn } from "./modifiers";
import { attackOptions, type AttackPlan, plan, planShape, SCATTER } from "./plan";
import { poolChances, triggerChances } from "./pool-chances";
import { FAILURE, grade, lackingDice, skillCheck, skillResult, succeeds } from "./skill";
import type { Gritty, Hit, Trigger } from "./types";

/** G4: what each number of Triggers buys until the attacker picks otherwise. */
const MOST_DAMAGE: Trigger[] = ["none", "+1", "+2", "+4", "head"];

/** Every attack's event has the same fields, which makes the harm several times as quick to work out. */
function eventOf({ hit }: AttackPlan, roll: number): Hit {
  const { ad, minDamage, strength, bonus, ammo, pierce, incendiary } = hit;
  // prettier-ignore
  return {
    type: "hit", roll, ad, minDamage, strength, bonus, ammo, pierce, incendiary,
    triggers: undefined, trigger: undefined, miss: undefined, marks: undefined,
  } satisfies Whole<AttackPlan["hit"]> & Hit;
}

/** @param triggers Below 0 is a miss. */
function hitEvent(planned: AttackPlan, roll: number, triggers: number): Hit {
  const hit = eventOf(planned, roll);
  hit.triggers = Math.max(0, triggers);
  if (triggers < 0) hit.miss = true;
  else hit.trigger = MOST_DAMAGE[triggers];
  return hit;
}

/** G39 */
export function inBlast(radius: number | undefined, ground: Ground): Pick<Hit, "inner" | "cover"> {
  const { fromCentre = 0, cover = "none" } = ground;
  const inner = !!radius && isWithin(fromCentre, radius);
  return { ...(inner && { inner }), ...(cover !== "none" && { cover }) };
}

function blastEvent(planned: AttackPlan, roll: number, situation: Situation<Gritty>): Hit {
  return Object.assign(eventOf(planned, roll), inBlast(planned.blast?.inner, situation));
}

/** G38 */
function landingOf(result: number): Landing {
  if (result > 0) return 0;
  if (result < FAILURE) return "thrower";
  return result === FAILURE ? SCATTER.far : SCATTER.near;
}

function landingName(landing: Landing, faces: Faces): Phrase {
  if (landing === "thrower") return phrase("gritty.landing.thrower");
  if (!landing) return phrase("gritty.landing.point");
  const way = phrase(keyOf("fight", "way", String(rollNamed(faces, "scatter").total)));
  return phrase("gritty.landing.scatters", { landing, way });
}

function realRoll(name: "successDie" | "skillDice" | "damage", formula: string): RealRoll {
  return { name, option: name, label: phrase(`realDice.${name}`), formula };
}

/** G34: one roll on several targets has the most dice that any of them allows. */
function mostDice(planned: AttackPlan, situations: Situation<Gritty>[] = [{}]): number {
  return situations.reduce((most, one) => Math.max(most, poolIn(planned, one).size), 0);
}

/** A14: damage is rolled only once it is needed. */
function dice(planned: AttackPlan, faces: Faces, situations: Situation<Gritty>[]): PlannedRoll[] {
  const { pool, blast } = planned;
  const lacking = lackingDice(pool, faces, mostDice(planned, situations));
  if (lacking.length) return lacking;
  const damage = { name: "damage", formula: planned.damage };
  if (blast)
    return grade(pool, faces) > 0 ? [damage] : [{ name: "scatter", formula: "1d8" }, damage];
  const isNeeded = faces.damage ?? situations.some((one) => succeeds(poolIn(planned, one), faces));
  return isNeeded ? [damage] : [];
}

function damageCheck({ damage: formula }: AttackPlan, faces: Faces): Check {
  const check = plainCheck(phrase("roll.damageOf", { formula }), rollNamed(faces, "damage"));
  return { ...check, plainLabel: phrase("action.damage") };
}

export const attack: AttackRules<Gritty> = {
  options: attackOptions,
  shape: planShape,
  ignoresTarget: true,
  modifiers,
  plan,
  realDice(planned, situations) {
    const size = mostDice(planned, situations);
    const pool = { ...realRoll("skillDice", `${size}d10`), pool: { size, die: "d10" } };
    return [realRoll("successDie", "1d10"), pool, realRoll("damage", planned.damage)];
  },
  dice,
  resolve(planned, faces, situation) {
    if (planned.blast) return blastEvent(planned, rollNamed(faces, "damage").total, situation);
    const triggers = grade(poolIn(planned, situation), faces);
    if (triggers < 0) return hitEvent(planned, 0, FAILURE);
    const hit = hitEvent(planned, rollNamed(faces, "damage").total, triggers);
    if (situation.counted) hit.marks = true;
    return hit;
  },
  chances(planned, _, situation) {
    const damage = distribution(planned.damage);
    if (!damage) return undefined;
    if (planned.blast)
      return [...damage].map(([roll, p]) => [blastEvent(planned, roll, situation), p]);
    const pool = poolIn(planned, situation);
    return [...triggerChances(pool)].flatMap(([triggers, p]): Chances<Gritty> => {
      if (triggers < 0) return [[hitEvent(planned, 0, FAILURE), p]];
      return [...damage].map(([roll, q]) => [hitEvent(planned, roll, triggers), p * q]);
    });
  },
  explain(planned, faces, situation) {
    const pool = poolIn(planned, situation);
    const check = skillCheck(pool, faces);
    if (planned.blast) {
      const landing = landingOf(grade(pool, faces));
      const scatters = !!landing && landing !== "thrower";
      const way = scatters
        ? [plainCheck(phrase("fight.direction"), rollNamed(faces, "scatter"))]
        : [];
      return {
        checks: [check, ...way, damageCheck(planned, faces)],
        verdict: landingName(landing, faces),
      };
    }
    const { success, triggers } = skillResult(pool, faces);
    if (!success) return { checks: [check] };
    const verdict = phrase("gritty.triggers", { n: triggers });
    return { checks: [check, damageCheck(planned, faces)], verdict };
  },
  landing: ({ pool }, faces) => landingOf(grade(pool, faces)),
  landings({ pool }) {
    const landings = new Map<Landing, number>();
    for (const [result, chance] of poolChances(pool))
      addChance(landings, landingOf(result), chance);
    return landings;
  },
};
