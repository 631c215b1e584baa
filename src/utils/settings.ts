import type { Policy } from "../engine/automatic";
import { SYSTEM_ID } from "./id";

export interface Settings {
  /** The rule set that dialogs offer first; "" until the GM has been asked. */
  ruleSet: string;
  /** 0 follows the rule set. */
  roundSeconds: number;
  playerHits: "gm" | "player" | "auto";
  secrecy: boolean;
  /** A8. Read it through `fightRulesOn`. */
  fightRules: boolean;
  /** C14 */
  shots: boolean;
  /** A16 */
  foePolicy: Policy;
  proposeTurns: boolean;
  dragToAttack: boolean;
  waitingCards: boolean;
  shortCards: boolean;
  arithmetic: boolean;
  turnStrip: boolean;
  mapOdds: boolean;
  autoDefence: boolean;
  /** The unknown units of distance that this browser's GM has been told of. */
  unitsTold: string[];
  /** The locked pack that a migration has opened, or "". */
  unlockedPack: string;
  /** The format that a GM first stamped this world with; 0 until then. */
  worldFormat: number;
}

/** Rule sets bring settings of their own, so the names can't all be known to Foundry's types. */
interface OpenSettings {
  register(namespace: string, key: string, config: object): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

export function settingsStore(): OpenSettings {
  return game.settings;
}

export function setting<K extends keyof Settings>(key: K): Settings[K] {
  return settingsStore().get(SYSTEM_ID, key) as Settings[K];
}

export async function saveSetting(key: string, value: unknown): Promise<void> {
  await settingsStore().set(SYSTEM_ID, key, value);
}

/** Hears of the system's own settings alone. The world's time is a setting too, written often (S45). */
export function onSettingChange(listener: (name: string) => void): void {
  const prefix = `${SYSTEM_ID}.`;
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Setting`, ({ key }: Setting) => {
      if (key.startsWith(prefix)) listener(key.slice(prefix.length));
    });
  }
}
