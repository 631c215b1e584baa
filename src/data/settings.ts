import { POLICIES } from "../engine/automatic";
import { SYSTEM_ID } from "../utils/id";
import { setting, settingsStore } from "../utils/settings";
import { choice, type Field, flag, integer, wordList, words } from "./fields";
import { isFromFormat1 } from "./migrations/world-format";
import { ruleSets } from "./registry";
import type { RuleSet } from "./rule-set";

/** Every look at a character needs them all, and Foundry searches for a setting at each read. */
const knownHouseRules = new Map<string, Readonly<Record<string, unknown>>>();

export function houseRules({ rules }: RuleSet): Readonly<Record<string, unknown>> {
  const read = (name: string): [string, unknown] => [name, settingsStore().get(SYSTEM_ID, name)];
  const known =
    knownHouseRules.get(rules.id) ??
    Object.freeze(Object.fromEntries(Object.keys(rules.defaults).map(read)));
  knownHouseRules.set(rules.id, known);
  return known;
}

function houseRuleField(ruleSet: RuleSet, name: string, initial: unknown): Field {
  if (typeof initial === "boolean") return flag(initial);
  if (typeof initial === "number") return integer(initial);
  return choice(ruleSet.rules.choices?.[name] ?? [], `settings.${name}`, String(initial));
}

/** The world's rule set, or the first one if the GM hasn't chosen. */
export function worldRuleSet(): RuleSet {
  const [first] = ruleSets.values();
  const chosen = ruleSets.get(setting("ruleSet")) ?? first;
  if (!chosen) throw new Error("No rule set is registered.");
  return chosen;
}

export function roundSeconds(ruleSet = worldRuleSet()): number {
  return setting("roundSeconds") || ruleSet.rules.roundSeconds;
}

/** A8: an older world has them off even before a GM has come to save that. */
export function fightRulesOn(): boolean {
  return setting("fightRules") && !isFromFormat1();
}

export function registerSettings(onChange: () => void): void {
  const register = (key: string, type: Field, options: object = {}): void => {
    settingsStore().register(SYSTEM_ID, key, {
      name: `FW.settings.${key}.name`,
      hint: `FW.settings.${key}.hint`,
      scope: "world",
      config: true,
      type,
      default: type.initial as unknown,
      onChange() {
        knownHouseRules.clear();
        onChange();
      },
      ...options,
    });
  };
  // A deleted setting goes back to its default, with no call of `onChange`.
  Hooks.on("deleteSetting", () => knownHouseRules.clear());
  const choices = Object.fromEntries([...ruleSets.keys()].map((id) => [id, `TYPES.Actor.${id}`]));
  register(
    "ruleSet",
    new foundry.data.fields.StringField({ required: true, blank: true, initial: "", choices }),
  );
  register("fightRules", flag(true));
  register("shots", flag(true));
  register("foePolicy", choice(POLICIES, "settings.foePolicy"));
  register("proposeTurns", flag(true), { scope: "client" });
  register("roundSeconds", integer(0, 0, 3600));
  register("playerHits", choice(["gm", "player", "auto"], "settings.playerHits"));
  register("secrecy", flag(true));
  register("dragToAttack", flag(true), { scope: "client" });
  register("waitingCards", flag(true), { scope: "client" });
  register("shortCards", flag(true), { scope: "client" });
  register("arithmetic", flag(false), { scope: "client" });
  register("turnStrip", flag(true), { scope: "client" });
  register("mapOdds", flag(true), { scope: "client" });
  register("autoDefence", flag(), { scope: "user" });
  const unlisted = { name: "", hint: "", config: false, onChange: undefined };
  register("unitsTold", wordList(), { ...unlisted, scope: "client", default: [] });
  register("unlockedPack", words(), unlisted);
  register("worldFormat", integer(), unlisted);
  for (const ruleSet of ruleSets.values()) {
    for (const [name, initial] of Object.entries(ruleSet.rules.defaults)) {
      register(name, houseRuleField(ruleSet, name, initial), { config: false });
    }
  }
}
