import { boot } from "./game/boot";
import { prepareScreen, screenApi, showFailure, startScreen } from "./ui/index";

boot({ screenApi, prepareScreen, startScreen }).catch((error: unknown) => {
  console.error(error);
  Object.assign(globalThis, { tableFailure: String(error) });
  showFailure(error);
});
