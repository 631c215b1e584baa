import { dictionaryOf } from "../src/utils/dictionary";
import type { Dictionary } from "../src/utils/wording";
import { mergeLanguage } from "./build/language";
import { inProject } from "./build/paths";

const all = dictionaryOf("en", [await mergeLanguage(inProject("lang/en"))]);

/** All of `lang/en`. A key that it lacks is a fault. */
export const english: Dictionary = {
  ...all,
  format(key, values) {
    if (!all.has(key)) throw new Error(`The language file has no ${key}.`);
    return all.format(key, values);
  },
};
