import type { Check } from "../engine/dice";
import { phrase } from "../engine/phrase";
import type { Modifier } from "../engine/situation";
import { tallyText, numberText, signed, text } from "../utils/text";
import type { OfferView } from "./offer-view";

export interface CheckView {
  label: string;
  dice: (Omit<Check["dice"][number], "face"> & {
    face: string;
    judged: boolean;
    offer?: OfferView;
  })[];
  /** "DEX +3, rank +2" */
  parts: string;
  total?: string;
  /** The faces that were rerolled. */
  was?: string;
}

/** "Light cover −1" */
export function modifierText({ label, value }: Modifier): string {
  return value === undefined ? text(label) : `${text(label)} ${signed(value)}`;
}

export function checkView({ label, dice, parts, total, was }: Check): CheckView {
  const itemised = parts.filter(({ named }) => !named).map(modifierText);
  const isBare = dice.length === 1 && dice[0]?.value === total;
  return {
    label: text(label),
    dice: dice.map((die) => ({ ...die, face: numberText(die.value), judged: "good" in die })),
    parts: tallyText(itemised),
    total: total === undefined || isBare ? undefined : numberText(total),
    was: was && text(phrase("fight.rerolled", { faces: tallyText(was.map(numberText)) })),
  };
}
