import type { Data } from "../../shared/objects";
import type { Generation, Manifest } from "../../shared/protocol";
import type { Collection } from "../data/collection";
import type { Actor } from "../documents/actor";
import type { ChatMessage } from "../documents/chat-message";
import type { Combat } from "../documents/combat";
import type { Document } from "../documents/document";
import type { Folder } from "../documents/folder";
import type { Item } from "../documents/item";
import type { JournalEntry } from "../documents/journal";
import type { Macro } from "../documents/macro";
import type { User } from "../documents/user";
import type { Combats, Scenes, Users, WorldCollection } from "./collections";
import type { CompendiumCollection } from "./compendium";
import type { Socket } from "./connection";
import { guard } from "./guard";
import type { Localization } from "./i18n";
import type { Keybindings } from "./keybindings";
import type { Settings } from "./settings";
import type { GameTime } from "./time";

export interface Game {
  ready: boolean;
  /** Documents are prepared only once all of them exist. */
  _documentsReady: boolean;
  view: "game";
  paused: boolean;
  version: string;
  release: { generation: Generation; build: number; version: string };
  system: Manifest;
  world: { id: string; title: string; system: string };
  modules: Collection<Data>;
  documentTypes: Record<string, string[]>;
  i18n: Localization;
  settings: Settings;
  keybindings: Keybindings;
  socket: Socket;
  time: GameTime;
  userId: string;
  user: User;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  scenes: Scenes;
  messages: WorldCollection<ChatMessage>;
  combats: Combats;
  readonly combat: Combat | null;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  folders: WorldCollection<Folder>;
  collections: Collection<WorldCollection<Document>>;
  packs: Collection<CompendiumCollection>;
}

/** As in Foundry, these are missing during `init`, and `dice3d` without its module. */
const LATE = "user users actors items scenes messages combats journal macros folders packs dice3d";

// `boot` fills in the rest, in Foundry's order.
export const game = guard(
  "game",
  { ready: false, _documentsReady: false, view: "game", paused: false } as Game,
  LATE.split(" "),
);
