import { isOut } from "../apply";
import { type FightRules, planAttack } from "../attack";
import { type Fighter, fighterFrom } from "../fighter";
import { parseFormula } from "../formula";
import { keyOf, phrase, Refusal, refuse } from "../phrase";
import { checked } from "../shapes";
import { withDefaults } from "../source";
import { SIDES } from "../turns";
import { checkTypes, checkWords } from "./fields";
import type { Contender, Lineup } from "./lineup";

/** A lineup's fighters as their rules read them. What can't be played is refused, with its cause. */

/** @param known The rule sets that may be played. */
export function rulesOf({ fighters }: Lineup, known: readonly FightRules[]): FightRules {
  const [first] = fighters;
  if (!first) return refuse("emptySide.friendly");
  const rulesFor = ({ name, ruleSet }: Contender): FightRules =>
    known.find(({ id }) => id === ruleSet) ?? refuse("unknownRuleSet", { name, ruleSet });
  const rules = rulesFor(first);
  const odd = fighters.find((one) => rulesFor(one) !== rules);
  if (!odd) return rules;
  const [ours, theirs] = [phrase(keyOf(first.ruleSet, "name")), phrase(keyOf(odd.ruleSet, "name"))];
  return refuse("mixedLineup", { name: first.name, ours, other: odd.name, theirs });
}

function fighterOf(rules: FightRules, contender: Contender, settings: object): Fighter {
  checkWords(rules, contender);
  const items = contender.items.map((item) => ({ ...item, system: {} }));
  const usual = fighterFrom(rules, { ...contender, system: {}, items }, settings);
  checkTypes(contender.system, { state: usual.state });
  const fighter = fighterFrom(rules, contender, settings);
  for (const part of ["stats", "traits", "weapons"] as const) {
    checkTypes(fighter[part], usual[part], part === "weapons" ? [part] : []);
  }
  checked(rules.stateShape, fighter.state);
  parseFormula(fighter.initiative.dice);
  for (const weapon of [undefined, ...fighter.weapons]) {
    checked(rules.attack.shape, planAttack(rules, fighter, weapon).attack);
  }
  return fighter;
}

function settingsOf(rules: FightRules, { settings = {} }: Lineup): object {
  const stray = Object.keys(settings).find((name) => !Object.hasOwn(rules.defaults, name));
  if (stray !== undefined) refuse("unknownField", { field: `settings.${stray}` });
  checkWords(rules, { settings });
  checkTypes(settings, rules.defaults, ["settings"]);
  return withDefaults(rules.defaults, settings);
}

export function fightersOf(rules: FightRules, lineup: Lineup): Fighter[] {
  const settings = settingsOf(rules, lineup);
  const fighters = lineup.fighters.map((contender) => {
    try {
      return fighterOf(rules, contender, settings);
    } catch (error) {
      const reason = error instanceof Refusal ? error.phrase : phrase("refusal.notACharacter");
      return refuse("badFighter", { name: contender.name, reason });
    }
  });
  for (const side of SIDES) {
    const isIn = (one: Fighter, at: number): boolean =>
      lineup.fighters[at]?.side === side && !isOut(rules, one);
    if (!fighters.some(isIn)) refuse(`emptySide.${side}`);
  }
  return fighters;
}
