import { say } from "../core/phrase";
import { notify, text } from "../text";
import { everyone } from "./characters";
import { watchDice } from "./dice";
import { joinElection } from "./election";
import { watchHandEdits } from "./hand-edits";
import { mirror } from "./mirror";
import { afterCombat } from "./perform";
import { inBackground } from "./queue";
import { listenForRequests } from "./requests";
import { keepTime } from "./world-clock";

/** The last writer may have left between a commit and its icons, or time may have passed since. */
function takeOver(): void {
  keepTime();
  void inBackground(async () => {
    for (const { parent } of everyone()) await mirror(parent);
  });
}

export function startPlay(): void {
  listenForRequests();
  joinElection(takeOver);
  watchDice();
  watchHandEdits();
  Hooks.on("updateWorldTime", (worldTime, seconds) => keepTime(worldTime - seconds));
  Hooks.on("deleteCombat", afterCombat);
  takeOver();

  const newer = everyone().filter(({ isNewer }) => isNewer).length;
  if (newer && game.user.isGM) notify("error", text(say("newerWorld", { count: newer })));
}
