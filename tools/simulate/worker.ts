import { parentPort } from "node:worker_threads";
import { type Share, sharePlayer } from "../../src/engine/simulation/sharing";
import { ALL_RULES } from "../../src/rulesets/rules";

/** The script of each of the command's worker threads. */

const play = sharePlayer(ALL_RULES);

parentPort?.on("message", (share: Share) => parentPort?.postMessage(play(share)));
