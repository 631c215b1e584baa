import pkg from "../../package.json";
import system from "../../system.json";

/** system.json as it is shipped. The version is kept in package.json alone. */
export const manifest = { ...system, version: pkg.version };
