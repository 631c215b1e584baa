import * as v from "valibot";
import type { PlannedRoll } from "../../../engine/attack";
import {
  type Check,
  type Faces,
  facesOf,
  type Part,
  partsShape,
  type Roller,
  rollNamed,
  sum,
} from "../../../engine/dice";
import { type Key, type Phrase, phrase } from "../../../engine/phrase";
import type { Whole } from "../../../engine/rules";
import { count, flag, phraseShape, whole } from "../../../engine/shapes";
import { attributeParts, type Attributes, type Penalties, penalties } from "./penalties";
import type { Attribute, Character, Location } from "./types";

/** G2 */
export const TARGET_NUMBERS = [4, 7, 10, 13, 16] as const;
export const ATTACK_TARGET = 10;
export const MOST_RANK = 10;
const MOST_TRIGGERS = 4;

export interface SkillUse {
  label: Phrase;
  attribute: Attribute;
  rank: number;
  limbs: Location[];
  target: number;
  modifier?: number;
  /** A fire mode's modifier, for the Success Die alone. */
  successModifier?: number;
}

/** A roll with all that is added to its dice. */
export interface Pool extends Penalties {
  label: Phrase;
  size: number;
  target: number;
  bonusTriggers?: number;
  /** G36: the dice that may be rerolled for free. */
  reroll?: "successDie" | "any";
  /** G31: Luck was spent on it before the dice. */
  lucky?: boolean;
  /** G38: it throws an explosive, so it can be fumbled. */
  thrown?: boolean;
  /** G33, G34: it has lost Skill Dice, which another target's pool may have. */
  cut?: boolean;
}

export const poolShape = v.object({
  label: phraseShape,
  size: whole(1, MOST_RANK + 1),
  target: count,
  bonusTriggers: v.optional(count),
  reroll: v.optional(v.picklist(["successDie", "any"])),
  lucky: flag,
  thrown: flag,
  everyDie: partsShape,
  successDie: partsShape,
  skillDice: partsShape,
});

export interface SkillResult {
  success: boolean;
  triggers: number;
}

export function part(key: Key, value = 0): Part[] {
  return value ? [{ label: phrase(key), value }] : [];
}

/** A changed copy. All that an attack rolls have the same fields, which makes them quick to read. */
export function poolWith(pool: Pool, changes: Partial<Pool>): Whole<Pool> {
  const all = { ...pool, ...changes };
  return {
    label: all.label,
    size: all.size,
    target: all.target,
    bonusTriggers: all.bonusTriggers,
    reroll: all.reroll,
    lucky: all.lucky,
    thrown: all.thrown,
    cut: all.cut,
    everyDie: all.everyDie,
    successDie: all.successDie,
    skillDice: all.skillDice,
  };
}

export function skillPool(character: Character, base: Attributes, use: SkillUse): Pool {
  const harm = penalties(character, use.attribute, use.limbs);
  return {
    label: use.label,
    size: use.rank + 1,
    target: use.target,
    everyDie: [
      ...attributeParts(character, base, use.attribute),
      ...part("roll.rank", use.rank),
      ...part("roll.modifier", use.modifier),
      ...harm.everyDie,
    ],
    successDie: [...part("gritty.step.fireMode", use.successModifier), ...harm.successDie],
    skillDice: harm.skillDice,
  };
}

/** A roll's grade is its Triggers, or else one of these (G30). */
export const FAILURE = -1;
const FUMBLE = -2;

/** G2, G30: bonus Triggers are not dice, and count only beside a good Success Die. */
export function gradeOf({ bonusTriggers = 0, thrown }: Pool, leads: boolean, good: number): number {
  if (leads) return Math.min(good + bonusTriggers, MOST_TRIGGERS);
  if (good >= 4) return 0;
  return thrown && !good ? FUMBLE : FAILURE;
}

const TENS = Array.from({ length: MOST_RANK + 3 }, (_, dice) => `${dice}d10`);

/** The formula of so many d10. */
export function tens(dice: number): string {
  return TENS[dice] ?? `${dice}d10`;
}

/**
 * The dice that a roll still needs, for as many Skill Dice as `size`. A pool that must grow after
 * it was rolled gets all its other dice at once. Typed dice stand as they were given.
 */
export function lackingDice(pool: Pool, faces: Faces, size = pool.size): PlannedRoll[] {
  const { successDie, skillDice, moreDice } = faces;
  const lacking: PlannedRoll[] = [];
  if (!successDie) lacking.push({ name: "successDie", formula: "1d10" });
  if (!skillDice) {
    if (size > 0) lacking.push({ name: "skillDice", formula: tens(size) });
  } else if (!skillDice.typed && !moreDice && facesOf(skillDice).length < size) {
    lacking.push({ name: "moreDice", formula: tens(pool.size - facesOf(skillDice).length) });
  }
  return lacking;
}

/** The faces of the Skill Dice as they first came up. A pool that was cut ignores the last. */
function skillFaces({ size, cut }: Pool, faces: Faces): number[] {
  if (!size) return [];
  const first = facesOf(rollNamed(faces, "skillDice"));
  const all = faces.moreDice ? [...first, ...facesOf(faces.moreDice)] : first;
  return cut && all.length > size ? all.slice(0, size) : all;
}

function leadFace(faces: Faces): number {
  return facesOf(rollNamed(faces, "successDie"))[0] ?? 0;
}

/** The same, after the Success Die's. */
function firstFaces(pool: Pool, faces: Faces): number[] {
  return [leadFace(faces), ...skillFaces(pool, faces)];
}

/** A14: the face that stands for the die at some place. A new one does, even if it is worse. */
function standing(first: number, place: number, { reroll, luck }: Faces): number {
  const last = luck?.of?.includes(place) ? luck : reroll;
  return last?.of ? (facesOf(last)[last.of.indexOf(place)] ?? first) : first;
}

function standingFaces(pool: Pool, faces: Faces): number[] {
  return firstFaces(pool, faces).map((face, place) => standing(face, place, faces));
}

/** G31: the Luck that was added to the Success Die. */
function addedLuck({ luck }: Faces): number {
  return luck && !luck.of ? luck.total : 0;
}

/** What the Success Die comes to, with all that is added to it. */
export function leadTotal(pool: Pool, faces: Faces): number {
  return (
    standing(leadFace(faces), 0, faces) +
    sum(pool.everyDie) +
    sum(pool.successDie) +
    addedLuck(faces)
  );
}

/** Each die of a roll with all that is added to it, the Success Die first. */
export function totals(pool: Pool, faces: Faces): number[] {
  const [lead, added] = [leadTotal(pool, faces), sum(pool.everyDie) + sum(pool.skillDice)];
  return standingFaces(pool, faces).map((face, place) => (place ? face + added : lead));
}

export function grade(pool: Pool, faces: Faces): number {
  const least = pool.target - sum(pool.everyDie) - sum(pool.skillDice);
  let good = 0;
  let place = 0;
  for (const face of skillFaces(pool, faces)) if (standing(face, ++place, faces) >= least) good++;
  return gradeOf(pool, leadTotal(pool, faces) >= pool.target, good);
}

/** A good Success Die is enough, and spares the count of the others. */
export function succeeds(pool: Pool, faces: Faces): boolean {
  return leadTotal(pool, faces) >= pool.target || grade(pool, faces) >= 0;
}

export function skillResult(pool: Pool, faces: Faces): SkillResult {
  const result = grade(pool, faces);
  return { success: result >= 0, triggers: Math.max(0, result) };
}

export function skillVerdict({ success, triggers }: SkillResult): Phrase {
  return success ? phrase("gritty.success", { triggers }) : phrase("roll.failure");
}

export function skillCheck(pool: Pool, faces: Faces): Check {
  const only = (parts: Part[], key: Key): Part[] =>
    parts.map((one) => ({ ...one, label: phrase(key, { label: one.label }) }));
  const shown = standingFaces(pool, faces);
  const rerolled = [faces.reroll, faces.luck].flatMap((rolled) => rolled?.of ?? []);
  const was = firstFaces(pool, faces).filter((_, place) => rerolled.includes(place));
  return {
    label: phrase("gritty.against", { label: pool.label, target: pool.target }),
    plainLabel: phrase("action.check"),
    dice: totals(pool, faces).map((value, index) => ({
      value,
      face: shown[index],
      good: value >= pool.target,
      ...(index === 0 && { lead: true }),
    })),
    ...(was.length > 0 && { was }),
    parts: [
      ...pool.everyDie,
      ...only(
        [...pool.successDie, ...part("gritty.luck", addedLuck(faces))],
        "gritty.onSuccessDie",
      ),
      ...only(pool.skillDice, "gritty.onSkillDice"),
    ],
  };
}

export interface SkillRoll extends SkillResult {
  faces: Faces;
  check: Check;
}

export async function rollSkill(pool: Pool, roll: Roller): Promise<SkillRoll> {
  const faces: Faces = {};
  for (const { name, formula } of lackingDice(pool, {})) faces[name] = await roll(formula);
  return { ...skillResult(pool, faces), faces, check: skillCheck(pool, faces) };
}
