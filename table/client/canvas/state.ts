import type { Point, Scene } from "../ui/world.ts";
import type { Token } from "./token.ts";

interface CanvasState {
  scene: Scene | null;
  readonly tokens: Map<string, Token>;
  readonly controlled: Set<Token>;
  hover: Token | null;
  /** In scene pixels. One object that keeps changing, as in Foundry. */
  readonly pointer: Point;
}

export const state: CanvasState = {
  scene: null,
  tokens: new Map(),
  controlled: new Set(),
  hover: null,
  pointer: { x: 0, y: 0 },
};
