import { asData, type Data, deepClone } from "../../shared/objects";
import { expandObject, getProperty, mergeObject } from "../utils/objects";
import { fault } from "./guard";

export class Localization {
  lang = "en";
  translations: Data = {};
  /** English, for each key that the user's language lacks. */
  _fallback: Data = {};
  /** The first word of each of the system's keys: a missing key that starts with one is a fault. */
  #namespaces = new Set(["TYPES"]);

  /** Adds the strings that stand in for core's. */
  add(strings: Data): void {
    mergeObject(this.translations, expandObject(strings));
  }

  addSystem(lang: string, strings: Data, fallback: Data): void {
    this.lang = lang;
    this._fallback = expandObject(fallback);
    for (const key of Object.keys({ ...this._fallback, ...expandObject(strings) })) {
      if (!(key in this.translations)) this.#namespaces.add(key);
    }
    this.add(strings);
  }

  has(key: string, fallback = true): boolean {
    const isIn = (strings: Data): boolean => typeof getProperty(strings, key) === "string";
    return isIn(this.translations) || (fallback && isIn(this._fallback));
  }

  localize(key: string): string {
    const text = getProperty(this.translations, key);
    if (typeof text === "string") return text;
    const english = getProperty(this._fallback, key);
    if (typeof english === "string") return english;
    const namespace = /^(\w+)\.\S+$/.exec(key)?.[1];
    if (namespace && this.#namespaces.has(namespace)) fault(`The language file has no "${key}".`);
    return key;
  }

  format(key: string, values: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_match, name: string) => {
      if (values[name] === undefined) fault(`"${key}" was formatted without its {${name}}.`);
      return String(values[name]);
    });
  }

  getListFormatter(options: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style: "long", type: "conjunction", ...options });
  }

  sortObjects<T extends object>(objects: T[], key: string): T[] {
    const text = (object: T): string => String(getProperty(object, key));
    return objects.sort((a, b) => text(a).localeCompare(text(b), this.lang));
  }

  /** The `FIELDS` under each prefix, the later prefixes winning. */
  fieldStrings(prefixes: string[]): Data {
    const strings: Data = {};
    for (const prefix of prefixes) {
      for (const language of [this._fallback, this.translations]) {
        mergeObject(strings, deepClone(asData(getProperty(language, `${prefix}.FIELDS`))));
      }
    }
    return strings;
  }
}
