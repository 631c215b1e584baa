/** The screen reaches the world as a system does, through the page's globals. */
import type * as Shape from "./shapes.ts";
import type { Data, Doc, DocClass, Field, Listing } from "./shapes.ts";

export interface Setting {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step: number };
}

export interface SettingMenu {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(force: boolean): unknown };
}

export interface Keybinding {
  editable?: { key: string; modifiers?: string[] }[];
  uneditable?: { key: string; modifiers?: string[] }[];
  restricted?: boolean;
  repeat?: boolean;
  onDown?: (context: Data) => unknown;
  onUp?: (context: Data) => unknown;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(
    match: RegExpMatchArray,
    options: Data,
  ): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
}

export interface Status {
  id: string;
  name: string;
  img: string;
  hud?: boolean | { actorTypes?: string[] };
}

interface WorldCollection extends Listing<Doc> {
  importFromCompendium(pack: Shape.Pack, id: string): Promise<Doc>;
  fromCompendium(document: Doc): Data;
}

interface Game {
  user: Shape.UserDoc;
  users: Listing<Shape.UserDoc>;
  actors: WorldCollection;
  items: WorldCollection;
  journal: WorldCollection;
  folders: Listing<Doc>;
  macros: Listing<Shape.MacroDoc>;
  scenes: Listing<Shape.SceneDoc>;
  messages: Listing<Shape.MessageDoc>;
  combat: Shape.CombatDoc | null | undefined;
  packs: Listing<Shape.Pack>;
  resetWorld(): Promise<void>;
  system: { id: string; title: string };
  release: { generation: number };
  time: { worldTime: number; advance(seconds: number): Promise<unknown> };
  keybindings: { actions: Map<string, Keybinding> };
  i18n: {
    has(key: string): boolean;
    localize(key: string): string;
    format(key: string, data: Data): string;
  };
  settings: {
    settings: Map<string, Setting>;
    menus: Map<string, SettingMenu>;
    register(namespace: string, key: string, config: Data): void;
    get(namespace: string, key: string): unknown;
    set(namespace: string, key: string, value: unknown): Promise<unknown>;
  };
}

interface Globals {
  game: Game;
  Hooks: {
    on(name: string, listener: (...args: never[]) => unknown): number;
    call(name: string, ...args: unknown[]): boolean;
    callAll(name: string, ...args: unknown[]): unknown;
  };
  CONFIG: {
    TextEditor: { enrichers: Enricher[] };
    Token: Data;
    statusEffects: Iterable<Status>;
    specialStatusEffects: { DEFEATED: string };
  };
  Roll: new (formula: string) => { toMessage(data: Data): Promise<unknown> };
  fromUuid(uuid: string, options?: Data): Promise<Doc | null>;
  getDocumentClass<T = Doc>(name: string): DocClass<T>;
  foundry: {
    documents: Record<string, { prototype: object }>;
    data: { fields: Record<string, abstract new () => Field> };
    utils: {
      deepClone<T>(value: T): T;
      expandObject(flat: Data): Data;
      mergeObject(original: Data, other: Data): Data;
      getProperty(object: object, path: string): unknown;
      performIntegerSort(source: Doc, options: Data): { target: Doc; update: Data }[];
    };
  };
}

export const world = globalThis as unknown as Globals;

const LANGUAGE_KEY = /^[A-Z][A-Z_-]{2,}(\.[\w-]+)+$/;

/** Translates a key, or reports a missing one. Plain words pass as they are. */
export function translate(text: string): string {
  const { i18n } = world.game;
  return i18n.has(text) || LANGUAGE_KEY.test(text) ? i18n.localize(text) : text;
}

/** Listens to the creation, update and deletion of each kind of document. */
export function onChange<T = Doc>(names: string[], listener: (document: T) => unknown): void {
  for (const name of names) {
    for (const action of ["create", "update", "delete"]) world.Hooks.on(action + name, listener);
  }
}

export function bySort(a: Doc, b: Doc): number {
  return (a.sort ?? 0) - (b.sort ?? 0) || a.name.localeCompare(b.name);
}
