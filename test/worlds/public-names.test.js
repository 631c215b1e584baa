import { beforeAll, expect, test } from "vitest";
import { openTable } from "../support/table.js";
import { savedWorld } from "./support.js";

/** Names that released macros, modules and worlds rely on. These lists may grow, and never shrink. */

const API = "attack damage heal preview odds apply undo use";
const SETTINGS = `ruleSet roundSeconds playerHits secrecy dragToAttack
  armWound stoppedHitsWearArmor massiveWoundStacks woundPenalty
  hpPriceC hpPriceU woundPriceC woundPriceU
  criticalStacksWithInjury bleedDifficulty
  tiesHit firearmDice reflexDifficulty reflexSave`;
const SUBTYPES = `gritty cinematic boxes card gear grittyWeapon grittyArmor grittySkill grittyDrug
  cinematicWeapon cinematicArmor cinematicSkill boxesWeapon boxesArmor boxesSkill`;
const STATUSES = `bleeding burning critical dead drugged dying immobile out prone resting stunned
  unconscious`;
const PACKS = `rules fights gritty-items gritty-heroes gritty-foes
  cinematic-items cinematic-heroes cinematic-foes boxes-items boxes-heroes boxes-foes`;

const all = (names, prefix = "") =>
  expect.arrayContaining(names.split(/\s+/).map((name) => prefix + name));

const { world, who } = savedWorld(1, "gritty");
let gm;
beforeAll(async () => {
  gm = await (await openTable({ seed: world })).join();
});

test("S30 the API's methods, the settings, subtypes, statuses and packs keep their names", async () => {
  const found = await gm.evaluate(() => ({
    api: Object.keys(game.system.api),
    settings: [...game.settings.settings.keys()],
    subtypes: ["Actor", "Item", "ChatMessage"].flatMap((name) =>
      Object.keys(CONFIG[name].dataModels),
    ),
    statuses: CONFIG.statusEffects.map(({ id }) => id),
    packs: [...game.packs.keys()],
  }));
  expect(found).toEqual({
    api: all(API),
    settings: all(SETTINGS, "flesh-wound."),
    subtypes: all(SUBTYPES),
    statuses: all(STATUSES),
    packs: all(PACKS, "flesh-wound."),
  });
});

test("S30 the hooks and a result keep their names and fields", async () => {
  const { heard, result } = await gm.evaluate(async (target) => {
    const calls = [];
    for (const hook of ["flesh-wound.preApply", "flesh-wound.applied"]) {
      Hooks.on(hook, (actor, event, { hit, damage, state }) => {
        calls.push([hook, actor.name, event.type, hit, damage, state.hp]);
      });
    }
    const [first] = await game.system.api.damage(target, 3, { apply: true });
    return { heard: calls, result: first };
  }, who.Hero);
  expect(heard).toEqual([
    ["flesh-wound.preApply", "Hero", "hit", true, 3, 11],
    ["flesh-wound.applied", "Hero", "hit", true, 3, 11],
  ]);
  expect(result).toMatchObject({
    card: expect.any(String),
    target: who.Hero,
    name: "Hero",
    status: "applied",
    hit: true,
    sight: "hurt",
    damage: 3,
    health: { before: 14, after: 11, max: 20 },
    conditions: [],
    steps: [{ text: expect.any(String), add: 3, rule: expect.any(String) }],
  });
});
