import { textAt } from "../../ui/documents.ts";
import { button, el, fill, icon, withHtml } from "../../ui/dom.ts";
import { notifications } from "../../ui/notifications.ts";
import { type Adventure, type Data, game } from "../../ui/world.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { TextEditor } from "../ux/text-editor.ts";

export class AdventureImporter extends DocumentSheetV2<Adventure> {
  static override DEFAULT_OPTIONS: Data = {
    tag: "div",
    window: { contentClasses: ["standard-form"] },
    position: { width: 480 },
  };

  override _renderHTML(): Promise<string> {
    return TextEditor.enrichHTML(textAt(this.document, "description"));
  }

  override _replaceHTML(description: string, content: HTMLElement): void {
    const attributes = { "data-action": "import", disabled: !game.user.isGM };
    const label = [icon("fa-solid fa-download"), "Import Adventure"];
    const start = button(attributes, () => this.#import(), ...label);
    fill(content, withHtml(el("div"), description), el("footer", { class: "form-footer" }, start));
  }

  async #import(): Promise<void> {
    await this.document.import({ dialog: false });
    notifications.info("The adventure is imported.");
    await this.close();
  }
}
