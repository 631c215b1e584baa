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
  modifier,
  npcFormat,
  personal,
  price,
  weaponFormat,
} from "../../data/columns";
import { ATTRIBUTES, KINDS } from "./rules/types";

const HIGHEST_RANK = 20;
const FIGHTING = ["attributes.strength", "attributes.endurance", "attributes.agility"];

export const columns: Formats = {
  weapon: weaponFormat(
    "boxesWeapon",
    matters(
      guessed(
        column("kind", {
          is: "choice",
          initial: "melee",
          values: KINDS,
          prefix: "import.boxesKind",
        }),
      ),
      { bySkill: true },
    ),
    matters(guessed(column("damage", modifier))),
    matters(column("lethal", flag)),
    column("fullUpClose", flag),
    column("ignoresStrength", flag),
  ),
  armor: format(
    "armor",
    "boxesArmor",
    matters(guessed(column("absorb", integer(1, 0, 99)))),
    column("convert", integer(0, 0, 99)),
    column("penalty", integer(0, 0, 99)),
    price,
  ),
  skill: format(
    "skill",
    "boxesSkill",
    matters(
      column("attribute", {
        is: "choice",
        initial: "agility",
        values: ATTRIBUTES,
        prefix: "boxes.attribute",
      }),
    ),
    personal(column("rank", integer(1, 0, HIGHEST_RANK))),
    column("defends", flag),
  ),
  gear,
  npc: npcFormat(
    "boxes",
    HIGHEST_RANK,
    ...attributes("boxes", ATTRIBUTES, integer(2, 0, HIGHEST_RANK)).map((one) =>
      FIGHTING.includes(one.path) ? matters(guessed(one)) : guessed(one),
    ),
    column("age", integer(20)),
    column("boxes", integer(10, 1, 100)),
    column("toughness", integer(0, 0, HIGHEST_RANK)),
    column("fullUpClose", flag),
  ),
};
