import { choicesFor } from "../../data/actions";
import { flag } from "../../data/fields";
import type { Choice, RuleSet } from "../../data/rule-set";
import { phrase } from "../../engine/phrase";
import { actions } from "./actions";
import { BoxesCharacter } from "./character";
import { columns } from "./columns";
import { BoxesArmor, BoxesSkill, BoxesWeapon } from "./items";
import { needs } from "./needs";
import { boxes as rules } from "./rules";
import { allowsSave } from "./rules/harm";
import { track } from "./rules/track";
import type { Boxes } from "./rules/types";
import { sheet } from "./sheet";
import { keyNumbers } from "./summary";

const choice = choicesFor("boxes");

function choices(_: BoxesCharacter, event: Boxes["event"]): Choice[] {
  switch (event.type) {
    case "heal":
      if (event.spills) {
        const label = phrase("boxes.choice.marks");
        return [choice("nonLethal", event.nonLethal, { open: true, label })];
      }
      return [
        choice("nonLethal", event.nonLethal, { open: true }),
        choice("lethal", event.lethal, { open: true, label: phrase("boxes.choice.xs") }),
      ];
    case "fall":
      return allowsSave(event.height) ? [choice("saved", !!event.saved, { ofTarget: true })] : [];
    case "damage":
      return [choice("lethal", !!event.lethal)];
    case "attack":
      return [
        ...(event.kind === "firearm" ? [] : [choice("lethal", !!event.lethal)]),
        choice("distance", event.distance ?? null, { distance: true, ofTarget: true }),
        choice("defense", event.defense ?? null, { ofTarget: true }),
      ];
  }
}

export const boxes: RuleSet<Boxes, BoxesCharacter> = {
  rules,
  character: BoxesCharacter,
  items: { boxesWeapon: BoxesWeapon, boxesArmor: BoxesArmor, boxesSkill: BoxesSkill },
  conditions: { dying: false, dead: true },
  outConditions: ["dying"],
  actions,
  zoneFields: () => ({ lethal: flag(true) }),
  choices,
  track,
  needs,
  sheet,
  columns,
  keyNumbers,
};
