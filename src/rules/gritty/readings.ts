import { say } from "../../core/phrase";
import type { Reading } from "../../core/rules";
import { currentPv, resistanceOf } from "./armor";
import { locationName } from "./body";
import { woundName } from "./penalties";
import { dosesLeft } from "./recovery";
import { ARMS, type Character, CURRENCIES, LOCATIONS } from "./types";

export function readings(character: Character): Reading[] {
  const { state, stats } = character;
  const of = (key: string, item: string, value: Reading["value"]): Reading => ({
    label: say(`gritty.reading.${key}`, { item: { item } }),
    value,
  });
  return [
    { label: say("gritty.reading.hp"), value: state.hp },
    ...LOCATIONS.map((at) => ({ label: woundName(at), value: state.wounds[at], harm: true })),
    ...stats.armor.flatMap((piece) => [
      of("resistance", piece.id, resistanceOf(piece, state)),
      of("pv", piece.id, currentPv(piece, state)),
      of(
        "botched",
        piece.id,
        state.botched.some(({ id }) => id === piece.id),
      ),
    ]),
    ...stats.drugs.map(({ id }) => of("doses", id, dosesLeft(character, id))),
    ...ARMS.map((arm) => ({
      label: locationName(arm),
      value: state.hands[arm]
        ? say("item", { item: { item: state.hands[arm] } })
        : say("gritty.reading.empty"),
    })),
    ...CURRENCIES.map((currency) => ({
      label: say("gritty.reading.purse", { currency }),
      value: state.purse[currency],
    })),
  ];
}
