import type { AutomaticRules } from "../../../engine/automatic";
import { addsStrength, halvesUpClose } from "./harm";
import { moveOf } from "./rolls";
import type { Boxes } from "./types";

/** A16 */
export const automatic: AutomaticRules<Boxes> = {
  // B17
  speeds: ({ traits }) => ({ move: moveOf(traits), run: 2 * moveOf(traits) }),
  // B4: the damage dice come to nothing on average.
  meanDamage: ({ event }) => event.weapon + (addsStrength(event) ? event.strength : 0),
  fullReach: ({ event }) => (halvesUpClose(event) ? event.reach : undefined),
  // No harm changes an attack.
  form: () => 0,
  noFaces: () => ({ attack: undefined, damage: undefined, defenseAgain: undefined }),
};
