import type { FightRules } from "../engine/attack";
import { boxes } from "./boxes/rules";
import { cinematic } from "./cinematic/rules";
import { gritty } from "./gritty/rules";

/** The rules alone, for where there is no Foundry: a worker, the command line and the library. */
export const ALL_RULES = [gritty, cinematic, boxes] as unknown as FightRules[];
