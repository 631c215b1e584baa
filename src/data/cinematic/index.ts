import { say } from "../../core/phrase";
import { cinematic as rules } from "../../rules/cinematic";
import { type Cinematic, DAMAGE_TYPES } from "../../rules/cinematic/types";
import { optionsOf } from "../actions";
import type { Choice, RuleSet } from "../rule-set";
import { actions, bodyCheck } from "./actions";
import { attacks } from "./attacks";
import { CinematicCharacter } from "./character";
import { CinematicArmor, CinematicSkill, CinematicWeapon } from "./items";

function choices(_: CinematicCharacter, event: Cinematic["event"]): Choice[] {
  if (event.type === "heal") {
    return [{ field: "hits", label: say("cinematic.reading.hits"), value: event.hits }];
  }
  if (event.type !== "attack") return [];
  return [
    { field: "critical", label: say("cinematic.choice.critical"), value: !!event.critical },
    {
      field: "damageType",
      label: say("cinematic.choice.damageType"),
      value: event.damageType ?? "impact",
      options: optionsOf(DAMAGE_TYPES, "cinematic.damageType"),
    },
  ];
}

export const cinematic: RuleSet<Cinematic, CinematicCharacter> = {
  rules,
  character: CinematicCharacter,
  items: {
    cinematicWeapon: CinematicWeapon,
    cinematicArmor: CinematicArmor,
    cinematicSkill: CinematicSkill,
  },
  roundSeconds: 10,
  houseRuleChoices: {},
  conditions: { bleeding: true, unconscious: true, out: false, dead: true },
  attacks,
  actions,
  choices,
  sheet: () => import("../../sheets/rule-sets/cinematic"),
  tickCheck: bodyCheck,
  // C12
  afterCombat: "endScene",
};
