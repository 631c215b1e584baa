import {
  attributes,
  column,
  flag,
  format,
  type Formats,
  gear,
  guessed,
  integer,
  matters,
  metres,
  modifier,
  npcFormat,
  personal,
  price,
  weaponFormat,
} from "../../data/columns";
import { ATTRIBUTES, DAMAGE_TYPES, ROLE_HITS } from "./rules/types";

const HIGHEST = 99;

export const columns: Formats = {
  weapon: weaponFormat(
    "cinematicWeapon",
    matters(column("melee", flag), { value: true, bySkill: true }),
    matters(guessed(column("damage", modifier))),
    guessed(
      column("damageType", {
        is: "choice",
        initial: "impact",
        values: DAMAGE_TYPES,
        prefix: "cinematic.damageType",
      }),
    ),
    column("rangeStep", metres(0)),
    column("blast", flag),
    column("autofire", flag),
  ),
  armor: format(
    "armor",
    "cinematicArmor",
    matters(guessed(column("value", integer(1, 0, HIGHEST)))),
    price,
  ),
  skill: format("skill", "cinematicSkill", personal(column("rank", integer(8, 0, HIGHEST)))),
  gear,
  npc: npcFormat(
    "cinematic",
    HIGHEST,
    matters(
      guessed(
        column("role", {
          is: "choice",
          initial: "hero",
          values: Object.keys(ROLE_HITS),
          prefix: "cinematic.role",
        }),
      ),
    ),
    ...attributes("cinematic", ATTRIBUTES, integer(5, 0, HIGHEST)).map((one) =>
      one.path === "attributes.body" ? matters(guessed(one)) : guessed(one),
    ),
    matters(column("dodge", integer(8, 0, HIGHEST))),
    column("immune", { is: "flags", values: DAMAGE_TYPES, prefix: "cinematic.damageType" }),
  ),
};
