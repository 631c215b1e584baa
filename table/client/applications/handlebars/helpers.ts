import Handlebars from "handlebars";
import { el } from "../../ui/dom.ts";
import { type Data, type DataField, game } from "../../ui/world.ts";
import * as inputs from "./inputs.ts";

type Call<Hash = Data> = { hash: Hash };
type Safe = Handlebars.SafeString;
type GroupHash = Omit<inputs.GroupConfig, "classes"> & inputs.InputConfig;

const safe = (html: string): Safe => new Handlebars.SafeString(html);

/** Handlebars passes its own options after a helper's arguments. */
const operands = (args: unknown[]): unknown[] => args.slice(0, -1);

function localize(key: unknown, { hash }: Call): string {
  if (key === undefined || key === null) throw new Error("{{localize}} was given no key.");
  const text = (key as { toString(): string }).toString();
  return Object.keys(hash).length ? game.i18n.format(text, hash) : game.i18n.localize(text);
}

function need(field: DataField | undefined, helper: string): DataField {
  if (!field) throw new Error(`{{${helper}}} was given a field that does not exist.`);
  return field;
}

function formGroup(field: DataField | undefined, { hash }: Call<GroupHash>): Safe {
  const { label, hint, units, rootId, stacked, hidden, classes, ...input } = hash;
  const group = { label, hint, units, rootId, stacked, hidden, localize: hash.localize };
  const config = { ...group, classes: classes?.split(" ") };
  return safe(inputs.toFormGroup(need(field, "formGroup"), config, input).outerHTML);
}

function selectOptions(
  choices: unknown,
  { hash }: Call<inputs.ChoiceConfig & { selected?: unknown }>,
): Safe {
  const { selected } = hash;
  const chosen = selected instanceof Set ? [...selected] : [selected].flat();
  return safe(el("select", {}, ...inputs.createOptions(choices, chosen, hash)).innerHTML);
}

function numberFormat(value: unknown, { hash }: Call<{ decimals?: number; sign?: boolean }>): Safe {
  const text = Number(value).toFixed(hash.decimals ?? 0);
  return safe(hash.sign && Number(value) >= 0 ? `+${text}` : text);
}

/** Only the helpers that both Foundry 13 and 14 have. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize,
    formGroup,
    formField: formGroup,
    formInput: (field: DataField | undefined, { hash }: Call<inputs.InputConfig>) =>
      safe(inputs.toInput(need(field, "formInput"), hash).outerHTML),
    numberInput: (value: number, { hash }: Call<inputs.InputConfig & { class?: string }>) =>
      safe(inputs.createNumberInput({ classes: hash.class, ...hash, value }).outerHTML),
    selectOptions,
    numberFormat,
    concat: (...args: unknown[]) => safe(operands(args).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    object: ({ hash }: Call) => hash,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...args: unknown[]) => operands(args).every(Boolean),
    or: (...args: unknown[]) => operands(args).some(Boolean),
  });
}
