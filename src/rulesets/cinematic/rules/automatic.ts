import type { AutomaticRules } from "../../../engine/automatic";
import type { Cinematic } from "./types";

/** A16 */
export const automatic: AutomaticRules<Cinematic> = {
  // C14
  speeds: ({ traits: { move } }) => ({ move, run: 2 * move, charge: 2 * move }),
  meanDamage: ({ damage }) => damage,
  singly: { autofire: false },
  // No harm changes an attack.
  form: () => 0,
  noFaces: () => ({ attack: undefined, fortune: undefined, dodge: undefined }),
};
