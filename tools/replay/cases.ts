import * as v from "valibot";
import { replayBoxes } from "./boxes";
import { replayCinematic } from "./cinematic";
import { fields, Malformed, read } from "./format";
import { replayGritty } from "./gritty";

const RULE_SETS = { gritty: replayGritty, cinematic: replayCinematic, boxes: replayBoxes };

const named = v.object({ name: v.string() });

/** What every case has. Its rule set reads the settings, the target and the events. */
const caseShape = fields({
  name: v.optional(v.string()),
  ruleSet: v.picklist(["gritty", "cinematic", "boxes"]),
  settings: v.optional(v.unknown(), {}),
  target: v.optional(v.unknown(), {}),
  events: v.optional(v.unknown(), []),
  expect: v.optional(v.unknown()),
});

export function replayCase(input: unknown): object {
  const given = read(caseShape, input);
  return RULE_SETS[given.ruleSet](given);
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Malformed(`The input is not valid JSON. ${String(error)}`);
  }
}

/** The end state of each case in a JSON array. */
export function replayCases(json: string): object[] {
  const cases = parsed(json);
  if (!Array.isArray(cases)) throw new Malformed("The input must be a JSON array of cases.");
  return cases.map((input: unknown, index) => {
    try {
      return replayCase(input);
    } catch (error) {
      if (!(error instanceof Malformed)) throw error;
      const name = v.is(named, input) ? ` "${input.name}"` : "";
      throw new Malformed(`Case ${index}${name}: ${error.message}`);
    }
  });
}
