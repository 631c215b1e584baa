import * as v from "valibot";
import type { Api, Result } from "../api-types";
import { askAndPost } from "../applications/dialogs/action-dialog";
import { itemAt, useItem } from "../applications/use-item";
import { actionOf, postAction } from "../cards/actions";
import { deedFor, perform } from "../cards/acts";
import { areaDamage as damageArea } from "../cards/area-damage";
import { attackOdds, attack as rollAttack } from "../cards/attack";
import { type AttackOrder, planOrder } from "../cards/order";
import { cardData } from "../data/card";
import { blankTarget, eventOf, withDefence } from "../data/card-targets";
import type { CharacterModel } from "../data/character";
import { fightersAmong, lineupOf } from "../data/lineup";
import { characterFor, distinct, type Someone } from "../data/lookup";
import { knownTimeline } from "../data/secrecy";
import type { Odds } from "../engine/odds";
import { Refusal, refuse } from "../engine/phrase";
import { checked, count } from "../engine/shapes";
import type { Lineup } from "../engine/simulation/lineup";
import type { SimulationResult } from "../engine/simulation/tally";
import { COVERS } from "../engine/situation";
import { Dice } from "../utils/dice";
import { attempt } from "../utils/notify";
import { text } from "../utils/text";
import {
  ammoOf,
  amountOf,
  flagOf,
  itemUuidOf,
  nameOfAct,
  type Options,
  optionsOf,
  pointOf,
  several,
  skillOf,
  someone,
  tokensOf,
  weaponOf,
} from "./arguments";
import { apply, read, undo } from "./cards";
import { changeBy } from "./changes";
import { previewOf } from "./result";

/** `game.system.api`. What it promises is in docs/api.md, whose examples are its tests. */

const deedOptions = v.strictObject({
  ranks: v.optional(count),
  cover: v.optional(v.picklist(COVERS)),
});

function orderOf(attacker: Someone, targets: Someone[], given: unknown): AttackOrder {
  const { weapon, ...options } = optionsOf(given);
  return { attacker, targets, weapon: weaponOf(characterFor(attacker), weapon), options };
}

async function attack(attacker: unknown, targets: unknown, given: unknown): Promise<Result[]> {
  const { apply: applies, ...options } = optionsOf(given);
  const finish = flagOf("apply", applies) ? apply : read;
  const who = await someone("attacker", attacker);
  return finish(await rollAttack(orderOf(who, await several("targets", targets), options)));
}

/** An attack that isn't on an area has no use for a point. */
function aimedAt(order: AttackOrder, point: unknown): AttackOrder {
  const aimed = { ...order, point: pointOf(point) };
  return planOrder(aimed).plan.area ? aimed : refuse("noArea");
}

async function area(attacker: unknown, point: unknown, given: unknown): Promise<Result[]> {
  const { apply: applies, ...options } = optionsOf(given);
  const finish = flagOf("apply", applies) ? apply : read;
  const order = orderOf(await someone("attacker", attacker), [], options);
  return finish(await rollAttack(aimedAt(order, point)));
}

async function odds(
  attacker: unknown,
  target: unknown,
  given: unknown,
): Promise<Odds | Pick<Odds, "hit"> | null> {
  const [who, whom] = [await someone("attacker", attacker), await someone("target", target)];
  const { point, ...options } = optionsOf(given);
  const order = orderOf(who, [whom], options);
  return attackOdds(planOrder(point === undefined ? order : aimedAt(order, point)), whom) ?? null;
}

async function act(character: unknown, name: unknown, given: unknown): Promise<Result[]> {
  const who = await someone("character", character);
  const { target: other, weapon, ammo, ...rest } = optionsOf(given);
  const target = other === undefined ? undefined : await someone("target", other);
  const options = {
    ...checked(deedOptions, rest),
    ...(weapon !== undefined && { weapon: weaponOf(characterFor(who), weapon) ?? "" }),
    ...(ammo !== undefined && { ammo: ammoOf(characterFor(who), ammo) }),
  };
  return read(await perform(who, deedFor(who, nameOfAct(name), options, target), target));
}

/** Every rule set's `damage` and `heal` take their amount as `formula`. */
function byAmount(action: "damage" | "heal") {
  return async (targets: unknown, amount: unknown, given: unknown): Promise<Result[]> => {
    const { apply: applies, ...options } = optionsOf(given);
    const finish = flagOf("apply", applies) ? apply : read;
    const who = await several("targets", targets);
    return finish(await postAction(action, who, { ...options, formula: amountOf(amount) }));
  };
}

async function areaDamage(point: unknown, amount: unknown, given: unknown): Promise<Result[]> {
  const { apply: applies, ...options } = optionsOf(given);
  const finish = flagOf("apply", applies) ? apply : read;
  const order = { ...options, point: pointOf(point), formula: amountOf(amount) };
  return finish(await damageArea(order));
}

async function tryDamage(target: CharacterModel, options: Options): Promise<Result> {
  // Asking again and again, with no card for the GM to see, would give an NPC's numbers away.
  if (!knownTimeline(target)) refuse("notYours");
  const action = actionOf(target.ruleSet, "damage");
  const { roll } = new Dice();
  const { event } = await action.declare(target, checked(action.options, options), roll);
  const card = cardData({ ruleSet: target.rules.id, event: { ...event } });
  const listed = await withDefence(card, blankTarget(target), target, roll);
  return previewOf(card, target, eventOf(card, listed, target));
}

/** Reads cards; or, given an amount, tries that damage on some characters and posts nothing. */
async function preview(what: unknown, amount?: unknown, given?: unknown): Promise<Result[]> {
  if (amount === undefined) return read(what);
  const options = { ...optionsOf(given), formula: amountOf(amount) };
  const targets = distinct(await several("targets", what)).map(characterFor);
  return Promise.all(targets.map((target) => tryDamage(target, options)));
}

async function rollSkill(
  who: unknown,
  skill: unknown,
  given: unknown,
): Promise<ChatMessage | null> {
  const { ask, ...rest } = optionsOf(given);
  const roller = await someone("character", who);
  const options = { ...rest, skill: skillOf(characterFor(roller), skill) };
  if (flagOf("ask", ask)) {
    await askAndPost("check", [roller], options);
    return null;
  }
  const [message = null] = await postAction("check", [roller], options);
  return message;
}

/** What a hotbar macro calls. It is a click, so a refusal is shown to the user, not thrown. */
async function use(uuid: unknown, given: unknown): Promise<void> {
  await attempt(() => {
    const ask = flagOf("ask", optionsOf(given).ask);
    return useItem(itemAt(itemUuidOf(uuid)), { ask });
  });
}

function lineup(tokens: unknown): Lineup {
  return lineupOf(fightersAmong(tokensOf(tokens)));
}

async function simulate(tokens: unknown, given: unknown): Promise<SimulationResult> {
  const [fight, options] = [lineup(tokens), optionsOf(given)];
  return (await import("../applications/simulation/simulate")).simulateInWorkers(fight, options);
}

/** A refusal reaches a macro as a plain Error that holds the sentence the screen would show. */
function explained(error: unknown): unknown {
  return error instanceof Refusal ? new Error(text(error.phrase), { cause: error }) : error;
}

function explaining<Given extends unknown[], Value>(
  method: (...given: Given) => Promise<Value>,
): (...given: Given) => Promise<Value> {
  return async (...given) => {
    try {
      return await method(...given);
    } catch (error) {
      throw explained(error);
    }
  };
}

export const api: Api<ChatMessage> = {
  attack: explaining(attack),
  area: explaining(area),
  act: explaining(act),
  damage: explaining(byAmount("damage")),
  areaDamage: explaining(areaDamage),
  heal: explaining(byAmount("heal")),
  preview: explaining(preview),
  odds: explaining(odds),
  apply: explaining(apply),
  undo: explaining(undo),
  rollSkill: explaining(rollSkill),
  reroll: explaining(changeBy("reroll")),
  luck: explaining(changeBy("luck")),
  fortune: explaining(changeBy("fortune")),
  dodge: explaining(changeBy("dodge")),
  toughness: explaining(changeBy("toughness")),
  use,
  lineup(tokens) {
    try {
      return lineup(tokens);
    } catch (error) {
      throw explained(error);
    }
  },
  simulate: explaining(simulate),
};
