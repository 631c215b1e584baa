import { deepClone, type Data } from "../../shared/objects";
import type { Pack, PackManifest } from "../../shared/protocol";
import { Collection } from "../data/collection";
import { getProperty, setProperty } from "../data/objects";
import type { Document } from "../documents/document";
import { getDocumentClass } from "../documents/lookup";
import { game } from "./game";

/** A system's pack: locked, indexed from the start, and holding documents once they are asked for. */
export class CompendiumCollection extends Collection<Document> {
  readonly locked = true;
  readonly metadata: PackManifest & { id: string; packageName: string; packageType: string };
  readonly index = new Collection<Data>();
  readonly folders = new Collection<Document>();
  #sources?: Promise<Data[]>;

  constructor(manifest: PackManifest, index: Data[], folders: Data[]) {
    super();
    const packageName = game.system.id;
    const id = `${packageName}.${manifest.name}`;
    this.metadata = { ...manifest, id, packageName, packageType: "system" };
    for (const entry of index) {
      this.index.set(String(entry._id), { ...entry, uuid: this.getUuid(String(entry._id)) });
    }
    for (const source of folders) {
      const folder = getDocumentClass("Folder").fromSource(source, { pack: id });
      this.folders.set(folder.id, folder);
    }
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  get visible(): boolean {
    return game.user.isGM || !["NONE", "LIMITED"].includes(this.metadata.ownership?.PLAYER ?? "");
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    for (const source of await this.#fetch()) {
      const entry = this.index.get(String(source._id)) ?? {};
      for (const field of fields) setProperty(entry, field, deepClone(getProperty(source, field)));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    return (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Data): boolean =>
      Object.entries(query).every(([key, wanted]) =>
        key.endsWith("__in") && Array.isArray(wanted)
          ? wanted.includes(getProperty(source, key.slice(0, -4)))
          : getProperty(source, key) === wanted,
      );
    return (await this.#fetch()).filter(matches).map((source) => {
      const document =
        this.get(String(source._id)) ??
        this.documentClass.fromSource(deepClone(source), { pack: this.collection });
      this.set(document.id, document);
      return document;
    });
  }

  #fetch(): Promise<Data[]> {
    return (this.#sources ??= fetch(`/packs/${this.metadata.name}.json`)
      .then((response) => response.json())
      .then((pack: Pack) => pack.documents));
  }
}
