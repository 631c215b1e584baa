import { ruleSets } from "../../data/registry";
import { Refusal } from "../../engine/phrase";
import { templatePath } from "../../utils/id";
import { attempt } from "../../utils/notify";
import { typedNumber } from "../../utils/text";
import { type RenderContext, TemplateWindow } from "../base";

const PARTIALS = [
  "parts/amount",
  "parts/fall",
  "parts/modifier",
  "parts/opposed-check",
  "parts/tile",
];

export interface Question {
  title: string;
  ruleSet?: string;
  /** The form's fields, under `templates/`. */
  template: string;
  context: object;
  /** The label and icon of the submit button. */
  button: string;
  icon?: string;
  /** If this throws, the user is told why, and the dialog stays open with all that they typed. */
  submit(answers: Record<string, unknown>): Promise<unknown>;
}

interface FormContext extends RenderContext, Pick<Question, "button" | "icon" | "ruleSet"> {
  /** The HTML of the question's template. */
  fields: string;
}

/**
 * A form's values, nested by their dotted names. An empty input is left out. Foundry 13 throws on
 * an input named `item` or `length`, so such a name is written with a dot in front.
 */
export function answersOf(form: HTMLFormElement): Record<string, unknown> {
  const { object } = new foundry.applications.ux.FormDataExtended(form);
  // An input of type "number" takes the browser's decimal mark, and drops the other without a word.
  for (const { name, value } of form.querySelectorAll<HTMLInputElement>("[inputmode=decimal]")) {
    object[name] = value.trim() ? typedNumber(value) : null;
  }
  const given = Object.entries(object)
    .filter(([, value]) => value !== null && value !== "")
    .map(([name, value]) => [name.replace(/^\./, ""), value] as const);
  return foundry.utils.expandObject(Object.fromEntries(given)) as Record<string, unknown>;
}

/** A refusal names a field as the code does. In a form, it should be as the input's label does. */
export function labelled(error: unknown, form: HTMLFormElement): unknown {
  if (!(error instanceof Refusal)) return error;
  const { key, values } = error.phrase;
  const [name] = typeof values?.field === "string" ? values.field.split(".") : [];
  const input = [...form.querySelectorAll("[name]")].find(
    (one) => one.getAttribute("name") === name,
  );
  const field = input?.closest("label")?.querySelector("span")?.textContent.trim();
  return field ? new Refusal({ key, values: { ...values, field } }) : error;
}

export class FormDialog extends TemplateWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["flesh-wound", "fw-dialog"],
    position: { width: 380 },
    form: { handler: FormDialog.#onSubmit, closeOnSubmit: false },
  };

  static override PARTS = { form: { template: templatePath("dialogs/form") } };

  #submitting = false;

  constructor(protected readonly question: Question) {
    super({ window: { title: question.title } });
  }

  /** Foundry would look the title up in the language file, and it may hold a name. */
  override get title(): string {
    return this.question.title;
  }

  static async #onSubmit(this: FormDialog, _: Event, form: HTMLFormElement): Promise<void> {
    if (this.#submitting) return;
    this.#submitting = true;
    await attempt(async () => {
      await this.question.submit(answersOf(form)).catch((error: unknown) => {
        throw labelled(error, form);
      });
      await this.close();
    });
    this.#submitting = false;
  }

  protected override async _prepareContext(): Promise<FormContext> {
    const { template, context, button, icon = "fa-check", ruleSet } = this.question;
    const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
    const own = ruleSets.get(ruleSet ?? "")?.partials ?? [];
    await loadTemplates([...PARTIALS, ...own].map(templatePath));
    const fields = await renderTemplate(templatePath(template), { ...context });
    return { fields, button, icon, ruleSet };
  }
}
