import type { DefenceRules, PlannedDefence } from "../../../engine/defence";
import { net, type Part, sum } from "../../../engine/dice";
import { phrase } from "../../../engine/phrase";
import { remembered } from "../../../engine/remembered";
import { allowsSave, copyAttack } from "./harm";
import { checkDice, fullDice, partsFor } from "./rolls";
import type { Attack, Boxes, Fall } from "./types";

/** B2: the better of dodge and deflect. */
export function defenceParts(traits: Boxes["traits"]): Part[] {
  return [undefined, ...traits.skills.filter(({ defends }) => defends)]
    .map((skill) => partsFor(traits, skill))
    .reduce((best, other) => (sum(other) > sum(best) ? other : best));
}

const rollsOf = remembered((traits: Boxes["traits"]) => {
  const { age } = traits;
  const roll = (
    name: "defense" | "save" | "soak",
    formula: string,
    parts: Part[],
  ): PlannedDefence => {
    return { name, label: phrase(`boxes.${name}`), formula, parts };
  };
  return {
    defense: roll("defense", fullDice(age), defenceParts(traits)),
    save: roll("save", checkDice(age), partsFor(traits, undefined, "agility")),
    soak: roll("soak", checkDice(age), partsFor(traits, undefined, "endurance")),
  };
});

/** B2, B10, B15: all of a target's dice at once. The soak is rolled even if it may go unused. */
export const defence: DefenceRules<Boxes> = {
  awaits: (event) => event.type !== "heal" && event.soakDice === undefined,
  plan({ traits }, event) {
    const { defense, save, soak } = rollsOf(traits);
    if (event.type === "fall" && allowsSave(event.height)) return [save, soak];
    return event.type !== "attack" || event.defense !== undefined ? [soak] : [defense, soak];
  },
  resolve(event, rolls, { reflexDifficulty }) {
    const resolved = event.type === "attack" ? copyAttack(event) : { ...event };
    const fields = resolved as Pick<Attack, "defense" | "soakDice"> & Pick<Fall, "saved">;
    for (const roll of rolls) {
      const total = sum(roll.parts) + net(roll);
      if (roll.name === "defense") fields.defense = total;
      else if (roll.name === "save") fields.saved = total >= reflexDifficulty;
      else fields.soakDice = net(roll);
    }
    return resolved;
  },
};
