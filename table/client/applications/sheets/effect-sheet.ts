import { el, fill } from "../../ui/dom.ts";
import type { Data } from "../../ui/world.ts";
import { asList } from "../../../shared/objects.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { createFormGroup, createOptions } from "../handlebars/inputs.ts";
import type { FormDataExtended } from "../ux/form-data.ts";

const MODES = { 2: "Add", 1: "Multiply", 3: "Downgrade", 4: "Upgrade", 5: "Override" };

/** An Active Effect's name and changes. The last change is blank, for adding another. */
export class ActiveEffectConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    window: { contentClasses: ["standard-form"] },
    position: { width: 440 },
    form: { closeOnSubmit: true },
  };

  #group(label: string, input: HTMLElement, hint?: string): HTMLElement {
    return createFormGroup({ label, input, hint, rootId: this.id });
  }

  #change({ key, mode = 2, value }: Data, index: number): HTMLElement {
    const name = (field: string): string => `changes.${index}.${field}`;
    const input = (field: string, text: unknown): HTMLElement =>
      el("input", { type: "text", name: name(field), value: typeof text === "string" ? text : "" });
    const modes = el("select", { name: name("mode") }, ...createOptions(MODES, [mode], {}));
    return el(
      "fieldset",
      {},
      this.#group("Key", input("key", key), "Such as system.attributes.str"),
      this.#group("Mode", modes),
      this.#group("Value", input("value", value)),
    );
  }

  override _renderHTML(): Promise<HTMLElement[]> {
    const { name, _source: source } = this.document;
    return Promise.resolve([
      this.#group("Name", el("input", { type: "text", name: "name", value: name })),
      ...[...asList(source.changes), {}].map((change, index) => this.#change(change, index)),
      el("footer", { class: "form-footer" }, el("button", { type: "submit" }, "Save")),
    ]);
  }

  override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    fill(content, ...parts);
  }

  override _processFormData(event: Event, form: HTMLFormElement, data: FormDataExtended): Data {
    const { name, changes } = super._processFormData(event, form, data);
    return { name, changes: asList(Object.values(changes as Data)).filter(({ key }) => key) };
  }
}
