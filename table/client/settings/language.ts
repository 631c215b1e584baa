import type { Manifest } from "../../shared/protocol";
import { settings } from "./settings";

/** Core's own setting. The address's `?lang=` stands in for a server's default language. */
export function registerLanguage({ languages = [] }: Manifest): void {
  const choices = Object.fromEntries(languages.map(({ lang, name }) => [lang, name]));
  settings.register("core", "language", {
    name: "Language",
    hint: "For the system's own words. The practice table's stay English.",
    scope: "client",
    config: true,
    requiresReload: true,
    type: String,
    choices: { en: "English", ...choices },
    default: new URLSearchParams(location.search).get("lang") ?? "en",
  });
}

/** English, unless the system has the language that the user chose. */
export function chosenLanguage({ languages = [] }: Manifest): string {
  const chosen = settings.get("core", "language");
  return languages.find(({ lang }) => lang === chosen)?.lang ?? "en";
}
