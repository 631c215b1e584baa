import type { Patch } from "../core/patch";
import { refuse } from "../core/phrase";
import { characterOf } from "../data/character";
import { ItemModel, WeaponModel } from "../data/item";
import { edit } from "../play/requests";
import { attempt } from "../text";
import { fieldAt } from "./inputs";
import type { Sheet } from "./lazy-sheet";
import { isWriting } from "./refresh";
import { viewOf } from "./sheet-view";

const { deepClone, expandObject, getProperty, setProperty } = foundry.utils;

/** Foundry would round, clamp or drop a bad number in silence. */
function numberIn(input: HTMLInputElement, field: string): number {
  const { valueAsNumber: value, validity, min, max } = input;
  if (Number.isNaN(value)) refuse("noNumber", { field });
  if (validity.rangeUnderflow) refuse("tooSmall", { field, value, limit: min });
  if (validity.rangeOverflow) refuse("tooLarge", { field, value, limit: max });
  if (validity.stepMismatch) refuse("notWhole", { field, value });
  return value;
}

function valueIn(input: HTMLInputElement): unknown {
  const field = input.ariaLabel ?? input.name;
  if (input.type === "checkbox") return input.checked;
  if (input.type === "number") return numberIn(input, field);
  if (input.required && !input.value.trim()) refuse("noText", { field });
  return input.value;
}

/** A full magazine stays full when its size changes, and none holds more than its size. */
function resized({ magazine }: WeaponModel, max: number): Patch {
  const value = magazine.value === magazine.max ? max : Math.min(magazine.value, max);
  return { magazine: { value, max } };
}

/** The update of `system` that changes one value. Foundry can only replace a list whole. */
function updateFor(system: object, path: string, value: unknown): object {
  if (system instanceof WeaponModel && path === "magazine.max")
    return resized(system, Number(value));
  const [, list, inside] = /^(\w+)\.(\d+\..+)$/.exec(path) ?? [];
  if (!list || !inside) return expandObject({ [path]: value });
  const entries = deepClone(getProperty(system, `_source.${list}`)) as object[];
  setProperty(entries, inside, value);
  return { [list]: entries };
}

async function saveSystem(document: Actor | Item, path: string, value: unknown): Promise<void> {
  const system: unknown = document.system;
  const character = document instanceof Actor ? characterOf(document) : undefined;
  if (character && path.split(".")[0] === "state") {
    const { state } = expandObject({ [path]: value }) as { state: Patch };
    const view = await viewOf(character.ruleSet);
    return view.save?.(character, path, value) ?? edit(character.parent, state);
  }
  const model = system instanceof ItemModel ? system : (character ?? refuse("gone"));
  const failure = typeof value === "string" && fieldAt(model, path)?.validate(value.trim());
  if (failure) refuse("objection", { reason: failure.message ?? "" });
  if (model instanceof ItemModel && path in model.carried)
    await model.setCarried(path, Number(value));
  else await document.update({ system: updateFor(model, path, value) });
}

/** Saves one value. Its name is `name`, `system.<path>`, or `items.<id>.` and one of those. */
export async function save(document: Actor | Item, name: string, value: unknown): Promise<void> {
  const [first, id = "", ...rest] = name.split(".");
  if (first === "items" && document instanceof Actor) {
    await save(document.items.get(id) ?? refuse("noItem"), rest.join("."), value);
  } else if (first === "system") await saveSystem(document, [id, ...rest].join("."), value);
  else await document.update({ name: String(value) });
}

async function saveInput(sheet: Sheet, input: HTMLInputElement): Promise<void> {
  const typed = input.value;
  await attempt(() => save(sheet.document, input.getAttribute("name") ?? "", valueIn(input)));
  // Whether it was saved or refused, the input goes back to showing what is stored.
  await sheet.render();
  if (input.matches("input:not([type=checkbox])") && input.value === typed) {
    if (typed !== input.defaultValue) input.value = input.defaultValue;
  }
}

/** Saves the input that changed, and nothing else. Says whether it was one of ours. */
export function onChange(sheet: Sheet, { target }: Event): boolean {
  const input = target as HTMLInputElement;
  if (!/^(name$|system\.|items\.)/.test(input.getAttribute("name") ?? "")) return false;
  if (sheet.isEditable) void saveInput(sheet, input);
  return true;
}

/** Closing a sheet keeps what was being typed in it. */
export function saveUnfinished({ element, document, isEditable }: Sheet): void {
  const exists = (): boolean => {
    const owner: unknown = document.parent;
    if (owner instanceof TokenDocument) return !!owner.parent?.tokens.has(owner.id ?? "");
    return !!document.pack || !!document.collection?.has(document.id ?? "");
  };
  if (!isEditable || !exists()) return;
  element.querySelector<HTMLElement>("input:focus")?.blur();
  const notes = element.querySelector("[data-rich-text]");
  const editor = notes && isWriting(notes) && notes.querySelector<HTMLInputElement>("prose-mirror");
  if (!editor) return;
  const { value } = editor;
  void attempt(() => save(document, "system.notes", value));
}
