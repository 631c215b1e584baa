import { characterOf } from "../../data/character";
import {
  choice,
  flag,
  formula,
  group,
  groupOf,
  integer,
  list,
  metres,
  modifier,
  optionalCount,
  remaining,
  type Schema,
  schemaOf,
  type ValuesOf,
  words,
} from "../../data/fields";
import { ArmorModel, ItemModel, SkillModel, SPARES, WeaponModel } from "../../data/item";
import { formulaProblem } from "../../engine/formula";
import { type Key, phrase, Refusal } from "../../engine/phrase";
import { attempt } from "../../utils/notify";
import { text } from "../../utils/text";
import { edit } from "../../writer/edits";
import { botchPatch, isBotched } from "./rules/armor";
import { ARMOR, DRUG, SKILL, WEAPON } from "./rules/fighter";
import { MOST_RANK } from "./rules/skill";
import { ARMS, ATTRIBUTES, KINDS, LIMBS, REROLLS, type State } from "./rules/types";

const weaponFields = schemaOf(() => ({
  kind: choice(KINDS, "gritty.kind", WEAPON.kind),
  damage: formula(WEAPON.damage, ATTRIBUTES),
  minDamage: integer(WEAPON.minDamage),
  ad: integer(WEAPON.ad),
  twoHanded: flag(WEAPON.twoHanded),
  incendiary: flag(WEAPON.incendiary),
  modes: list({
    name: words(),
    damage: modifier(),
    successDie: modifier(),
    rounds: integer(1),
    triggers: integer(0, 0, 4),
    reroll: choice(REROLLS, "gritty.reroll"),
  }),
  blast: group({ inner: metres(WEAPON.blast.inner), outer: metres(WEAPON.blast.outer) }),
}));

export interface GrittyWeapon extends ValuesOf<typeof weaponFields> {}

export class GrittyWeapon extends WeaponModel {
  static override LOCALIZATION_PREFIXES = ["FW.Item", "FW.gritty.Weapon"];

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...weaponFields() };
  }

  override get modeNames(): string[] {
    return this.modes.map(
      ({ name }, at) => name || text(phrase("turns.unnamedMode", { n: at + 1 })),
    );
  }

  /** @internal */
  override async _preUpdate(...args: Parameters<WeaponModel["_preUpdate"]>): Promise<boolean> {
    if (!(await super._preUpdate(...args))) return false;
    const [changes] = args;
    const given = (path: string): unknown => foundry.utils.getProperty(changes, path);
    const damage = given("system.damage");
    const problem =
      typeof damage === "string" && damage !== this.damage && formulaProblem(damage, ATTRIBUTES);
    if (problem) throw new Refusal(problem, text(problem));

    const { actor, name } = this.parent;
    // One that names no skill goes by its own name, so a new name would lose it the skill (S62).
    if (!this.skill && !given("system.skill") && (given("name") ?? name) !== name) {
      const skill = characterOf(actor)?.skillNamed(GrittySkill, name);
      if (skill) foundry.utils.setProperty(changes, "system.skill", skill.reference);
    }
    return true;
  }

  /** @internal */
  override _onUpdate(...args: Parameters<WeaponModel["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [changes, , user] = args;
    if (user === game.user.id && foundry.utils.hasProperty(changes, "system.twoHanded")) {
      void attempt(() => this.regrip());
    }
  }

  /** A held weapon takes both hands as it becomes two-handed, and frees the left as it stops. */
  private async regrip(): Promise<void> {
    const { twoHanded } = this;
    const { actor, id } = this.parent;
    const holds = (arm: string): boolean =>
      !!actor && foundry.utils.getProperty(actor, `system.state.hands.${arm}`) === id;
    if (!actor || !(twoHanded ? ARMS.some(holds) : ARMS.every(holds))) return;
    await edit(actor, { hands: { rightArm: id, leftArm: twoHanded ? id : "" } });
  }
}

const armorFields = schemaOf(() => ({
  pv: integer(ARMOR.pv),
  maxResistance: integer(ARMOR.maxResistance),
  resistance: remaining(),
  repairable: flag(ARMOR.repairable),
  botched: flag(ARMOR.botched),
}));

export interface GrittyArmor extends ValuesOf<typeof armorFields> {}

export class GrittyArmor extends ArmorModel {
  static override LOCALIZATION_PREFIXES = ["FW.Item", "FW.gritty.Armor"];

  static override carried = {
    resistance: { list: "armor", key: "resistance", max: "maxResistance" },
  };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...armorFields() };
  }

  /** The piece as it came to its owner. */
  private get marked(): { id: string; botched: boolean } {
    return { id: this.parent.id ?? "", botched: (this._source as { botched: boolean }).botched };
  }

  /** G28: the mark of a failed repair leaves with the piece. */
  override get leaving(): ArmorModel["leaving"] {
    const { actor } = this.parent;
    const saved = actor && foundry.utils.getProperty(actor._source, "system.state");
    const state = { botched: [], ...(saved as Partial<State> | null) };
    return { ...super.leaving, botched: isBotched(this.marked, state) };
  }

  /** @internal */
  override async _preUpdate(...args: Parameters<ArmorModel["_preUpdate"]>): Promise<boolean> {
    if (!(await super._preUpdate(...args))) return false;
    const botched: unknown = foundry.utils.getProperty(args[0], "system.botched");
    const { actor } = this.parent;
    const owner = characterOf(actor);
    if (
      owner &&
      "botched" in owner.state &&
      typeof botched === "boolean" &&
      botched !== this.botched
    ) {
      await edit(owner.parent, botchPatch(this.marked, botched));
    }
    return true;
  }
}

const skillFields = schemaOf(() => ({
  attribute: choice(ATTRIBUTES, "gritty.attribute", SKILL.attribute),
  rank: integer(SKILL.rank, 0, MOST_RANK),
  limbs: groupOf(LIMBS, () => flag()),
}));

export interface GrittySkill extends ValuesOf<typeof skillFields> {}

export class GrittySkill extends SkillModel {
  static override LOCALIZATION_PREFIXES = ["FW.Item", "FW.gritty.Skill"];

  static override called: Record<string, Key> = {
    ...SkillModel.called,
    acrobatics: "gritty.skill.acrobatics",
    medical: "gritty.skill.medical",
    "technical-weapons": "gritty.skill.technical",
  };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...skillFields() };
  }
}

const drugFields = schemaOf(() => ({
  doses: integer(DRUG.doses),
  hp: integer(),
  wounds: integer(0, 0, 6),
  reduction: integer(),
  minutes: integer(10, 1),
  stopsBleeding: flag(),
}));

export interface GrittyDrug extends ValuesOf<typeof drugFields> {}

/** G25 */
export class GrittyDrug extends ItemModel {
  static override kind = "drug";
  static override LOCALIZATION_PREFIXES = ["FW.Item", "FW.gritty.Drug"];

  static override carried = { doses: { list: "drugs", key: "doses" } };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...drugFields() };
  }
}

const ammoFields = schemaOf(() => ({
  fits: words(),
  spares: optionalCount(),
  damage: modifier(),
  ad: modifier(),
  pierce: integer(0, 0, 99),
  incendiary: flag(),
}));

export interface GrittyAmmo extends ValuesOf<typeof ammoFields> {}

/** G37 */
export class GrittyAmmo extends ItemModel {
  static override kind = "ammo";
  static override LOCALIZATION_PREFIXES = ["FW.Item", "FW.gritty.Ammo"];

  static override carried = { spares: SPARES };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...ammoFields() };
  }
}
