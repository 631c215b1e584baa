import type { Asking, ItemMethods } from "../api-types";
import { ItemModel, SkillModel } from "../data/item";
import { iconPath, SYSTEM_ID } from "../utils/id";
import { followUpdate } from "../writer/edits";
import { systemApi } from "./system-api";

export class FleshWoundItem extends Item implements ItemMethods {
  static override getDefaultArtwork({ type = "" }: { type?: string } = {}): { img: string } {
    const model: unknown = CONFIG.Item.dataModels[type];
    return { img: iconPath((model as typeof ItemModel | undefined)?.kind ?? ItemModel.kind) };
  }

  /** What its hotbar macro does: a weapon attacks the user's targets, and a skill opens its roll. */
  use(options?: Asking): Promise<void> {
    return systemApi().use(this, options);
  }

  /** Every way out of an actor goes through here, so an item takes its wear along. */
  override toObject(source = true): ReturnType<Item["toObject"]> {
    const data = super.toObject(source);
    const system: unknown = this.system;
    const carried = this.actor && system instanceof ItemModel ? system.leaving : {};
    foundry.utils.mergeObject(data.system, carried);
    return data;
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean> {
    if ((await super._preCreate(...args)) === false) return false;
    const system: unknown = this.system;
    if (system instanceof SkillModel) {
      const key = system.keyWhenNamed(this.name);
      // A user of another language couldn't tell that its name is a placeholder.
      const flags: object = key ? {} : { flags: { [SYSTEM_ID]: { unnamed: true } } };
      this.updateSource({ system: { key }, ...flags });
    }
    return true;
  }

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean> {
    // Copied first, since the model adds to the changes what a new maximum calls for.
    const asked = foundry.utils.deepClone(args[0]);
    if ((await super._preUpdate(...args)) === false) return false;
    const system: unknown = this.system;
    if (system instanceof ItemModel) await followUpdate(system, asked);
    return true;
  }
}
