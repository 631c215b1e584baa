import { say } from "../core/phrase";
import { characterOf } from "../data/character";
import { notify, text } from "../text";
import { watchDice } from "./dice";
import { joinElection } from "./election";
import { watchHandEdits } from "./hand-edits";
import { afterCombat } from "./perform";
import { listenForRequests } from "./requests";
import { keepTime } from "./world-clock";

export function startPlay(): void {
  listenForRequests();
  joinElection(keepTime);
  watchDice();
  watchHandEdits();
  Hooks.on("updateWorldTime", (worldTime, seconds) => keepTime(worldTime - seconds));
  Hooks.on("deleteCombat", afterCombat);
  keepTime();

  const newer = game.actors.filter((actor) => !!characterOf(actor)?.isNewer).length;
  if (newer && game.user.isGM) notify("error", text(say("newerWorld", { count: newer })));
}
