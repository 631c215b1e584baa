import { PlainApplication } from "../../applications/api/plain-application.ts";
import * as inputs from "../../applications/handlebars/inputs.ts";
import type { FormDataExtended } from "../../applications/ux/form-data.ts";
import { button, type Child, el, icon } from "../../ui/dom.ts";
import {
  type Data,
  DataField,
  game,
  type SettingConfig,
  type SettingMenu,
} from "../../ui/world.ts";

function split(id: string): [namespace: string, key: string] {
  const dot = id.indexOf(".");
  return [id.slice(0, dot), id.slice(dot + 1)];
}

function drawInput(name: string, { type, choices, range }: SettingConfig): HTMLElement {
  const value = game.settings.get(...split(name)) as string | number | boolean;
  if (type instanceof DataField) {
    return inputs.toInput(type, { name, value, choices, localize: true });
  }
  if (type === Boolean) return el("input", { type: "checkbox", name, checked: value === true });
  if (choices) {
    const options = inputs.createOptions(choices, [value], { localize: true });
    return el("select", { name, "data-dtype": type === Number && "Number" }, ...options);
  }
  if (type === Number) return inputs.createNumberInput({ name, value, ...range });
  return el("input", { type: "text", name, value });
}

function drawSetting(id: string, setting: SettingConfig): HTMLElement {
  const field = setting.type instanceof DataField ? setting.type : undefined;
  const text = { label: setting.name ?? field?.label ?? id, hint: setting.hint ?? field?.hint };
  const input = drawInput(id, setting);
  return inputs.createFormGroup({ ...text, input, localize: true, rootId: "settings-config" });
}

function drawMenu(
  id: string,
  { name, label, hint, icon: glyph, type: Menu }: SettingMenu,
): HTMLElement {
  const open = (): unknown => new Menu().render({ force: true });
  const input = button({ "data-key": id }, open, glyph && icon(glyph), game.i18n.localize(label));
  return inputs.createFormGroup({ label: name, hint, input, localize: true });
}

async function save(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Promise<void> {
  const { settings } = game;
  const changed = Object.entries(data.object).filter(
    ([id, value]) => value !== settings.get(...split(id)),
  );
  for (const [id, value] of changed) await settings.set(...split(id), value);
  if (changed.some(([id]) => settings.settings.get(id)?.requiresReload)) location.reload();
}

export class SettingsConfig extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    window: {
      title: "Game Settings",
      icon: "fa-solid fa-gears",
      contentClasses: ["standard-form"],
    },
    position: { width: 640 },
    form: { handler: save, closeOnSubmit: true },
  };

  protected draw(): Child[] {
    const { settings, user, system } = game;
    const menus = [...settings.menus].filter(([, menu]) => user.isGM || !menu.restricted);
    const shown = [...settings.settings].filter(
      ([, { config, scope }]) => config && (user.isGM || scope !== "world"),
    );
    const section = (namespace: string, title: string): HTMLElement => {
      const own = ([id]: [string, unknown]): boolean => split(id)[0] === namespace;
      return el(
        "fieldset",
        {},
        el("legend", {}, title),
        ...menus.filter(own).map(([id, menu]) => drawMenu(id, menu)),
        ...shown.filter(own).map(([id, setting]) => drawSetting(id, setting)),
      );
    };
    const sections = [
      section("core", "Core"),
      section(system.id, system.title),
      section("table", "Practice table"),
    ];
    const submit = el(
      "button",
      { type: "submit" },
      icon("fa-solid fa-floppy-disk"),
      "Save Changes",
    );
    return [
      el("div", { class: "standard-form scrollable" }, ...sections),
      el("footer", { class: "form-footer" }, submit),
    ];
  }
}
