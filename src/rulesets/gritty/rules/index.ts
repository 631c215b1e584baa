import type { FightRules } from "../../../engine/attack";
import { markOf, withoutMarks } from "../../../engine/marks";
import { phrase } from "../../../engine/phrase";
import type { Gauge } from "../../../engine/rules";
import { clamp } from "../../../engine/shapes";
import { acts, wielding } from "./acts";
import { attack } from "./attack";
import { automatic } from "./automatic";
import { copy, isCritical, isImmobile, isStunned, killed, unhurt, woundsOf } from "./body";
import { clocks, tick } from "./clocks";
import { arms, stats } from "./fighter";
import { takeHit } from "./hit";
import { changes } from "./luck";
import { readings } from "./readings";
import {
  careObjection,
  dosesLeft,
  downtime,
  giveCare,
  heal,
  repairArmor,
  repairObjection,
  takeDrug,
  withoutDose,
} from "./recovery";
import {
  ARMS,
  ATTRIBUTES,
  type Character,
  eventShape,
  type Gritty,
  KINDS,
  REROLLS,
  type State,
  stateShape,
} from "./types";

/** G5: being disarmed ends once that hand is filled again, or the weapon is back in the other. */
function rearmed(state: State): State {
  const mark = markOf({ state }, "disarmed");
  const { hands } = state;
  const ends = ARMS.some((arm) =>
    arm === mark?.target ? hands[arm] : hands[arm] === mark?.weapon,
  );
  return ends ? withoutMarks(state, ["disarmed"]) : state;
}

function ownHands(
  { leftArm, rightArm }: State["hands"],
  { weapons }: Gritty["stats"],
): State["hands"] {
  const held = (weapon: string): string => (weapons.some(({ id }) => id === weapon) ? weapon : "");
  return { leftArm: held(leftArm), rightArm: held(rightArm) };
}

/** Keeps HP within its maximum, and forgets items that the character no longer has. */
function withinMaxima({ state, stats }: Character): State {
  const among =
    (items: { id: string }[]) =>
    ({ id }: { id: string }): boolean =>
      items.some((item) => item.id === id);
  return {
    ...rearmed(state),
    hp: clamp(state.hp, 0, stats.maxHp),
    hands: ownHands(state.hands, stats),
    armor: state.armor.flatMap(({ id, resistance }) => {
      const piece = stats.armor.find((armor) => armor.id === id);
      return piece ? [{ id, resistance: Math.min(resistance, piece.maxResistance) }] : [];
    }),
    botched: state.botched.filter(among(stats.armor)),
    ...(state.mended && { mended: state.mended.filter(among(stats.armor)) }),
    drugs: state.drugs.filter(among(stats.drugs)),
    doses: state.doses.filter(({ reduction, seconds }) => reduction > 0 && seconds > 0),
  };
}

function gauges({ state, stats }: Character): Gauge[] {
  const worn = stats.armor.filter((piece) => state.armor.some(({ id }) => id === piece.id));
  const armor = worn.map(({ id, maxResistance: max }) => ({ path: `armor.${id}.resistance`, max }));
  return [{ path: "hp", max: stats.maxHp }, ...armor];
}

export const gritty: FightRules<Gritty> = {
  id: "gritty",
  roundSeconds: 3,
  defaults: {
    armWound: "emptyHand",
    stoppedHitsWearArmor: true,
    massiveWoundStacks: true,
    woundPenalty: false,
    hpPriceC: 50,
    hpPriceU: 400,
    woundPriceC: 200,
    woundPriceU: 1500,
  },
  choices: {
    armWound: ["emptyHand", "always"],
    type: ["gear", "grittyWeapon", "grittyArmor", "grittySkill", "grittyDrug", "grittyAmmo"],
    kind: KINDS,
    reroll: REROLLS,
    attribute: ATTRIBUTES,
  },
  stateShape,
  eventShape,
  points: { label: phrase("gritty.luck"), max: ({ luck = 0 }) => luck },
  unhurt: ({ maxHp }) => unhurt(maxHp),
  copy,
  apply(character, event) {
    switch (event.type) {
      case "hit":
        return takeHit(character, event);
      case "care":
        return giveCare(character, event);
      case "heal":
        return { state: heal(character, event.hp), steps: [] };
      case "drug":
        return takeDrug(character, event);
      case "give":
        return { state: withoutDose(character, event.item), steps: [] };
      case "repair":
        return repairArmor(character, event);
      case "downtime":
        return downtime(character);
      case "wield": {
        const state = copy(withoutMarks(character.state, ["disarmed"]));
        state.hands = ownHands(wielding(state, event.weapon, event.both), character.stats);
        return { state, steps: [] };
      }
    }
  },
  objection(character, event) {
    if (event.type === "care") return careObjection(character, event);
    if (event.type === "repair") return repairObjection(character, event);
    const takesDose = event.type === "give" || (event.type === "drug" && !event.given);
    if (takesDose && dosesLeft(character, event.item) === 0) {
      return phrase("gritty.objection.noDoses", { drug: { item: event.item } });
    }
    return undefined;
  },
  settle: withinMaxima,
  gauges,
  clocks,
  tick,
  killed,
  down: () => false,
  derivedConditions: (character) => ({
    critical: isCritical(character),
    drugged: character.state.doses.length > 0,
    immobile: isImmobile(character),
    stunned: isStunned(character),
  }),
  health: ({ state, stats }) => ({ value: state.hp, max: stats.maxHp }),
  wounds: ({ state }) => woundsOf(state).length,
  readings,
  stats,
  arms,
  attack,
  acts,
  changes,
  automatic,
};
