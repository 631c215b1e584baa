import { POLICIES } from "../../engine/automatic";
import type { Tally } from "../../engine/simulation/tally";
import { type Side, SIDES } from "../../engine/turns";
import { percent, text } from "../../utils/text";
import type { Entrant, WhatIf } from "./what-if";

/** Each side's fighters, with what the runs so far say of them. */

interface Share {
  text: string;
  width: number;
}

interface RowView {
  key: string;
  name: string;
  img?: string | null;
  isIn: boolean;
  /** A copy comes and goes with the count of its kind. */
  isCopy: boolean;
  /** The chances of going down and of dying, and their part of their side's damage. */
  shares: (Share | undefined)[];
}

export interface SideView {
  side: Side;
  label: string;
  policies: { value: string; label: string; selected: boolean }[];
  rows: RowView[];
}

function share(part = 0, whole = 0): Share {
  const chance = whole ? part / whole : 0;
  return { text: percent(chance), width: 100 * chance };
}

/** @param entrants Those who fight, in the tally's order. */
export function sidesView(whatIf: WhatIf, entrants: Entrant[], tally?: Tally): SideView[] {
  const all = [...whatIf.placed, ...entrants.filter(({ token }) => !token)];
  const places = new Map(entrants.map(({ key }, at) => [key, at]));
  return SIDES.map((side) => {
    const own = all.filter(({ contender }) => contender.side === side);
    const dealt = own.reduce((sum, { key }) => sum + (tally?.dealt[places.get(key) ?? -1] ?? 0), 0);
    const rows = own.map(({ key, contender: { name }, token, img }: Entrant): RowView => {
      const at = places.get(key);
      const shares =
        tally?.runs && at !== undefined
          ? [
              share(tally.out[at], tally.runs),
              share(tally.dead[at], tally.runs),
              share(tally.dealt[at], dealt),
            ]
          : [undefined, undefined, undefined];
      return { key, name, img, isIn: !token || whatIf.has({ key }), isCopy: !token, shares };
    });
    return {
      side,
      label: text(`simulation.side.${side}`),
      policies: POLICIES.map((value) => {
        return {
          value,
          label: text(`settings.foePolicy.${value}`),
          selected: value === whatIf.policies[side],
        };
      }),
      rows,
    };
  });
}
