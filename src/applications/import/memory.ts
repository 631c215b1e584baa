import * as v from "valibot";
import type { Format } from "../../data/columns";
import { SYSTEM_ID } from "../../utils/id";
import type { Choices } from "./reader/choices";

/** A GM's choices of fields and meanings, kept on their user for the next sheet of the same kind. */

type Remembered = Pick<Choices, "fields" | "meanings">;

/** The oldest choices are forgotten beyond this many. */
const MOST_KEPT = 300;

const pairs = v.fallback(v.array(v.tuple([v.string(), v.string()])), []);
const STORED = v.fallback(v.object({ fields: pairs, meanings: pairs }), {
  fields: [],
  meanings: [],
});

export function recall({ type }: Format): Remembered {
  const stored = foundry.utils.getProperty(game.user, `flags.${SYSTEM_ID}.import.${type}`);
  const { fields, meanings } = v.parse(STORED, stored);
  return { fields: new Map(fields), meanings: new Map(meanings) };
}

/** As lists, which Foundry replaces whole, where it would merge an object. */
export async function remember({ type }: Format, { fields, meanings }: Remembered): Promise<void> {
  const stored = {
    fields: [...fields].slice(-MOST_KEPT),
    meanings: [...meanings].slice(-MOST_KEPT),
  };
  await game.user.setFlag(SYSTEM_ID, "import", { [type]: stored });
}
