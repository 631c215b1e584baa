import { WORLD_DOCUMENTS, isWorldDocument } from "../shared/hierarchy";
import { asList, type Data } from "../shared/objects";
import type { WorldData } from "../shared/protocol";

/** Every document's source. Like Foundry's server, this knows nothing of the system's models. */
export class World {
  readonly data: WorldData;

  constructor(data: WorldData) {
    const lists = WORLD_DOCUMENTS.map(
      (name) => [name, structuredClone(asList(data[name]))] as const,
    );
    this.data = Object.fromEntries(lists);
  }

  list(documentName: string): Data[] {
    if (!isWorldDocument(documentName)) throw new Error(`The world holds no ${documentName}.`);
    return (this.data[documentName] ??= []);
  }

  find(documentName: string, id: unknown): Data | undefined {
    return this.list(documentName).findLast(({ _id }) => _id === id);
  }

  /** A user by id or name. With neither, the first one, who is the Gamemaster. */
  user(wanted?: string | null): Data | undefined {
    const matches = ({ _id, name }: Data): boolean =>
      !wanted || _id === wanted || String(name).toLowerCase() === wanted.toLowerCase();
    return this.list("User").find(matches);
  }
}
