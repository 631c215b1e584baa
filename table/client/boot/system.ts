import { asData, type Data } from "../../shared/objects";
import type { Manifest } from "../../shared/protocol";
import { configOf } from "../abstract/config";
import type { DataField } from "../data/fields/field";
import type { DataModel } from "../data/model";
import { game } from "../documents/game";
import { getProperty } from "../utils/objects";

function loaded(element: HTMLElement, what: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    element.addEventListener("load", resolve);
    element.addEventListener("error", () => {
      reject(new Error(`The system's ${what} could not be loaded.`));
    });
    document.head.append(element);
  });
}

export function loadStyles({ id, styles = [] }: Manifest): Promise<unknown> {
  return Promise.all(
    styles.map((entry) => {
      const { src, layer = "system" } = typeof entry === "string" ? { src: entry } : entry;
      const style = document.createElement("style");
      style.textContent = `@import url("/systems/${id}/${src}") layer(${layer});`;
      return loaded(style, src);
    }),
  );
}

export async function loadScripts({ id, esmodules = [] }: Manifest): Promise<void> {
  for (const path of esmodules) await import(`/systems/${id}/${path}`);
}

export async function fetchLanguage({ id, languages = [] }: Manifest, code: string): Promise<Data> {
  const path = languages.find(({ lang }) => lang === code)?.path;
  if (!path) return {};
  const response = await fetch(`/systems/${id}/${path}`);
  if (!response.ok) throw new Error(`The system's ${path} could not be loaded.`);
  return asData(await response.json());
}

/** Labels each field from `PREFIX.FIELDS.<path>`, unless it has a label of its own. */
export function localizeDataModel(
  model: typeof DataModel,
  { prefixes = model.LOCALIZATION_PREFIXES } = {},
): void {
  const strings = game.i18n.fieldStrings(prefixes);
  model.schema.apply(function (this: DataField) {
    const path = this.fieldPath.slice(model.schema.name.length).replace(/^\./, "");
    const { label, hint } = asData(getProperty(strings, path));
    if (typeof label === "string") this.label ||= label;
    if (typeof hint === "string") this.hint ||= hint;
  });
}

export function localizeDataModels(): void {
  for (const [documentName, types] of Object.entries(game.documentTypes)) {
    const config = configOf(documentName);
    if (!config) continue;
    for (const type of types.filter(
      (name) => name in (game.system.documentTypes?.[documentName] ?? {}),
    )) {
      config.typeLabels[type] ??= `TYPES.${documentName}.${type}`;
    }
    for (const model of Object.values(config.dataModels)) localizeDataModel(model);
  }
}
