import { optionsOf } from "../../data/actions";
import { choice } from "../../data/fields";
import type { Choice, RuleSet } from "../../data/rule-set";
import { phrase } from "../../engine/phrase";
import { actions, bodyCheck } from "./actions";
import { CinematicCharacter } from "./character";
import { columns } from "./columns";
import { CinematicArmor, CinematicSkill, CinematicWeapon } from "./items";
import { needs } from "./needs";
import { cinematic as rules } from "./rules";
import { type Cinematic, DAMAGE_TYPES } from "./rules/types";
import { sheet } from "./sheet";
import { keyNumbers } from "./summary";

function choices(_: CinematicCharacter, event: Cinematic["event"]): Choice[] {
  if (event.type === "heal") {
    return [{ field: "hits", label: phrase("cinematic.reading.hits"), value: event.hits }];
  }
  if (event.type !== "attack") return [];
  return [
    { field: "critical", label: phrase("cinematic.choice.critical"), value: !!event.critical },
    {
      field: "damageType",
      label: phrase("cinematic.choice.damageType"),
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
  conditions: { bleeding: true, unconscious: true, out: false, dead: true },
  outConditions: ["unconscious", "out"],
  actions,
  zoneFields: () => ({ type: choice(DAMAGE_TYPES, "cinematic.damageType") }),
  choices,
  needs,
  sheet,
  columns,
  keyNumbers,
  tickCheck: bodyCheck,
  // C12
  afterCombat: "endScene",
};
