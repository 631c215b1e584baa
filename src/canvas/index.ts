import { attempt } from "../text";
import { watchHealth } from "./changes";
import { onDropOnMap, onMoveToken, ownedItem } from "./gesture";
import { PaceRuler } from "./ruler";

export function registerCanvas(): void {
  CONFIG.Token.rulerClass = PaceRuler;
  Hooks.on("preMoveToken", onMoveToken);
  Hooks.on("dropCanvasData", (_, data, event) => onDropOnMap(data, event));
  Hooks.on("hotbarDrop", (_, data, slot) => {
    const item = ownedItem(data);
    if (item) void attempt(async () => (await import("./hotbar")).addToHotbar(item, slot));
    return !item;
  });
  Hooks.on("renderTokenHUD", ({ document }, element) => {
    // By the time that the code has loaded, the HUD may be closed or on another token.
    const column = element.querySelector(".col.left");
    void attempt(async () => (await import("./hud")).addWeapons(document, column));
  });
  watchHealth();
}
