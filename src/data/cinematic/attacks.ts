import * as v from "valibot";
import type { Part } from "../../core/dice";
import { say } from "../../core/phrase";
import { flag, whole } from "../../core/shapes";
import { attackChances, rollAttack, type Swing } from "../../rules/cinematic/attack";
import { text, verbatim } from "../../text";
import { modifierOption, withModifier } from "../actions";
import type { Attacks } from "../rule-set";
import type { CinematicCharacter } from "./character";
import { CinematicSkill, type CinematicWeapon } from "./items";

const FISTS = { melee: true, damage: 0, damageType: "impact", range: 1 } as const;

const options = v.strictObject({
  modifier: modifierOption,
  /** What real dice gave, the second taken from the first. */
  dice: v.optional(whole(-99, 99)),
  critical: flag,
});

/** Someone who lacks the weapon's skill rolls their Reflexes. */
function skillFor(attacker: CinematicCharacter, weapon?: CinematicWeapon): Part {
  const skill = attacker.skillNamed(CinematicSkill, weapon?.skill ?? text("cinematic.brawl"));
  return skill
    ? { label: verbatim(skill.parent.name), value: skill.rank }
    : { label: say("cinematic.attribute.reflexes"), value: attacker.attributes.reflexes };
}

export const attacks: Attacks<CinematicCharacter, v.InferOutput<typeof options>> = {
  options,
  form: () => ({}),
  aim(attacker, weapon: CinematicWeapon | undefined, { modifier, ...typed }) {
    const { melee, damage, damageType, range } = weapon ?? FISTS;
    const swing: Swing = {
      label: say("roll.attack"),
      parts: withModifier([skillFor(attacker, weapon)], modifier),
      damage: damage + (melee ? attacker.attributes.body : 0),
      damageType,
    };
    return {
      reach: range,
      rounds: 1,
      chances: () => attackChances(swing),
      roll: (roll) => rollAttack(swing, roll, typed),
    };
  },
};
