import { attempt } from "../utils/notify";
import { watchHealth } from "./changes";
import { onDropOnMap, onMoveToken, ownedItem } from "./gesture";
import { addToHotbar } from "./hotbar";
import { addDeeds, watchHud } from "./hud";
import { onMoved } from "./moves";
import { watchMapOdds } from "./odds-layer";
import { registerProposals } from "./proposal";
import { PaceRuler } from "./ruler";
import { FightingToken } from "./token";
import { watchUnits } from "./unknown-unit";
import { watchWeaponDrags } from "./weapon-drag";

export function registerCanvas(): void {
  CONFIG.Token.objectClass = FightingToken;
  CONFIG.Token.rulerClass = PaceRuler;
  Hooks.on("preMoveToken", onMoveToken);
  Hooks.on("dropCanvasData", (_, data, event) => onDropOnMap(data, event));
  Hooks.on("hotbarDrop", (_, data, slot) => {
    const item = ownedItem(data);
    if (item) void attempt(() => addToHotbar(item, slot));
    return !item;
  });
  Hooks.on("renderTokenHUD", ({ document }, element) => {
    const column = element.querySelector(".col.left");
    void attempt(() => addDeeds(document, column));
  });
  Hooks.on("moveToken", (token, movement, _, user) => onMoved(token, movement, user));
  registerProposals();
  watchHud();
  watchHealth();
  watchUnits();
  Hooks.once("ready", watchMapOdds);
  watchWeaponDrags();
}
