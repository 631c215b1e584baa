import { answersTo } from "../../applications/import/reader/names";
import {
  attributes,
  column,
  flag,
  format,
  type Formats,
  gear,
  guessed,
  integer,
  loaded,
  matters,
  metres,
  MODIFIER,
  modifier,
  npcFormat,
  personal,
  price,
  spares,
  weaponFormat,
} from "../../data/columns";
import { MOST } from "../../engine/shapes";
import { wielding } from "./rules/acts";
import { MOST_RANK } from "./rules/skill";
import { ARMS, ATTRIBUTES, LEGS, REROLLS, type State } from "./rules/types";

const KIND = "import.grittyKind";
const FIGHTING = ["attributes.str", "attributes.dex"];

const weapon = weaponFormat(
  "grittyWeapon",
  matters(guessed(column("kind", { is: "choice", values: ["melee", "ranged"], prefix: KIND })), {
    bySkill: true,
  }),
  matters(
    guessed(
      column("damage", {
        is: "formula",
        initial: "1d10",
        names: ATTRIBUTES,
        prefix: "gritty.attribute",
      }),
    ),
  ),
  column("minDamage", integer()),
  column("ad", integer()),
  column("twoHanded", flag),
  column("incendiary", flag),
  column("blast.inner", metres(0), "inner"),
  column("blast.outer", metres(0), "outer"),
  column("modes", {
    is: "list",
    numbers: { damage: MODIFIER, successDie: MODIFIER, rounds: { min: 0, max: MOST } },
    extras: [
      column("triggers", integer(0, 0, 4)),
      column("reroll", { is: "choice", initial: "none", values: REROLLS, prefix: "gritty.reroll" }),
    ],
    example: "import.fireModes",
  }),
);

const npc = npcFormat(
  "gritty",
  MOST_RANK,
  ...attributes("gritty", ATTRIBUTES, integer(2, 0, 99)).map((one) =>
    FIGHTING.includes(one.path) ? matters(guessed(one)) : guessed(one),
  ),
  ...attributes("gritty", ["luck"], integer(0, 0, 99)).map(guessed),
  matters(guessed(column("maxHp", integer(16, 1)))),
  column("regeneration", integer()),
  column("closing", metres(2)),
  column("rushing", metres(5)),
  column("ammo", { is: "gear", kind: "ammo" }),
  column("drugs", { is: "gear", kind: "drug" }),
);

export const columns: Formats = {
  weapon: {
    ...weapon,
    // With no Kind, a skill of Melee or Brawl means melee, and anything else a gun.
    implied: ({ skill, ...values }, words) => ({
      ...loaded(values),
      kind:
        typeof skill === "string" && answersTo(words(`${KIND}.melee`), skill) ? "melee" : "ranged",
    }),
  },
  armor: format(
    "armor",
    "grittyArmor",
    matters(guessed(column("pv", integer(2)))),
    matters(column("maxResistance", integer(10))),
    column("repairable", flag),
    price,
  ),
  skill: format(
    "skill",
    "grittySkill",
    matters(
      column("attribute", {
        is: "choice",
        initial: "str",
        values: ATTRIBUTES,
        prefix: "gritty.attribute",
      }),
    ),
    personal(column("rank", integer(1, 0, MOST_RANK))),
    column("limbs", { is: "flags", values: [...ARMS, ...LEGS], prefix: "gritty.location" }),
  ),
  ammo: format(
    "ammo",
    "grittyAmmo",
    column("fits", { is: "words" }),
    column("damage", modifier),
    column("ad", modifier),
    column("pierce", integer(0, 0, 99)),
    column("incendiary", flag),
    spares,
    price,
  ),
  drug: format(
    "drug",
    "grittyDrug",
    personal(column("doses", integer(1))),
    matters(column("hp", integer()), { unless: ["wounds", "reduction", "stopsBleeding"] }),
    column("wounds", integer(0, 0, 6)),
    column("reduction", integer()),
    guessed(column("minutes", { is: "minutes", initial: 10, min: 1, max: MOST })),
    column("stopsBleeding", flag),
    price,
  ),
  gear,
  npc: {
    ...npc,
    ready: (id, { twoHanded }) => ({
      state: { hands: { rightArm: id, leftArm: twoHanded ? id : "" } },
    }),
    wield: (state: State, id, { twoHanded }) => ({ hands: wielding(state, id, !!twoHanded) }),
    disarmed: ({ wounds }: State) => ARMS.some((arm) => wounds[arm]),
  },
};
