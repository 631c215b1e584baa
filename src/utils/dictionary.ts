import type { Dictionary } from "./wording";

/** Language files in place of `game.i18n`, for where there is no Foundry. */
export function dictionaryOf(lang: string, files: object[]): Dictionary {
  const textIn = (file: unknown, key: string): unknown =>
    key
      .split(".")
      .reduce((group, name) => (group as Record<string, unknown> | undefined)?.[name], file);
  const textAt = (key: string): string | undefined =>
    files.map((file) => textIn(file, key)).find((found) => typeof found === "string");
  return {
    lang,
    has: (key) => textAt(key) !== undefined,
    format: (key, values) =>
      (textAt(key) ?? key).replace(/\{(\w+)\}/g, (whole, name: string) => values[name] ?? whole),
  };
}
