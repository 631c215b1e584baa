import type { WorldDocumentName } from "./hierarchy";
import type { Data } from "./objects";

export type Generation = 13 | 14;
export type Action = "create" | "update" | "delete";
export type WorldData = Partial<Record<WorldDocumentName, Data[]>> & { packs?: WorldPack[] };

export const CORE_BUILDS: Record<Generation, number> = { 13: 351, 14: 360 };

export interface Operation {
  action: Action;
  documentName: string;
  parentUuid: string | null;
  /** The id of the compendium that the documents are in, such as `world.foes`. */
  pack?: string;
  /** Whole sources to create; otherwise an `_id` each, with the changes of an update. */
  entries: Data[];
  options: Data;
}

export interface Write extends Operation {
  userId: string;
  /** The token's new delta, when the write was to a synthetic actor or to something that it holds. */
  delta?: Data;
}

export interface PackManifest {
  name: string;
  label: string;
  path?: string;
  type: string;
  system?: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version?: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; name: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs?: PackManifest[];
  socket?: boolean;
  grid?: Data;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface Pack {
  documents: Data[];
  folders: Data[];
}

/** A compendium of the world's own, whose id is `world.NAME`. */
export interface WorldPack extends PackManifest {
  documents: Data[];
  folders?: Data[];
}

/** The world setting that says which packs are locked: `{ "world.foes": { locked: true } }`. */
export const PACK_SETTING = "compendiumConfiguration";

export interface Welcome {
  kind: "welcome";
  userId: string;
  generation: Generation;
  manifest: Manifest;
  world: WorldData;
  online: string[];
  paused: boolean;
  packs: Record<string, { index: Data[]; folders: Data[] }>;
}

export type ClientMessage =
  | { kind: "write"; id: number; operation: Operation }
  | { kind: "emit"; channel: string; args: unknown[] }
  | { kind: "pause"; paused: boolean }
  | { kind: "time"; id: number }
  | { kind: "reset" };

export type ServerMessage =
  | Welcome
  | { kind: "written"; id?: number; write: Write }
  | { kind: "time"; id: number }
  | { kind: "refused"; id: number; reason: string }
  | { kind: "emit"; channel: string; args: unknown[] }
  | { kind: "pause"; paused: boolean; userId: string }
  | { kind: "presence"; userId: string; active: boolean };

/** WebSocket close codes: a dropped tab stays offline, and one whose world was reset reloads. */
export const CLOSED = { dropped: 4000, reset: 4001, unknownUser: 4002 } as const;
