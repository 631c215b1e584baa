import type { AutomaticRules } from "../../../engine/automatic";
import { certain, distribution } from "../../../engine/distribution";
import { remembered } from "../../../engine/remembered";
import { isCritical } from "./body";
import { damageBeforeArmor } from "./hit";
import { fastestSpeed } from "./penalties";
import type { Gritty } from "./types";

function bits(a: boolean, b: boolean, c: boolean, d: boolean, e: boolean): number {
  return (a ? 1 : 0) + (b ? 2 : 0) + (c ? 4 : 0) + (d ? 8 : 0) + (e ? 16 : 0);
}

/** A16 */
export const automatic: AutomaticRules<Gritty> = {
  // G29, G32
  speeds(who) {
    const { closing, rushing } = who.traits;
    const { metres } = fastestSpeed(who, closing, rushing);
    return { move: Math.min(closing, metres), run: metres, charge: metres };
  },
  meanDamage: remembered(({ damage, hit }) =>
    [...(distribution(damage) ?? certain(0))].reduce(
      (mean, [roll, chance]) => mean + chance * damageBeforeArmor({ type: "hit", roll, ...hit }),
      0,
    ),
  ),
  noFaces: () => ({
    successDie: undefined,
    skillDice: undefined,
    moreDice: undefined,
    reroll: undefined,
    luck: undefined,
    scatter: undefined,
    damage: undefined,
  }),
  form(who) {
    const { wounds, conditions, hands } = who.state;
    const { weapons } = who.stats;
    const held = (weapon: string): number => 1 + weapons.findIndex(({ id }) => id === weapon);
    const inHand = held(hands.leftArm) * (weapons.length + 1) + held(hands.rightArm);
    const hurt = bits(
      wounds.leftArm,
      wounds.rightArm,
      wounds.leftLeg,
      wounds.rightLeg,
      wounds.torso,
    );
    const hindered = bits(
      wounds.head,
      conditions.prone,
      conditions.stunned,
      conditions.immobile,
      isCritical(who),
    );
    return (inHand * 32 + hurt) * 32 + hindered;
  },
};
