import { expect, test } from "vitest";
import { apply, boxes, chances, cinematic, fighterFrom, gritty, odds } from "../../src/library";
import recorded from "../fixtures/api/format-1-attacks.json";
import { Exchange } from "./fight-support";
import { plainAttack, summary } from "./plain-attacks";

// The fixture has what the code of format 1 (commit c4039ad) gave for each seed. It never changes.
test.each([gritty, cinematic, boxes])(
  "A8 with no fight and no new option, $id attacks and their odds are as in format 1",
  async (rules) => {
    const lines = [];
    for (const seed of recorded[rules.id].keys()) {
      const { weapon, options, distance, dice, settings, ...sources } = plainAttack(rules.id, seed);
      const [attacker, target] = [sources.attacker, sources.target].map((source) =>
        fighterFrom(rules, source, { ...rules.defaults, ...settings }),
      );
      const given = { ...options, weapon, ground: { distance, cover: "heavy" } };
      const attack = await new Exchange(rules, attacker, target, given).roll(dice);
      const possible = chances(rules, attack.plan, target, attack.situation);
      lines.push(summary(rules, target, odds(rules, target, possible), attack.outcome));
    }
    expect(lines).toHaveLength(60);
    expect(lines).toEqual(recorded[rules.id]);
  },
);

test.each([
  [gritty, { type: "hit", roll: 9 }],
  [cinematic, { type: "attack", total: 20, damage: 30 }],
  [boxes, { type: "damage", roll: 6, lethal: true, soakDice: 0 }],
])(
  "$0.id keeps what a script has added to a state of format 1, and adds no field",
  (rules, event) => {
    const who = fighterFrom(rules, { name: "", system: { role: "mook" }, items: [] });
    const later = ["magazines", "spares", "loaded", "spent", "marks", "mended"];
    const state = Object.fromEntries(
      Object.entries(who.state).filter(([key]) => !later.includes(key)),
    );
    Object.assign(state, { morale: 3, conditions: { ...state.conditions, cursed: true } });
    const after = apply(rules, { ...who, state }, event).state;
    expect(after).not.toEqual(state);
    expect(Object.keys(after)).toEqual(Object.keys(state));
    expect(after).toMatchObject({ morale: 3, conditions: { cursed: true } });
  },
);
