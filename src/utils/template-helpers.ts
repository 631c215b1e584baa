import type { Phrase } from "../engine/phrase";
import { numberText, text, typedText } from "./text";

/** Handlebars writes a number as JavaScript does, and Foundry's `localize` knows no plurals. */
export function registerTemplateHelpers(): void {
  const forNumbers = (format: (value: number) => string) => (value: unknown) =>
    typeof value === "number" ? format(value) : value;
  Handlebars.registerHelper({
    fwNumber: forNumbers(numberText),
    fwTyped: forNumbers(typedText),
    // Handlebars hands over named arguments last first, and the first number picks the plural.
    fwText: (key: string, { hash }: { hash: NonNullable<Phrase["values"]> }) =>
      text({
        key: key.replace(/^FW\./, ""),
        values: Object.fromEntries(Object.entries(hash).reverse()),
      }),
  });
}
