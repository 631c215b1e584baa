import { type Share, sharePlayer } from "./engine/simulation/sharing";
import { ALL_RULES } from "./rulesets/rules";

/** The script of a simulation's worker. It is built by itself, and has no Foundry. */

const play = sharePlayer(ALL_RULES);

addEventListener("message", ({ data }: MessageEvent<Share>) => {
  // The page plays whatever the worker can't, such as a rule set that it lacks, and reports any fault.
  try {
    postMessage(play(data));
  } catch {
    postMessage(null);
  }
});
