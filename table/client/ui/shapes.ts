/** What the screen needs of documents: the same public members that a system would use. */
import type { ApplicationV2 } from "../applications/api/application.ts";

export type Data = Record<string, unknown>;

export interface Point {
  x: number;
  y: number;
}

export interface Listing<T> extends Iterable<T> {
  readonly size: number;
  readonly contents: T[];
  get(id: string): T | undefined;
  has(id: string): boolean;
}

export interface Doc {
  readonly id: string;
  readonly uuid: string;
  readonly documentName: string;
  readonly name: string;
  readonly type?: string;
  readonly img?: string | null;
  readonly sort?: number;
  readonly folder?: { name: string } | null;
  readonly parent: Doc | null;
  readonly pack: string | null;
  readonly isOwner: boolean;
  readonly visible: boolean;
  readonly schema: { fields: Data };
  readonly _source: Data;
  readonly apps: Record<string, ApplicationV2>;
  readonly sheet: ApplicationV2 | null;
  testUserPermission(user: UserDoc, level: number | string): boolean;
  canUserModify(user: UserDoc, action: string): boolean;
  validate(options: Data): unknown;
  toObject(): Data;
  toDragData(): Data;
  update(changes: Data, options?: Data): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: Data[], options?: Data): Promise<Doc[]>;
  updateEmbeddedDocuments(name: string, changes: Data[]): Promise<Doc[]>;
  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<Doc[]>;
}

export interface DocClass<T = Doc> {
  readonly documentName: string;
  readonly TYPES: string[];
  create(data: Data, options?: Data): Promise<T | undefined>;
  fromDropData(data: Data): Promise<T>;
  createDialog(data?: Data, operation?: Data, options?: Data): Promise<T | null>;
  getSpeaker(): Data;
}

export interface UserDoc extends Doc {
  readonly isGM: boolean;
  readonly active: boolean;
  readonly color: unknown;
  readonly targets: Set<unknown>;
  readonly hotbar: Record<string, string>;
  can(permission: string): boolean;
  assignHotbarMacro(macro: Doc | null, slot: number): Promise<unknown>;
}

export interface EffectDoc extends Doc {
  readonly statuses: Set<string>;
  readonly disabled: boolean;
  readonly flags: { core?: { overlay?: boolean } };
}

export interface ActorDoc extends Doc {
  readonly items: Listing<Doc>;
  readonly effects: Listing<EffectDoc>;
  readonly statuses: Set<string>;
  readonly isToken: boolean;
  readonly token: TokenDoc | null;
  readonly hasPlayerOwner: boolean;
  getTokenDocument(data: Data, options?: Data): Promise<TokenDoc>;
  toggleStatusEffect(id: string, options?: Data): Promise<unknown>;
  modifyTokenAttribute(path: string, value: number, delta: boolean, bar: boolean): Promise<unknown>;
}

export interface Bar {
  type: string;
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

export interface TokenDoc extends Doc, Point {
  readonly parent: SceneDoc | null;
  readonly actor: ActorDoc | null;
  readonly actorId: string | null;
  readonly width: number;
  readonly height: number;
  readonly elevation: number;
  readonly hidden: boolean;
  readonly disposition: number;
  readonly displayName: number;
  readonly displayBars: number;
  readonly texture: { src: string | null };
  getSize(): { width: number; height: number };
  getBarAttribute(bar: string): Bar | null;
  move(waypoint: Data, options: Data): Promise<boolean>;
}

export interface Grid {
  readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;
  readonly isGridless: boolean;
  getOffset(point: Point): { i: number; j: number };
  getCenterPoint(point: Point): Point;
  measurePath(points: Point[]): { distance: number; spaces: number };
}

export interface SceneDoc extends Doc {
  readonly active: boolean;
  readonly navigation: boolean;
  readonly navName: string;
  readonly width: number;
  readonly height: number;
  readonly padding: number;
  readonly background: { src: string | null };
  readonly backgroundColor: unknown;
  readonly grid: Grid;
  readonly tokens: Listing<TokenDoc>;
}

export interface MessageDoc extends Doc {
  readonly author: UserDoc | null;
  readonly speaker: { alias?: string };
  readonly content: string;
  readonly flavor: string;
  readonly timestamp: number;
  readonly whisper: string[];
  readonly blind: boolean;
  readonly isContentVisible: boolean;
  readonly rolls: { formula: string; total: number }[];
  readonly system: { renderHTML?: (options: Data) => Promise<HTMLElement> };
  renderHTML(options?: Data): Promise<HTMLElement>;
}

export interface CombatantDoc extends Doc {
  readonly tokenId: string | null;
  readonly token: TokenDoc | null;
  readonly actor: ActorDoc | null;
  readonly initiative: number | null;
  readonly hidden: boolean;
  readonly isDefeated: boolean;
}

export interface CombatDoc extends Doc {
  readonly round: number;
  readonly started: boolean;
  readonly turns: CombatantDoc[];
  readonly combatant: CombatantDoc | null | undefined;
  readonly combatants: Listing<CombatantDoc>;
  rollInitiative(ids: string[]): Promise<unknown>;
  rollAll(): Promise<unknown>;
  startCombat(): Promise<unknown>;
  nextTurn(): Promise<unknown>;
  nextRound(): Promise<unknown>;
}

export interface PageDoc extends Doc {
  readonly text: { content?: string };
}

export interface JournalDoc extends Doc {
  readonly pages: Listing<PageDoc>;
}

export interface MacroDoc extends Doc {
  execute(): unknown;
}

export interface AdventureDoc extends Doc {
  readonly description: string;
  import(options?: Data): Promise<unknown>;
}

export interface Pack {
  readonly collection: string;
  readonly documentName: string;
  readonly metadata: { label: string };
  getDocuments(): Promise<Doc[]>;
}

export interface Field {
  readonly fieldPath: string;
  readonly label?: string;
  readonly hint?: string;
  readonly required?: boolean;
  readonly nullable?: boolean;
  readonly blank?: boolean;
  readonly integer?: boolean;
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  readonly choices?: unknown;
  getInitialValue(data: Data): unknown;
}
