import { ruleSets } from "../../data/registry";
import type { Purse } from "../../data/rule-set";
import type { Money } from "../../engine/money";
import { phrase } from "../../engine/phrase";
import { tallyText, numberText, text } from "../../utils/text";

export function amountText(amount: string, { unit }: Purse): string {
  return text(phrase("aftermath.amount", { amount, unit }));
}

/** "250c, 40u". It is empty for no money. */
export function moneyText(money: Money, format = numberText): string {
  const purses = [...ruleSets.values()].flatMap((ruleSet) => ruleSet.purses ?? []);
  return tallyText(
    purses.flatMap((purse) => {
      const amount = money[purse.id];
      return amount === undefined ? [] : amountText(format(amount), purse);
    }),
  );
}
