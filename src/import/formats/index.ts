import { boxes } from "./boxes";
import { cinematic } from "./cinematic";
import type { Formats } from "./column";
import { gritty } from "./gritty";

/** By rule set. One that is left out here plays as well, but has no import. */
export const FORMATS = new Map<string, Formats>(Object.entries({ gritty, cinematic, boxes }));
