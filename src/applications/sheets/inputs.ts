import type { CharacterModel } from "../../data/character";
import type { Field } from "../../data/fields";
import { ItemModel, WeaponModel } from "../../data/item";
import type { SheetView } from "../../data/sheet-view";
import { keyOf, phrase } from "../../engine/phrase";
import { text, typedText } from "../../utils/text";

export type Model = CharacterModel | ItemModel;

const { fields } = foundry.data;
const { getProperty } = foundry.utils;

/** What Foundry's `formInput` and `formGroup` are given. What is typed is held to its limits. */
export interface Input {
  field: Field;
  name: string;
  label: string;
  value: unknown;
  hint?: string;
  min?: number;
  max?: number;
  maxlength?: number;
  required?: boolean;
  options?: { value: string; label: string }[];
  /** The label of the option that means none. */
  blank?: string;
  /** The id of a list of suggestions. */
  list?: string;
  /** Draws it, in place of the field's own input. */
  input?: typeof textInput;
}

/** Numbers are typed as text too, since a number input can't tell `+5` from `5`. */
function textInput(
  field: Field,
  config: Pick<Input, "name" | "min" | "max" | "maxlength" | "list"> & { value: string | number },
): HTMLElement {
  const { min, max, maxlength, list } = config;
  const value = typeof config.value === "number" ? typedText(config.value) : config.value;
  const input = foundry.applications.fields.createTextInput({ ...config, value });
  const number = field instanceof fields.NumberField ? (field.integer ? "whole" : "any") : null;
  const attributes = { "data-number": number, "data-min": min, "data-max": max, maxlength, list };
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== null) input.setAttribute(name, String(value));
  }
  return input;
}

/** The fields of a group, or of each entry of a list. */
export function childrenOf(field: unknown): Record<string, Field> {
  if (field instanceof fields.ArrayField) return childrenOf(field.element);
  return field instanceof fields.SchemaField ? (field.fields as Record<string, Field>) : {};
}

/** The field at a path. The step after a list names one of its entries. */
export function fieldAt(model: Model, path: string): Field | undefined {
  return path
    .split(".")
    .reduce<Field | undefined>(
      (field, key) =>
        field instanceof fields.ArrayField ? (field.element as Field) : childrenOf(field)[key],
      model.schema,
    );
}

/** The paths of the single values at or under a path. Lists are left out. */
export function leavesOf(model: Model, path: string): string[] {
  const field = fieldAt(model, path);
  if (!field || field instanceof fields.ArrayField) return [];
  if (!(field instanceof fields.SchemaField)) return [path];
  return Object.keys(childrenOf(field)).flatMap((key) => leavesOf(model, `${path}.${key}`));
}

/** An entry of a list is named by its id, or else by its place. */
function valueAt(tree: unknown, key: string): unknown {
  if (!Array.isArray(tree)) return (tree as Record<string, unknown> | undefined)?.[key];
  return (tree as { id?: string }[]).find(({ id }, index) => (id ?? String(index)) === key);
}

/** An input shows what is stored, never what an Active Effect has made of it. */
export function storedAt(model: Model, path: string): unknown {
  if (model instanceof ItemModel && path in model.carried) return model.carried[path];
  return path.split(".").reduce(valueAt, path.startsWith("state.") ? model : model._source);
}

function controlFor(field: Field): Partial<Input> {
  if (field instanceof fields.BooleanField) return {};
  if (field instanceof fields.NumberField) {
    return { input: textInput, min: field.min, max: field.max };
  }
  if (!(field instanceof fields.StringField)) return { input: textInput };
  if (!field.choices) return { input: textInput, required: !field.blank };
  const options = Object.entries(field.choices).map(([value, key]) => {
    return { value, label: game.i18n.localize(String(key)) };
  });
  return { options };
}

/** A weapon with several fire modes has a choice of them. One that is gone counts as the first. */
function modeControl(weapon: WeaponModel, view: SheetView): Partial<Input> {
  const names = view.modes?.(weapon) ?? [];
  if (names.length < 2) return {};
  const options = names.map((label, index) => ({ value: String(index), label }));
  return { options, input: undefined, value: weapon.mode < names.length ? weapon.mode : 0 };
}

/** Whether a number may be left blank, as spares are when nobody counts them. */
export function isOptional(model: Model, path: string): boolean {
  if (!(model instanceof ItemModel)) return false;
  return !model.carriedFields[path]?.max && !!fieldAt(model, path)?.nullable;
}

export function inputFor(model: Model, path: string, view: SheetView = {}): Input {
  const field = fieldAt(model, path);
  if (!field) throw new Error(`${model.parent.type} has no field ${path}.`);
  const steps = path.split(".");
  const prefix = steps.length > 1 && view.labels?.[steps[0] ?? ""];
  const ceiling = { "magazine.value": "magazine.max", ...view.ceilings }[path];
  return {
    field,
    name: `system.${path}`,
    label: prefix ? text(keyOf(prefix, steps.at(-1) ?? "")) : field.label || path,
    hint: field.hint,
    value: storedAt(model, path),
    ...controlFor(field),
    ...(model instanceof WeaponModel && path === "mode" && modeControl(model, view)),
    ...(ceiling && { max: Number(getProperty(model, ceiling)) }),
  };
}

/** An input for an item's field, on its owner's sheet. */
export function ownedInput(item: ItemModel, path: string, view?: SheetView): Input {
  const input = inputFor(item, path, view);
  const { id, name } = item.parent;
  const label = text(phrase("entry.labelled", { name, label: input.label }));
  return { ...input, name: `items.${id ?? ""}.${input.name}`, label };
}

export function nameInput({ name, schema }: Actor | Item): Input {
  const field = schema.fields.name as Field;
  return { field, name: "name", label: text("sheet.name"), value: name, required: true };
}
