import { ItemModel } from "../../data/item";
import { ruleSetOfItem } from "../../data/registry";
import { refuse } from "../../engine/phrase";
import type { RenderOptions, TemplateParts } from "../base";
import { FleshWoundSheetMixin, type Sheet, type SheetContext, sheetPart } from "./document-sheet";
import { detailsContext } from "./item-context";
import { notesContext } from "./notes";
import { blankRow, saveRows } from "./save";

const { ItemSheetV2 } = foundry.applications.sheets;

type Self = FleshWoundItemSheet;

export class FleshWoundItemSheet extends FleshWoundSheetMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["fw-item-page"],
    position: { width: 640 },
    actions: {
      addRow: FleshWoundItemSheet.#onAddRow,
      putRowFirst: FleshWoundItemSheet.#onPutRowFirst,
      deleteRow: FleshWoundItemSheet.#onDeleteRow,
    },
  };

  static override PARTS = {
    header: sheetPart("item/header", ["portrait", "input"]),
    details: sheetPart("item/details", ["input", "form-group"]),
    notes: sheetPart("notes"),
  };

  declare readonly item: Item;

  get #model(): ItemModel {
    const system: unknown = this.item.system;
    return system instanceof ItemModel ? system : refuse("noItem");
  }

  /* Rendering */

  protected override _configureRenderParts(options: RenderOptions): TemplateParts {
    const system: unknown = this.item.system;
    if (this.item.limited || !(system instanceof ItemModel)) {
      return { limited: sheetPart("limited") };
    }
    return super._configureRenderParts(options);
  }

  protected override async _preparePartContext(
    partId: string,
    shared: SheetContext,
    options: RenderOptions,
  ): Promise<SheetContext> {
    const context = await super._preparePartContext(partId, shared, options);
    switch (partId) {
      case "details":
        return { ...context, ...detailsContext(this.#model, this.id) };
      case "notes":
        return { ...context, ...(await notesContext(this.#model)) };
      default:
        return context;
    }
  }

  protected override async _onRender(...args: Parameters<Sheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.element.dataset.ruleSet = ruleSetOfItem(this.item.type)?.rules.id ?? "";
  }

  /* Actions, on a list such as a weapon's fire modes */

  static async #onAddRow(this: Self, _: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const { list = "" } = dataset;
    await this._queueSave(() =>
      saveRows(this.#model, list, (rows) => [...rows, blankRow(this.#model, list)]),
    );
  }

  static async #onPutRowFirst(this: Self, _: PointerEvent, target: HTMLElement): Promise<void> {
    const { list = "", index } = target.dataset;
    await this._queueSave(() =>
      saveRows(this.#model, list, (rows) => [...rows.splice(Number(index), 1), ...rows]),
    );
  }

  static async #onDeleteRow(this: Self, _: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const { list = "", index } = dataset;
    await this._queueSave(() =>
      saveRows(this.#model, list, (rows) => rows.toSpliced(Number(index), 1)),
    );
  }
}
