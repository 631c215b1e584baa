import { version } from "../../package.json";
import system from "../../system.json";

/** system.json as it is shipped. The version is kept in package.json alone. */
export const manifest = {
  ...system,
  version,
  license: "LICENSE",
  // What Foundry swaps in without a reload while `npm run dev` rebuilds it.
  flags: {
    hotReload: { extensions: ["css", "hbs", "json"], paths: ["styles", "templates", "lang"] },
  },
};
