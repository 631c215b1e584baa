import { byId, el } from "../ui/dom.ts";
import { game, type Point, type Scene } from "../ui/world.ts";
import { placeAt } from "./map.ts";
import { state } from "./state.ts";
import { picture } from "./token-art.ts";
import type { Token } from "./token.ts";
import { Rectangle, sceneRect } from "./viewport.ts";

/** Where a token of this size settles, given its top left corner. */
export function snap({ grid }: Scene, { x, y, width, height }: Rectangle): Point {
  if (grid.isGridless) return { x: Math.round(x), y: Math.round(y) };
  const inset = (length: number): number => (length > grid.size * 1.5 ? grid.size : length) / 2;
  const center = grid.getCenterPoint({ x: x + inset(width), y: y + inset(height) });
  return { x: Math.round(center.x - inset(width)), y: Math.round(center.y - inset(height)) };
}

/** A drag of the controlled tokens. They stay put, and previews follow the pointer. */
export class TokenDrag {
  readonly #previews = new Map<Token, { element: HTMLElement; at: Point }>();

  constructor(
    private readonly scene: Scene,
    private readonly start: Point,
  ) {
    for (const token of state.controlled) {
      const art = el("div", { class: "table-art" }, picture(token.document.texture.src));
      const element = el("div", { class: "table-token table-preview" }, art);
      byId("effects").append(element);
      this.#previews.set(token, { element, at: { x: token.x, y: token.y } });
    }
  }

  /** Shift turns snapping off. The ruler hears only of a change of destination. */
  follow(free: boolean): void {
    const [dx, dy] = [state.pointer.x - this.start.x, state.pointer.y - this.start.y];
    for (const [token, preview] of this.#previews) {
      const held = new Rectangle(
        Math.round(token.x + dx),
        Math.round(token.y + dy),
        token.w,
        token.h,
      );
      placeAt(preview.element, held);
      const at = free ? { x: held.x, y: held.y } : snap(this.scene, held);
      if (at.x === preview.at.x && at.y === preview.at.y) continue;
      preview.at = at;
      plan(token, at);
    }
  }

  drop(free: boolean): void {
    this.follow(free);
    const { x, y, width, height } = sceneRect(this.scene);
    const padded = new Rectangle(0, 0, width + 2 * x, height + 2 * y);
    for (const [token, { at }] of this.#previews) {
      const moved = at.x !== token.x || at.y !== token.y;
      if (!moved || !padded.contains(at.x + token.w / 2, at.y + token.h / 2)) continue;
      void token.document.move({ ...at }, { method: "dragging" });
    }
    this.cancel();
  }

  cancel(): void {
    for (const [token, { element }] of this.#previews) {
      element.remove();
      plan(token, null);
    }
    this.#previews.clear();
  }
}

function plan(token: Token, to: Point | null): void {
  const { x, y, width, height, elevation } = token.document;
  const origin = { x, y, width, height, elevation };
  const foundPath = [origin, { ...origin, ...to }];
  const movement = { foundPath, unreachableWaypoints: [], history: [], hidden: false };
  const plannedMovement = to ? { [game.user.id]: { ...movement, searching: false } } : {};
  token.ruler.refresh({ passedWaypoints: [], pendingWaypoints: [], plannedMovement });
}
