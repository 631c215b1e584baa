import { type Phrase, phrase, verbatim } from "../engine/phrase";

/** A value of the wrong shape is refused in Valibot's notation, which no language file covers. */

type Values = NonNullable<Phrase["values"]>;

const TYPES = ["number", "string", "boolean", "Object", "Array"] as const;
const OUT_OF_RANGE = ["refusal.tooSmall", "refusal.tooLarge", "refusal.notWhole"];

/** What `("left" | "right" | number)` allows. Nothing, if it is a pattern or another type. */
function choicesIn(expected: string): Phrase[] {
  const choices = expected.replace(/[()]/g, "").split(" | ");
  return choices.flatMap((choice) => {
    const type = TYPES.find((one) => one === choice);
    if (type) return phrase(`valueType.${type}`);
    return /^(".*"|-?[\d.]+|true|false|null)$/.test(choice) ? verbatim(choice) : [];
  });
}

function asNumber(given: Values[string]): Values[string] {
  return typeof given === "string" && /^-?\d+(\.\d+)?$/.test(given) ? Number(given) : given;
}

/** Such a refusal, ready to be shown. Any other phrase is left as it is. `either` joins by "or". */
export function inWords(given: Phrase, either: (choices: Phrase[]) => string): Phrase {
  const { key, values = {} } = given;
  if (key !== "refusal.badValue" && !OUT_OF_RANGE.includes(key)) return given;
  const { field = "", value = "", limit = "", expected } = values;
  const shown = { field, value: asNumber(value), limit: asNumber(limit) };
  if (key !== "refusal.badValue") return { key, values: shown };
  if (value === "undefined") return phrase("refusal.missingField", { field });
  const choices = typeof expected === "string" ? choicesIn(expected) : [];
  if (!choices.length) return phrase("refusal.unfitValue", shown);
  return { key, values: { ...shown, expected: either(choices) } };
}
