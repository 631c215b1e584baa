import type { CardModel, CardTarget } from "../data/card";
import type { Choice, ChoiceValue } from "../data/rule-set";
import { phrase } from "../engine/phrase";
import { inUnits, lengthText, unitName } from "../utils/distance";
import { text } from "../utils/text";
import { mayChoose } from "../writer/rights";
import type { WouldView } from "./would-view";

/** For `templates/chat/choice.hbs`. Values travel in the page as JSON, to keep their types. */
export interface ChoiceView {
  field: string;
  /** Finds the control again after a redraw, to keep the focus on it. */
  key: string;
  label: string;
  options?: { encoded: string; label: string; chosen: boolean; would?: WouldView }[];
  /** Buttons, not a list to pick from. */
  chips: boolean;
  checkbox: boolean;
  value: ChoiceValue;
  isLength: boolean;
  /** What a typed number is multiplied by. */
  factor: number;
  locked: boolean;
}

export function choiceView(
  card: CardModel,
  target: CardTarget,
  choice: Choice,
  would: (WouldView | undefined)[] = [],
): ChoiceView {
  const { field, value = null, options, distance } = choice;
  const factor = distance ? (card.scale.metres ?? 1) : 1;
  const unit = distance ? ` (${unitName(card.scale)})` : "";
  return {
    field,
    key: `${target.uuid} ${field}`,
    label: text(choice.label) + unit,
    options: options?.map((option, i) => ({
      encoded: JSON.stringify(option.value),
      label: text(option.label),
      chosen: option.value === value,
      would: would[i],
    })),
    chips: !!choice.attacker,
    checkbox: typeof value === "boolean",
    value: distance && typeof value === "number" ? inUnits(value, card.scale) : value,
    isLength: !!distance,
    factor,
    locked: !mayChoose(game.user, card, target, choice),
  };
}

/** These put steps of their own in the arithmetic. */
const SELF_EXPLAINED = ["scale", "amount"];

/** A line for each of the GM's overrides. */
export function overrideLines(card: CardModel, target: CardTarget, choices: Choice[]): string[] {
  const lines = choices.flatMap(({ field, label, value, options, open, distance }) => {
    if (open || !target.ruled.includes(field) || SELF_EXPLAINED.includes(field)) return [];
    // An entry that is put back from the history is as it was, whatever the card was told since.
    if (foundry.utils.getProperty(target.choices, field) !== value) return [];
    const named = options?.find((option) => option.value === value)?.label;
    const plain = distance
      ? lengthText(Number(value), card.scale)
      : typeof value === "number"
        ? value
        : String(value);
    const shown = named ?? (typeof value === "boolean" ? phrase(value ? "yes" : "no") : plain);
    return text(phrase("step.override", { label, value: shown }));
  });
  return target.moved ? [text("step.retargeted"), ...lines] : lines;
}
