import * as v from "valibot";
import { actionsFor, amountOption, healAction, rollAmount } from "../../src/data/actions";
import { sharedStateFields } from "../../src/data/character";
import { flag, group, integer, remaining, type Schema } from "../../src/data/fields";
import { WeaponModel } from "../../src/data/item";
import { OneWeaponCharacter } from "../../src/data/one-weapon";
import type { RuleSet } from "../../src/data/rule-set";
import { plainCheck } from "../../src/engine/dice";
import type { Patch } from "../../src/engine/patch";
import { phrase } from "../../src/engine/phrase";
import { flag as option } from "../../src/engine/shapes";
import { CHARACTER, rules, type Toy, WEAPON } from "./rules";

/** What Foundry needs to play the toy's rules: its data models and its actions. */

class ToyCharacter extends OneWeaponCharacter<Toy> {
  static override LOCALIZATION_PREFIXES = ["FW.Character", "FW.toy.Character"];

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      vigor: integer(CHARACTER.vigor, 1),
      guard: integer(CHARACTER.guard),
      state: group({
        stamina: remaining(),
        conditions: group({ dead: flag() }),
        ...sharedStateFields(),
      }),
    };
  }

  healthEdit(stamina: number): Patch {
    return { stamina };
  }
}

class ToyWeapon extends WeaponModel {
  static override LOCALIZATION_PREFIXES = ["FW.Item", "FW.toy.Weapon"];

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), heft: integer(WEAPON.heft, 0, 99) };
  }
}

const action = actionsFor<ToyCharacter>();

const check = action({
  icon: "fa-dice",
  options: v.strictObject({}),
  declare: async (_, __, roll) => ({
    checks: [plainCheck(phrase("action.check"), await roll("1d6"))],
  }),
});

const damage = action({
  icon: "fa-burst",
  options: v.strictObject({ formula: amountOption, ignoreArmor: option }),
  mainOption: "formula",
  shared: true,
  harms: true,
  form: () => ({}),
  async declare(_, { formula, ...overrides }, roll) {
    const { amount, checks } = await rollAmount(formula, roll);
    return { event: { type: "blow", force: amount, ...overrides }, checks };
  },
});

export const toy: RuleSet<Toy, ToyCharacter> = {
  rules,
  character: ToyCharacter,
  items: { toyWeapon: ToyWeapon },
  conditions: { winded: false, dead: true },
  actions: { check, damage, heal: healAction("stamina") },
  choices: () => [],
};
