import type { RuleSet } from "./rule-set";

/** The rule sets by id, which is also the subtype of their actors. */
export const ruleSets = new Map<string, RuleSet>();

export function addRuleSet(ruleSet: RuleSet): void {
  ruleSets.set(ruleSet.rules.id, ruleSet);
}

/** The rule set that an item subtype belongs to; none for plain gear. */
export function ruleSetOfItem(type: string): RuleSet | undefined {
  return [...ruleSets.values()].find(({ items }) => type in items);
}
