import { escapeHTML } from "../data/helpers";
import type { Scene } from "../documents/scene";
import type { TokenDocument } from "../documents/token";

export type Notice = "info" | "warn" | "error";

/** The little that documents ask of the screen. It is reached through Foundry's own globals. */
interface ScreenGlobals {
  ui?: { notifications?: Record<Notice, (message: string, options?: object) => unknown> };
  canvas?: {
    scene?: Scene | null;
    tokens?: { controlled: { document: TokenDocument }[] };
  };
  foundry?: {
    applications: { api: { DialogV2: { confirm(options: object): Promise<unknown> } } };
  };
}

export const screen = globalThis as ScreenGlobals;

export function notify(level: Notice, message: string): void {
  screen.ui?.notifications?.[level](escapeHTML(message), { console: false });
}
