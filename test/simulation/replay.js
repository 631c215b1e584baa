import { playFight } from "../../src/engine/simulation/fight";
import { Stage } from "../../src/engine/simulation/stage";
import { simulationOf } from "../../src/simulate";
import { cardIn, scriptDice } from "../support/fight.js";

/** Plays a simulated fight again on the table, with cards, from the same dice in the same order. */

/** The first fight of a seed, with every face that it rolled. */
export function recorded(lineup, seed) {
  const { rules, fighters, job } = simulationOf(lineup, { seed });
  const stage = new Stage(rules, job.lineup, fighters, job.policies);
  const [{ roll }, faces] = [stage.dice, []];
  stage.dice.roll = (formula) => {
    const rolled = roll(formula);
    faces.push(...rolled.faces.flat());
    return rolled;
  };
  stage.dice.restart(seed, 0);
  stage.happenings = [];
  playFight(stage);
  return { faces, happenings: stage.happenings, members: stage.members };
}

async function move({ who, to }) {
  const { size } = canvas.grid;
  const through = { constrainOptions: { ignoreWalls: true }, animate: false };
  await game.combat.combatants.contents[who].token.move(
    { x: to.x * size, y: to.y * size },
    through,
  );
}

async function act({ who, deed: { act, options } }) {
  const { token } = game.combat.combatants.contents[who];
  await game.system.api.act(token, act, { ...options, ammo: options?.ammo || undefined });
}

/** The card reads every modifier for itself. It is told only what a fighter chooses. */
function post({ who, target, weapon, options, plan }) {
  const { api } = game.system;
  const tokens = game.combat.combatants.contents.map(({ token }) => token);
  return plan.area
    ? api.area(tokens[who], tokens[target].getCenterPoint(), { weapon, ...options })
    : api.attack(tokens[who], tokens[target], { weapon, ...options });
}

async function changeAndApply([{ shared, blows }, results]) {
  const { api } = game.system;
  const card = game.messages.contents.at(-1);
  const change = (on, { wish: { kind, ...wish }, defends }) =>
    api[kind](on, { ...wish, defence: defends });
  for (const one of shared?.changes ?? []) await change(card, one);
  for (const { target, changes } of blows) {
    const { uuid } = game.combat.combatants.contents[target].actor;
    const result = results.find((one) => one.target === uuid);
    for (const one of changes) await change(result, one);
  }
  await api.apply(card);
}

async function attack(table, gm, happening) {
  const results = await gm.evaluate(post, happening);
  if (results.some(({ status }) => status === "unanswered")) {
    await cardIn(gm, results[0].card).locator('[data-fw="answer"]').click();
    await table.drain();
  }
  await gm.evaluate(changeAndApply, [happening, results]);
}

/** Gives the name of each whom the table had up, turn by turn. */
export async function replay(table, gm, { faces, happenings }) {
  const turns = [];
  await scriptDice(gm, faces);
  for (const happening of happenings) {
    const { kind } = happening;
    if (kind === "turn") {
      await gm.evaluate(async () => {
        const { combat } = game;
        if (combat.started) return void (await combat.nextTurn());
        await combat.rollAll();
        await combat.startCombat();
      });
      await table.drain();
      turns.push(await gm.evaluate(() => [game.combat.round, game.combat.combatant.token.name]));
    } else if (kind === "move") await gm.evaluate(move, happening);
    else if (kind === "deed") await gm.evaluate(act, happening);
    else if (kind === "attack") await attack(table, gm, happening);
    if (kind === "move") await table.drain();
  }
  await table.drain();
  return turns;
}
