import { conditionName } from "../../core/changes";
import { type Phrase, say } from "../../core/phrase";
import type { GrittyCharacter } from "../../data/gritty/character";
import { GrittyArmor, GrittyDrug, GrittySkill, GrittyWeapon } from "../../data/gritty/items";
import type { ItemModel } from "../../data/item";
import { edit } from "../../play/requests";
import { bestArmor, currentPv, resistanceOf } from "../../rules/gritty/armor";
import { isCritical, isStunned, locationName } from "../../rules/gritty/body";
import { currentAttribute, fastestSpeed } from "../../rules/gritty/penalties";
import { ARMS, ATTRIBUTES, CURRENCIES, LOCATIONS } from "../../rules/gritty/types";
import { text } from "../../text";
import { type Input, inputFor, ownedInput } from "../inputs";
import type { Lowered, Row, SheetView } from "../sheet-view";

/** G23: below this many HP a character is Critical. */
const CRITICAL_BELOW = 6;

function words(key: string, values?: Phrase["values"]): string {
  return text(say(`gritty.sheet.${key}`, values));
}

function percent(value: number, max: number): number {
  return max ? Math.round((1000 * Math.min(value, max)) / max) / 10 : 0;
}

function armorOf(character: GrittyCharacter): object[] {
  const { state, subject } = character;
  const best = bestArmor(subject);
  return character.itemsOf(GrittyArmor).flatMap((item) => {
    const piece = subject.stats.armor.find(({ id }) => id === item.parent.id);
    if (!piece) return [];
    const botched = state.botched.some(({ id }) => id === piece.id);
    const resistance = resistanceOf(piece, state);
    const pv = currentPv(piece, state);
    return {
      ...piece,
      name: item.parent.name,
      input: ownedInput(item, "resistance", view),
      fill: percent(resistance, piece.maxResistance),
      now: pv,
      lowered: pv < piece.pv && words(resistance ? "belowHalf" : "ruined", { pv: piece.pv }),
      counts: piece === best,
      botched,
      mendable: botched || (piece.repairable && resistance < piece.maxResistance),
    };
  });
}

function handInput(character: GrittyCharacter, arm: string): Input {
  const weapons = character.weapons.map(({ parent }) => ({
    value: parent.id ?? "",
    label: parent.name,
  }));
  const options = [{ value: "", label: words("emptyHand") }, ...weapons];
  return {
    ...inputFor(character, `state.hands.${arm}`),
    label: words(arm),
    type: "select",
    options,
  };
}

function harm(character: GrittyCharacter): object {
  const { state, maxHp, subject } = character;
  const at = (path: string, label: string): Input => ({
    ...inputFor(character, `state.${path}`),
    label,
  });
  const max = inputFor(character, "maxHp");
  return {
    hp: { ...at("hp", text("gritty.reading.hp")), max: maxHp },
    max,
    raised: max.value !== maxHp && maxHp,
    fill: percent(state.hp, maxHp),
    critical: {
      on: isCritical(subject),
      at: percent(CRITICAL_BELOW, maxHp),
      below: Math.min(CRITICAL_BELOW, maxHp),
    },
    locations: LOCATIONS.map((id) => {
      const part = id.replace(/^left|^right/, "").toLowerCase();
      return {
        id,
        part,
        name: text(locationName(id)),
        wounded: state.wounds[id],
        does: words(`wound.${part}`),
      };
    }),
    wounds: character.rules.wounds(subject),
    hands: ARMS.toReversed().map((arm) => handInput(character, arm)),
    armor: armorOf(character),
    doses: state.doses.map(({ id, ...dose }, index) => ({
      id,
      name: words("dose", { n: index + 1 }),
      inputs: (["reduction", "seconds"] as const).map((key) => ({
        ...at(`doses.${id}.${key}`, words(key)),
        value: dose[key],
        min: 1,
      })),
    })),
    purse: CURRENCIES.map((currency) => ({
      currency,
      input: at(`purse.${currency}`, text(say("gritty.reading.purse", { currency }))),
    })),
  };
}

function lowered(character: GrittyCharacter): Record<string, Lowered> {
  const { subject, attributes, closing, rushing } = character;
  const all: Record<string, Lowered> = {};
  for (const name of ATTRIBUTES) {
    const value = currentAttribute(subject, attributes, name);
    if (value < attributes[name])
      all[`attributes.${name}`] = { value, reason: conditionName("critical") };
  }
  const { metres: value, reason } = fastestSpeed(subject, closing, rushing);
  if (isStunned(subject)) all.initiative = { value: 0, reason: conditionName("stunned") };
  if (reason) all.rushing = { value, reason };
  if (reason && value < closing) all.closing = { value, reason };
  return all;
}

function row(item: ItemModel): Row | undefined {
  const given = (key: string, n: number): string => (n ? words(`fact.${key}`, { n }) : "");
  if (item instanceof GrittySkill) return { facts: [text(`gritty.attribute.${item.attribute}`)] };
  if (item instanceof GrittyArmor) {
    return {
      facts: [words("fact.armor", { pv: item.pv, now: item.resistance, max: item.maxResistance })],
    };
  }
  if (item instanceof GrittyWeapon) {
    return {
      facts: [item.damage, given("ad", item.ad), text(say("sheet.range", { n: item.range }))],
    };
  }
  if (!(item instanceof GrittyDrug)) return undefined;
  const { hp, wounds, reduction, minutes, stopsBleeding, doses } = item;
  const reduces = reduction ? text(say("gritty.step.reduction", { reduction, minutes })) : "";
  const facts = [
    given("hp", hp),
    given("wounds", wounds),
    reduces,
    given("stopsBleeding", +stopsBleeding),
  ];
  return { facts, counter: "doses", action: doses ? "drug" : undefined };
}

/** A running clock keeps its beat (A1), so a dose is given a new length by starting it again under a new id. */
async function restartDose(
  { parent, state }: GrittyCharacter,
  id: string,
  seconds: unknown,
): Promise<void> {
  const reduction = state.doses.find((dose) => dose.id === id)?.reduction;
  if (!reduction) return;
  const next = 1 + Math.max(...state.doses.map((dose) => Number(dose.id) || 0));
  await edit(parent, { doses: { [id]: null, [next]: { reduction, seconds } } });
}

export const view: SheetView<GrittyCharacter> = {
  harm,
  inHarm: ["maxHp"],
  lowered,
  row,
  labels: { attributes: "gritty.attribute", limbs: "gritty.location", modes: "gritty.sheet.mode" },
  ceilings: { resistance: "maxResistance" },
  clocks: { burningArmor: "burning", regeneration: "resting", dose: "drugged" },
  save(character, path, value) {
    const [, group, id = "", key] = path.split(".");
    if (group === "doses" && key === "seconds") return restartDose(character, id, value);
    if (group === "botched")
      return edit(character.parent, { botched: { [id]: value ? {} : null } });
    const arm = ARMS.find((one) => path === `state.hands.${one}`);
    const weapon = character.itemsOf(GrittyWeapon).find(({ parent }) => parent.id === value);
    return arm && character.hold(arm, weapon);
  },
};
