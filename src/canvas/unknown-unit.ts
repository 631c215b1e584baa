import { phrase } from "../engine/phrase";
import { scaleOf } from "../utils/distance";
import { notify } from "../utils/notify";
import { saveSetting, setting } from "../utils/settings";
import { text } from "../utils/text";
import { knownUnit } from "../utils/units";

/** A unit that is read as metres for want of better is told to a GM once, as they view its scene. */
function tell(): void {
  const { scene } = canvas;
  const { unit } = scaleOf(scene);
  if (!scene || !game.user.isGM || !unit || knownUnit(unit)) return;
  const told = setting("unitsTold");
  if (told.includes(unit)) return;
  notify("warn", text(phrase("map.unknownUnit", { scene: scene.name, unit })), { permanent: true });
  void saveSetting("unitsTold", [...told, unit]);
}

export function watchUnits(): void {
  Hooks.on("canvasReady", tell);
  Hooks.on("updateScene", tell);
}
