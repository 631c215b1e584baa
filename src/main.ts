import { registerApi } from "./api";
import { registerBoard } from "./board";
import { registerCanvas } from "./canvas";
import { loadCardTemplates, refreshCards, watchCards } from "./chat/live-cards";
import { registerContent } from "./content";
import { registerLazyMenu } from "./content/lazy-menu";
import { boxes } from "./data/boxes";
import { cinematic } from "./data/cinematic";
import { gritty } from "./data/gritty";
import { addRuleSet } from "./data/registry";
import { registerDocuments } from "./documents";
import { startPlay } from "./play";
import { keepTime } from "./play/world-clock";
import { registerSettings, roundSeconds } from "./settings";
import { registerSheets } from "./sheets";

addRuleSet(gritty);
addRuleSet(cinematic);
addRuleSet(boxes);

Hooks.once("init", () => {
  registerDocuments();
  registerSettings(() => {
    CONFIG.time.roundTime = roundSeconds();
    keepTime();
    refreshCards();
  });
  loadCardTemplates();
  watchCards();
  registerSheets();
  registerCanvas();
  registerBoard();
  registerContent();
  registerApi();
  registerLazyMenu("selfCheck", "fa-stethoscope", () => import("./self-check/window"));
});

Hooks.once("ready", () => {
  CONFIG.time.roundTime = roundSeconds();
  startPlay();
});
