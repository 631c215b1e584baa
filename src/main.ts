import { registerApi } from "./api";
import { registerBabele } from "./api/modules/babele";
import { watchReports } from "./applications/aftermath/report";
import { registerAreas } from "./applications/area";
import { registerBoard } from "./applications/board";
import { registerContent } from "./applications/content";
import { registerImport } from "./applications/import";
import { registerSelfCheck } from "./applications/self-check/window";
import { registerSheets } from "./applications/sheets";
import { registerSimulation } from "./applications/simulation";
import { registerStrip } from "./applications/strip";
import { registerTracker } from "./applications/tracker";
import { registerWaitingCards } from "./applications/waiting-cards";
import { registerCanvas } from "./canvas";
import { registerCards } from "./cards";
import { refreshCards } from "./cards/live-cards";
import { addRuleSet } from "./data/registry";
import { registerSettings, roundSeconds } from "./data/settings";
import { registerDocuments } from "./documents";
import { refreshCombats } from "./documents/combatant";
import { RULE_SETS } from "./rulesets";
import { keepKeys } from "./utils/keys";
import { dropSecondClicks } from "./utils/second-click";
import { registerTemplateHelpers } from "./utils/template-helpers";
import { startWriter } from "./writer";
import { keepTime } from "./writer/world-clock";

RULE_SETS.forEach(addRuleSet);
registerBabele();

Hooks.once("init", () => {
  registerTemplateHelpers();
  registerDocuments();
  registerSettings(() => {
    CONFIG.time.roundTime = roundSeconds();
    keepTime();
    refreshCards();
    refreshCombats();
  });
  dropSecondClicks();
  registerCards();
  registerWaitingCards();
  keepKeys();
  registerSheets();
  registerCanvas();
  registerBoard();
  watchReports();
  registerAreas();
  registerTracker();
  registerStrip();
  registerContent();
  registerSimulation();
  registerImport();
  registerApi();
  registerSelfCheck();
});

Hooks.once("ready", () => {
  CONFIG.time.roundTime = roundSeconds();
  startWriter();
});
