import { PERMISSIONS_SETTING } from "../../shared/permissions";
import { indexEntry, WORLD_COLLECTIONS, WORLD_DOCUMENTS } from "../../shared/hierarchy";
import { CORE_BUILDS, PACK_SETTING, type Manifest, type Welcome } from "../../shared/protocol";
import type { Document } from "../abstract/document";
import { connect, listen, socket } from "../core/connection";
import { guard, provide } from "../core/guard";
import { Hooks } from "../core/hooks";
import { Localization } from "../core/i18n";
import { Keybindings } from "../core/keybindings";
import { CORE_STATUSES } from "../core/statuses";
import { Combats, Scenes, Users, WorldCollection } from "../documents/collections";
import { TRACKER_SETTING } from "../documents/combatant";
import { CompendiumCollection } from "../documents/compendium";
import { game } from "../documents/game";
import { togglePause } from "../documents/pause";
import { noteWhoIsInside } from "../documents/region-events";
import { applyWrite } from "../documents/writes";
import { chosenLanguage, registerLanguage } from "../settings/language";
import { settings } from "../settings/settings";
import { GameTime } from "../settings/time";
import { Collection } from "../utils/collection";
import { installGlobals } from "./globals";
import { fetchLanguage, loadScripts, loadStyles, localizeDataModels } from "./system";

export interface Screen {
  screenApi: object;
  prepareScreen(): void;
  startScreen(): Promise<void>;
}

function documentTypes(manifest: Manifest): Record<string, string[]> {
  const typed = [
    "Actor",
    "Item",
    "ActiveEffect",
    "ChatMessage",
    "Combat",
    "Combatant",
    "JournalEntryPage",
    "RegionBehavior",
  ];
  return Object.fromEntries(
    typed.map((name) => {
      const core = name === "JournalEntryPage" ? ["text", "image", "pdf", "video"] : ["base"];
      return [name, [...core, ...Object.keys(manifest.documentTypes?.[name] ?? {})]];
    }),
  );
}

function createGame({ generation, manifest, userId, paused }: Welcome): void {
  const build = CORE_BUILDS[generation];
  const version = `${generation}.${build}`;
  provide(game, {
    version,
    release: guard("game.release", { generation, build, version }),
    system: manifest,
    world: guard("game.world", { id: "practice", title: "Practice table", system: manifest.id }),
    modules: new Collection(),
    collections: new Collection(),
    documentTypes: documentTypes(manifest),
    userId,
    paused,
    togglePause,
    socket,
    i18n: new Localization(),
    settings,
    keybindings: new Keybindings(),
    get combat() {
      return game.combats.viewed;
    },
  });
  registerLanguage(manifest);
  game.settings.register("core", PACK_SETTING, { scope: "world", type: Object, default: {} });
  game.settings.register("core", TRACKER_SETTING, { scope: "world", type: Object, default: {} });
  game.settings.register("core", PERMISSIONS_SETTING, {
    scope: "world",
    type: Object,
    default: {},
  });
  Object.defineProperty(game, "permissions", {
    get: () => game.settings.get("core", PERMISSIONS_SETTING),
  });
  game.time = guard("game.time", new GameTime());
  game.i18n.add(Object.fromEntries(CORE_STATUSES.map(({ name, label }) => [name, label])));
}

function loadCollection(name: keyof typeof WORLD_COLLECTIONS, { world }: Welcome): void {
  const special: Record<string, new (name: string) => WorldCollection<Document>> = {
    User: Users,
    Scene: Scenes,
    Combat: Combats,
  };
  const collection = new (special[name] ?? WorldCollection)(name);
  game.collections.set(name, collection);
  if (name !== "Setting") provide(game, { [WORLD_COLLECTIONS[name]]: collection });
  collection.load(world[name] ?? []);
}

function loadWorld(welcome: Welcome): void {
  for (const name of WORLD_DOCUMENTS) loadCollection(name, welcome);
  provide(game, { user: game.users.get(welcome.userId), packs: new Collection() });
  for (const user of game.users) user.active = welcome.online.includes(user.id);
  for (const manifest of welcome.manifest.packs ?? []) {
    const pack = new CompendiumCollection(manifest, welcome.packs[manifest.name] ?? { index: [] });
    game.packs.set(pack.collection, pack);
  }
  for (const { documents, folders, ...manifest } of welcome.world.packs ?? []) {
    const contents = { documents, folders, index: documents.map(indexEntry) };
    const pack = new CompendiumCollection(manifest, contents);
    game.packs.set(pack.collection, pack);
  }
  game._documentsReady = true;
  for (const collection of game.collections) {
    for (const document of collection) document._safePrepareData();
  }
  for (const scene of game.scenes) noteWhoIsInside(scene);
}

function applyPresence(userId: string, active: boolean): void {
  const user = game.users.get(userId);
  if (!user) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}

/** Starts a client in Foundry's order: scripts, `init`, `i18nInit`, documents, `setup`, `ready`. */
export async function boot(screen: Screen): Promise<void> {
  const welcome = await connect();
  const { manifest } = welcome;
  createGame(welcome);
  installGlobals(screen.screenApi);
  // World settings can be read from `init` on.
  loadCollection("Setting", welcome);
  game.time.worldTime = Number(game.settings.get("core", "time"));
  screen.prepareScreen();
  const lang = chosenLanguage(manifest);
  const [strings, fallback] = await Promise.all([
    fetchLanguage(manifest, lang),
    lang === "en" ? {} : fetchLanguage(manifest, "en"),
    loadStyles(manifest),
    loadScripts(manifest),
  ]);

  Hooks.callAll("init");
  game.keybindings.initialize();
  game.i18n.addSystem(lang, strings, fallback);
  document.documentElement.lang = lang;
  localizeDataModels();
  Hooks.callAll("i18nInit");
  loadWorld(welcome);
  Hooks.callAll("setup");
  await screen.startScreen();
  game.ready = true;
  // What others did meanwhile is applied before `ready`, so that the system starts from the present.
  listen({
    write: applyWrite,
    presence: applyPresence,
    pause: (paused, userId) => togglePause(paused, { userId }),
  });
  Hooks.callAll("ready");
}
