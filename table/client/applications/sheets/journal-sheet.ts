import { bySort, textAt } from "../../ui/documents.ts";
import { button, el, fill, withHtml } from "../../ui/dom.ts";
import type { Data, JournalEntry } from "../../ui/world.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { RenderOptions } from "../api/options.ts";
import { TextEditor } from "../ux/text-editor.ts";

/** A journal to read, a page at a time. */
export class JournalEntrySheet extends DocumentSheetV2<JournalEntry> {
  static override DEFAULT_OPTIONS: Data = {
    tag: "div",
    classes: ["journal-sheet"],
    window: { resizable: true, icon: "fa-solid fa-book-open" },
    position: { width: 780, height: 600 },
  };

  #pageId = "";

  override get title(): string {
    return this.document.name;
  }

  override async _renderHTML(_context: Data, options: RenderOptions): Promise<HTMLElement[]> {
    if (typeof options.pageId === "string") this.#pageId = options.pageId;
    const pages = this.document.pages.contents.toSorted(bySort);
    const page = this.document.pages.get(this.#pageId) ?? pages[0];
    const links = pages.map(({ id, name }) => {
      const attributes = { "data-page-id": id, "aria-current": id === page?.id && "page" };
      return button({ ...attributes, class: "table-row" }, () => this.render({ pageId: id }), name);
    });
    const text = await TextEditor.enrichHTML(textAt(page, "text.content"), {
      relativeTo: page,
      secrets: this.document.isOwner,
    });
    return [
      el("nav", { class: "table-pages", "aria-label": "Pages" }, ...links),
      el(
        "article",
        { class: "journal-entry-page", "data-page-id": page?.id, tabindex: 0 },
        el("h2", {}, page?.name ?? "This journal has no pages"),
        withHtml(el("section", { class: "journal-page-content" }), text),
      ),
    ];
  }

  override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    fill(content, ...children);
  }
}
