import { closest } from "../../ui/dom.ts";
import {
  type Actor,
  configOf,
  type Data,
  type Document,
  getDocumentClass,
  Hooks,
  performIntegerSort,
  type TokenDocument,
} from "../../ui/world.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { RenderOptions } from "../api/options.ts";
import { DragDrop, getDragEventData, setDragData } from "../ux/drag-drop.ts";

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  get token(): TokenDocument | null {
    return this.document.token;
  }

  override get title(): string {
    return this.actor.isToken ? `[Token] ${super.title}` : super.title;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: () => this._canDragStart(), drop: () => this._canDragDrop() },
      callbacks: {
        dragstart: (event) => {
          this._onDragStart(event);
        },
        dragover: (event) => {
          this._onDragOver(event);
        },
        drop: (event) => this._onDrop(event),
      },
    }).bind(this.element);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  /** The id is read from the dragged element itself, not from a row around it. */
  _onDragStart(event: DragEvent): void {
    const { itemId = "", effectId = "" } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged && !closest(event, "[data-link]")) setDragData(event, dragged.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    if (typeof data.type !== "string" || !configOf(data.type)) return;
    await this._onDropDocument(event, await getDocumentClass(data.type).fromDropData(data));
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<Document | null> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    return dropped.documentName === "Actor" ? this._onDropActor(event, dropped) : null;
  }

  _onDropActor(_event: DragEvent, _actor: Document): Promise<Document | null> {
    return Promise.resolve(null);
  }

  async _onDropItem(event: DragEvent, item: Document): Promise<Document | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) {
      return (await this._onSortItem(event, item)).length ? item : null;
    }
    const operation = { parent: this.actor, keepId: !this.actor.items.has(item.id) };
    return (await getDocumentClass("Item").create(item.toObject(), operation)) ?? null;
  }

  async _onSortItem(event: DragEvent, item: Document): Promise<Document[]> {
    const row = closest(event, "[data-item-id]");
    const itemOf = (element: Element | null): Document | undefined =>
      this.actor.items.get(element?.getAttribute("data-item-id") ?? "");
    const target = itemOf(row);
    if (!target || target.id === item.id) return [];
    const siblings = [...(row?.parentElement?.children ?? [])]
      .flatMap((element) => itemOf(element) ?? [])
      .filter((sibling) => sibling.id !== item.id);
    const moves = performIntegerSort(item, { target, siblings });
    const changes = moves.map((move) => ({ ...move.update, _id: move.target.id }));
    return this.actor.updateEmbeddedDocuments("Item", changes);
  }
}
