import { deleteDialog } from "../../applications/document-dialogs.ts";
import { makeDraggable, onDrop } from "../../applications/ux/drag-drop.ts";
import { viewScene } from "../../canvas/index.ts";
import { type Child, el, icon, iconButton } from "../dom.ts";
import type { Data, Doc, Listing, SceneDoc } from "../shapes.ts";
import { bySort, onChange, world } from "../world.ts";
import { action, entry, header, list, SidebarTab } from "./tab.ts";

/** Rows under the name of their folder, after those that have none. */
export function inFolders(documents: Doc[], draw: (document: Doc) => HTMLElement): HTMLElement[] {
  const folders = new Map<string, HTMLElement[]>([["", []]]);
  for (const document of documents.toSorted(bySort)) {
    const name = document.folder?.name ?? "";
    folders.set(name, [...(folders.get(name) ?? []), draw(document)]);
  }
  return [...folders].flatMap(([name, rows]) =>
    name ? [el("li", { class: "folder" }, icon("fa-solid fa-folder-open"), name), ...rows] : rows,
  );
}

abstract class DocumentDirectory extends SidebarTab {
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };
  abstract readonly documentName: string;
  abstract get collection(): Listing<Doc>;

  follow(): void {
    onChange([this.documentName, "Folder"], ({ parent }) => parent ?? this.renderSoon());
    onDrop(this.element, (data) => this.#import(data));
  }

  async #import(data: Data): Promise<void> {
    if (data.type !== this.documentName || !world.game.user.isGM) return;
    const Document = world.getDocumentClass(this.documentName);
    const dropped = await Document.fromDropData(data);
    if (!dropped.pack && !dropped.parent) return;
    await Document.create({ ...dropped.toObject(), folder: null });
  }

  protected open(document: Doc): void {
    void document.sheet?.render({ force: true });
  }

  protected actions(): Child[] {
    const create = (): unknown => world.getDocumentClass(this.documentName).createDialog();
    const label = `Create ${this.documentName}`;
    return [world.game.user.isGM && action("createEntry", "fa-plus", label, create)];
  }

  protected tools(document: Doc): Child[] {
    const remove = (): unknown => deleteDialog.call(document);
    return [iconButton("fa-solid fa-trash", `Delete ${document.name}`, remove)];
  }

  protected draw(): Child[] {
    const visible = this.collection.contents.filter((document) => document.visible);
    const rows = inFolders(visible, (document) => {
      const tools = world.game.user.isGM ? this.tools(document) : [];
      const row = entry(document, this.options.window.icon, () => this.open(document), ...tools);
      return makeDraggable(row, () => document.toDragData());
    });
    return [header(this.title, ...this.actions()), list(rows, "Nothing here yet.")];
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = {
    id: "actors",
    window: { title: "Actors", icon: "fa-user" },
  };
  readonly documentName = "Actor";

  get collection(): Listing<Doc> {
    return world.game.actors;
  }
}

export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = {
    id: "items",
    window: { title: "Items", icon: "fa-suitcase" },
  };
  readonly documentName = "Item";

  get collection(): Listing<Doc> {
    return world.game.items;
  }
}

export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = {
    id: "journal",
    window: { title: "Journal", icon: "fa-book-open" },
  };
  readonly documentName = "JournalEntry";

  get collection(): Listing<Doc> {
    return world.game.journal;
  }

  protected override actions(): Child[] {
    return [];
  }
}

export class SceneDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = {
    id: "scenes",
    window: { title: "Scenes", icon: "fa-map" },
  };
  readonly documentName = "Scene";

  get collection(): Listing<Doc> {
    return world.game.scenes;
  }

  protected override open(scene: SceneDoc): void {
    viewScene(scene);
  }

  protected override actions(): Child[] {
    return [];
  }

  protected override tools(scene: SceneDoc): Child[] {
    const activate = (): unknown => scene.update({ active: true });
    const attributes = { "aria-pressed": String(scene.active) };
    const show = iconButton("fa-solid fa-bullseye", "Show to everyone", activate, attributes);
    return [show, ...super.tools(scene)];
  }
}
