import type { Key } from "../engine/phrase";
import { MOST_MONEY } from "../engine/shapes";
import { BRAWL, skillKey } from "../engine/skills";
import { WEAPON_DEFAULTS } from "../engine/source";
import { SYSTEM_ID } from "../utils/id";
import { text } from "../utils/text";
import {
  flag,
  group,
  integer,
  metres,
  optionalCount,
  richText,
  type Schema,
  schemaOf,
  type ValuesOf,
  words,
} from "./fields";
import { isNewer, StoredModel } from "./stored";

/** Where in the owner's state a field's present value is: `state[list]`, at the item's id. */
export interface Carried {
  list: string;
  key: string;
  /** The path of its maximum, if it has one. */
  max?: string;
}

export const SPARES: Carried = { list: "spares", key: "count" };

const itemFields = schemaOf(() => ({
  notes: richText(),
  /** Of one piece, in the main currency. */
  price: optionalCount(MOST_MONEY),
  /** What a carried field would be if its maximum were not holding it down (S37). */
  uncapped: optionalCount(),
}));

export interface ItemModel extends ValuesOf<typeof itemFields> {}

export class ItemModel extends StoredModel<Item> {
  static override LOCALIZATION_PREFIXES = ["FW.Item"];

  /** The list that it stands in on a sheet, and the name of its icon. */
  static kind = "gear";

  /**
   * By path, the fields that play changes. The item stores what they were when its owner got it,
   * since an unlinked token's actor and its items can't be updated in one call.
   */
  static carried: Record<string, Carried> = {};

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...itemFields() };
  }

  /** What a newer character carries is part of them. */
  override get isNewer(): boolean {
    const { actor } = this.parent;
    return super.isNewer || (!!actor && isNewer(actor));
  }

  /** Whether it can be taken from a body. */
  get isLoot(): boolean {
    return true;
  }

  get carriedFields(): Record<string, Carried> {
    return (this.constructor as typeof ItemModel).carried;
  }

  /** What the owner's state holds for a carried field: null if whole, nothing if play hasn't changed it. */
  inOwnersState(path: string): number | null | undefined {
    const { actor, id } = this.parent;
    const { list = "", key = "" } = this.carriedFields[path] ?? {};
    const records = actor && foundry.utils.getProperty(actor._source, `system.state.${list}`);
    if (!Array.isArray(records)) return undefined;
    const record = (records as Record<string, unknown>[]).find((one) => one.id === id);
    return record?.[key] as number | null | undefined;
  }

  private storedAt(path: string | undefined): number {
    return (
      (path ? (foundry.utils.getProperty(this._source, path) as number | null) : null) ?? Infinity
    );
  }

  /** The item's own value of a carried field, without any cap. Infinity is whole. */
  private ownValue(path: string): number {
    const [value, max] = [this.storedAt(path), this.storedAt(this.carriedFields[path]?.max)];
    return value < max ? value : (this.uncapped ?? Infinity);
  }

  /** The fields that store a value under a maximum. */
  private stored(path: string, value: number, max: number): Record<string, number | null> {
    return {
      [path]: Math.min(value, max),
      uncapped: value >= max && value < Infinity ? value : null,
    };
  }

  /** By path, what the item must store in order to keep what play has made of it. */
  get leaving(): Record<string, number | boolean | null> {
    const fields = Object.entries(this.carriedFields).map(([path, { max }]) => {
      const inState = this.inOwnersState(path);
      if (!max) {
        // A count that is blank on the item is one that nobody keeps.
        const own = this.storedAt(path);
        return { [path]: own < Infinity ? (inState ?? own) : null };
      }
      const value = inState === undefined ? this.ownValue(path) : (inState ?? Infinity);
      return this.stored(path, value, this.storedAt(max));
    });
    return Object.assign({}, ...fields) as Record<string, number | null>;
  }

  /** The present value of each carried field, by path. */
  get carried(): Record<string, number | boolean> {
    const { uncapped, ...values } = this.leaving;
    return values as Record<string, number | boolean>;
  }

  /** S37: adds to an update what keeps a new maximum from filling or draining the item. */
  private keepThroughMaxima(changes: object): void {
    const given = (path: string): unknown => foundry.utils.getProperty(changes, `system.${path}`);
    for (const [path, { max }] of Object.entries(this.carriedFields)) {
      if (!max || given("uncapped") !== undefined) continue;
      let fields = {};
      if (given(path) !== undefined) fields = { uncapped: null };
      else if (given(max) !== undefined)
        fields = this.stored(path, this.ownValue(path), Number(given(max)));
      if (Object.keys(fields).length)
        foundry.utils.mergeObject(changes, { system: foundry.utils.expandObject(fields) });
    }
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    for (const [path, value] of Object.entries(this.carried))
      foundry.utils.setProperty(this, path, value);
  }

  /** @internal */
  override async _preUpdate(
    ...args: Parameters<StoredModel<Item>["_preUpdate"]>
  ): Promise<boolean> {
    if (this.guardNewer(this.parent.name) === false) return false;
    this.keepThroughMaxima(args[0]);
    return (await super._preUpdate(...args)) !== false;
  }
}

const gearFields = schemaOf(() => ({
  quantity: integer(1),
}));

export interface GearModel extends ValuesOf<typeof gearFields> {}

export class GearModel extends ItemModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...gearFields() };
  }
}

const skillFields = schemaOf(() => ({
  /** What weapons and rules find it by, whatever it is called (S62). Blank follows the name. */
  key: words(),
  rank: integer(),
}));

export interface SkillModel extends ValuesOf<typeof skillFields> {}

/** What a new skill was called in format 1, which had only English. */
const OLD_PLACEHOLDERS = ["New skill", "Gritty skill", "Cinematic skill", "Boxes skill"];

export class SkillModel extends ItemModel {
  static override kind = "skill";

  /** The skills that the rules call for: what the language file calls each, by its key. */
  static called: Record<string, Key> = { [BRAWL]: "gritty.skill.brawl" };

  static override defineSchema(): Schema {
    const { price, ...shared } = super.defineSchema();
    return { ...shared, ...skillFields() };
  }

  override get isLoot(): boolean {
    return false;
  }

  /** What a weapon should call it, so as to find it after a renaming: its name, if that gives its key. */
  get reference(): string {
    const { name } = this.parent;
    return !this.key || skillKey(this.key) === skillKey(name) ? name : this.key;
  }

  private isPlaceholder(name: string): boolean {
    const { parent } = this;
    const isFlagged = foundry.utils.getProperty(parent, `flags.${SYSTEM_ID}.unnamed`);
    const own = [text("sheet.new.skill"), game.i18n.localize(`TYPES.Item.${parent.type}`)];
    // Foundry numbers a default name that is taken: "Gritty skill (2)".
    const plain = name.replace(/ \(\d+\)$/, "");
    return (!!isFlagged && name === parent.name) || [...own, ...OLD_PLACEHOLDERS].includes(plain);
  }

  /** A skill that still has a placeholder for a name gets its key when it is given a real one. */
  keyFor(name: string): string {
    return this.key || (this.isPlaceholder(name) ? "" : skillKey(name));
  }

  /** The same for a name that this user gives, in whose language "Raufen" may be the rules' Brawl. */
  keyWhenNamed(name: string): string {
    const { called } = this.constructor as typeof SkillModel;
    const meant = Object.entries(called).find(([, own]) => skillKey(text(own)) === skillKey(name));
    return this.key || (meant?.[0] ?? this.keyFor(name));
  }

  /** @internal */
  override async _preUpdate(...args: Parameters<ItemModel["_preUpdate"]>): Promise<boolean> {
    const [changes] = args;
    const name: unknown = foundry.utils.getProperty(changes, "name");
    if (
      typeof name === "string" &&
      !this.key &&
      !foundry.utils.getProperty(changes, "system.key")
    ) {
      const key = this.keyFor(this.parent.name) || this.keyWhenNamed(name);
      foundry.utils.setProperty(changes, "system.key", key);
    }
    return super._preUpdate(...args);
  }
}

const armorFields = schemaOf(() => ({
  worn: flag(true),
}));

export interface ArmorModel extends ValuesOf<typeof armorFields> {}

export class ArmorModel extends ItemModel {
  static override kind = "armor";

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...armorFields() };
  }
}

const weaponFields = schemaOf(() => ({
  skill: words(WEAPON_DEFAULTS.skill),
  range: metres(WEAPON_DEFAULTS.range),
  magazine: group({ value: integer(), max: integer() }),
  spares: optionalCount(),
  thrown: flag(WEAPON_DEFAULTS.thrown),
  natural: flag(),
  mode: integer(WEAPON_DEFAULTS.mode),
}));

export interface WeaponModel extends ValuesOf<typeof weaponFields> {}

export class WeaponModel extends ItemModel {
  static override kind = "weapon";

  static override carried = {
    "magazine.value": { list: "magazines", key: "rounds", max: "magazine.max" },
    spares: SPARES,
  };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...weaponFields() };
  }

  /** What each value of `mode` is called. */
  get modeNames(): string[] {
    return [];
  }

  override get isLoot(): boolean {
    return !this.natural;
  }
}
