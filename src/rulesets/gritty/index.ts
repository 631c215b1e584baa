import { integer } from "../../data/fields";
import type { RuleSet } from "../../data/rule-set";
import { phrase } from "../../engine/phrase";
import { actions } from "./actions";
import { GrittyCharacter } from "./character";
import { choices } from "./choices";
import { columns } from "./columns";
import { GrittyAmmo, GrittyArmor, GrittyDrug, GrittySkill, GrittyWeapon } from "./items";
import { needs } from "./needs";
import { attackForm } from "./rolls";
import { gritty as rules } from "./rules";
import { inBlast } from "./rules/attack";
import { CURRENCIES, type Gritty } from "./rules/types";
import { sheet } from "./sheet";
import { keyNumbers, wear } from "./summary";

export const gritty: RuleSet<Gritty, GrittyCharacter> = {
  rules,
  character: GrittyCharacter,
  items: {
    grittyWeapon: GrittyWeapon,
    grittyArmor: GrittyArmor,
    grittySkill: GrittySkill,
    grittyDrug: GrittyDrug,
    grittyAmmo: GrittyAmmo,
  },
  conditions: {
    bleeding: true,
    burning: true,
    immobile: true,
    prone: true,
    resting: true,
    stunned: true,
    critical: false,
    drugged: false,
    dead: true,
  },
  partials: ["gritty/dialogs/difficulty", "gritty/dialogs/drug", "gritty/dialogs/limbs"],
  attackForm,
  actions,
  zoneFields: () => ({ ad: integer() }),
  inArea: inBlast,
  choices,
  purses: CURRENCIES.map((currency) => ({
    label: phrase("gritty.reading.purse", { currency }),
    id: currency,
    unit: currency,
    path: `system.state.purse.${currency}`,
  })),
  needs,
  sheet,
  columns,
  keyNumbers,
  wear,
  supply: (event) =>
    event.type === "drug" && event.given ? { type: "give", item: event.item } : undefined,
  duration: (event) => (event.type === "care" ? 60 * (event.minutes ?? 0) : 0),
};
