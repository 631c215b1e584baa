import { ruleSetsOnOffer } from "../../data/catalogue";
import { type Kind, KINDS } from "../../data/columns";
import { ruleSets } from "../../data/registry";
import { keyOf, phrase } from "../../engine/phrase";
import { templatePath } from "../../utils/id";
import { morph } from "../../utils/morph";
import { attempt, notify } from "../../utils/notify";
import { byName, text } from "../../utils/text";
import { type RenderContext, type RenderOptions, TemplateWindow } from "../base";
import { Draft } from "./draft";
import { tally } from "./plan";
import { previewOf, type PreviewView } from "./preview";
import { writeSheet } from "./reader";
import { ENCODINGS } from "./reader/file";
import { headerOf } from "./reader/heads";
import type { Values } from "./reader/rows";
import { spellings } from "./spellings";
import { entitiesOf, valuesOf } from "./world";
import { writeImport } from "./write";

/** How long typing must pause before the preview is drawn again, in milliseconds. */
const PAUSE = 200;

/** A browser takes seconds to lay out a longer text in a box. */
const LONGEST_BOXED = 300_000;

/** Labels by value, for a `<select>`. */
type Options = Record<string, string>;

interface ImportContext extends RenderContext {
  /** What the ids of the window's controls start with. */
  prefix: string;
  ruleSet: string;
  ruleSets: Options;
  kind: Kind;
  kinds: Options;
  columns: string;
  file?: { name: string; sheet: string; sheets?: Options; encoding?: string; encodings: Options };
  busy: boolean;
  partlyDone: boolean;
  preview?: PreviewView;
}

function optionsOf(values: readonly string[], label: (value: string) => string): Options {
  return Object.fromEntries(values.map((value) => [value, label(value)]));
}

/** "Windows-1251 (Russian, Ukrainian…)", since few know a code page by its number. */
function encodingLabel(encoding: string): string {
  const names = new Intl.DisplayNames(game.i18n.lang, { type: "language" });
  const languages = (ENCODINGS[encoding] ?? []).map((code) => names.of(code));
  if (!languages.length) return encoding;
  return `${encoding} (${languages.join(", ")}${languages.length > 1 ? "…" : ""})`;
}

function fileView({ file }: Draft): ImportContext["file"] {
  if (!file) return undefined;
  const { name, sheet, sheets, encoding } = file;
  return {
    name,
    sheet: String(sheet),
    ...(!encoding && { sheets: Object.fromEntries(sheets.map((one, i) => [i, one.name])) }),
    encoding,
    encodings: optionsOf(Object.keys(ENCODINGS), encodingLabel),
  };
}

export class ImportWindow extends TemplateWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["flesh-wound", "fw-import"],
    window: { title: "FW.import.title", icon: "fa-solid fa-file-import", resizable: true },
    position: { width: 960, height: 720 },
    form: { handler: ImportWindow.#onSubmit, closeOnSubmit: false },
    actions: {
      chooseFile: ImportWindow.#onChooseFile,
      template: ImportWindow.#onTemplate,
      export: ImportWindow.#onExport,
      forget: ImportWindow.#onForget,
      importGood: ImportWindow.#onImportGood,
    },
  };

  static override PARTS = {
    source: { template: templatePath("import/source") },
    preview: {
      template: templatePath("import/preview"),
      templates: ["notes", "table", "box"].map((name) => templatePath(`import/${name}`)),
    },
  };

  readonly #draft: Draft;
  #busy = false;

  constructor(kind: Kind) {
    super();
    this.#draft = new Draft(ruleSetsOnOffer().find(({ columns }) => columns)?.rules.id ?? "", kind);
  }

  /** Only the preview is drawn again, so that the caret stays where it is. */
  async #refresh(): Promise<void> {
    if (this.rendered) await this.render({ parts: ["preview"] });
  }

  /** The window stays open while any row has a problem. */
  async #import(goodRows: boolean): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    await attempt(async () => {
      await this.#refresh();
      const plan = await this.#draft.plan();
      if (plan.problems.length && !goodRows) return;
      const counts = tally(plan);
      await writeImport(plan);
      const n = plan.offers.flatMap(({ taken, copies }) => (taken ? copies : [])).length;
      const done = [
        phrase("import.done", counts),
        ...(n ? [phrase("import.copiesDone", { n })] : []),
      ];
      notify("info", done.map((sentence) => text(sentence)).join(" "));
      this.#draft.partlyDone = true;
      if (!plan.problems.length) await this.close();
    });
    this.#busy = false;
    await this.#refresh();
  }

  static #onSubmit(this: ImportWindow): Promise<void> {
    return this.#import(false);
  }

  static #onImportGood(this: ImportWindow): Promise<void> {
    return this.#import(true);
  }

  static async #onForget(this: ImportWindow): Promise<void> {
    await attempt(() => this.#draft.forget());
    await this.#refresh();
  }

  static #onChooseFile(this: ImportWindow): void {
    this.element.querySelector<HTMLInputElement>("[type=file]")?.click();
  }

  static #onTemplate(this: ImportWindow): void {
    this.#download([], "-template");
  }

  static #onExport(this: ImportWindow): void {
    const { subject } = this.#draft;
    const all = entitiesOf(subject).sort(byName);
    this.#download(all.map((entity) => valuesOf(entity, subject)));
  }

  #download(rows: Values[], suffix = ""): void {
    const { ruleSet, kind, format } = this.#draft;
    const name = `${ruleSet}-${kind}${suffix}.csv`;
    foundry.utils.saveDataToFile(writeSheet(rows, format, spellings), "text/csv", name);
  }

  /** Offers only the kinds that the rule set has. */
  #offerKinds(): void {
    const { subject, kind } = this.#draft;
    for (const option of this.element.querySelectorAll<HTMLOptionElement>("[name=kind] option")) {
      option.hidden = option.disabled = !(option.value in subject.formats);
      option.selected = option.value === kind;
    }
  }

  /** A file's text goes into the box, where it can be edited. */
  #showText(): void {
    const box = this.element.querySelector("textarea");
    const fits = this.#draft.text.length <= LONGEST_BOXED;
    if (!box) return;
    box.value = fits ? this.#draft.text : "";
    box.placeholder = text(fits ? "import.rows" : "import.tooLongToShow");
  }

  /** Text counts as it is typed. */
  #onInput({ dataset: { choice, key = "" }, value, localName }: HTMLInputElement): void {
    const { decisions } = this.#draft;
    if (localName === "textarea") this.#draft.type(value);
    else if (choice === "mends") decisions.mends.set(key, value);
    else if (choice === "meanings" || choice === "forAll") {
      if (value.trim()) decisions[choice].set(key, value.trim());
      else decisions[choice].delete(key);
    }
  }

  async #onChange(control: HTMLInputElement): Promise<void> {
    const draft = this.#draft;
    const { value, checked, dataset } = control;
    const { choice = control.name, key = "" } = dataset;
    const [file] = choice === "file" ? (control.files ?? []) : [];
    const changes: Record<string, () => unknown> = {
      ruleSet: () => draft.aim(value, draft.kind),
      kind: () => draft.aim(draft.ruleSet, KINDS.find((kind) => kind === value) ?? draft.kind),
      file() {
        // Otherwise the same file, once corrected, couldn't be chosen again.
        control.value = "";
        return file && draft.open(file);
      },
      sheet: () => draft.turnTo(Number(value)),
      encoding: () => draft.readAs(value),
      headed: () => (draft.decisions.headed = checked),
      field: () => draft.chooseField(key, value),
      meanings: () => draft.remember(),
      row: () => draft.decisions.skipped[checked ? "delete" : "add"](key),
      offer: () => draft.decisions.offers.set(key, checked),
    };
    if (!(choice in changes)) return;
    const before = draft.text;
    await changes[choice]?.();
    if (!this.rendered) return;
    if (draft.text !== before) this.#showText();
    this.#offerKinds();
    await this.#refresh();
  }

  protected override async _prepareContext(): Promise<ImportContext> {
    const draft = this.#draft;
    const { ruleSet, kind, format, partlyDone } = draft;
    const headers = format.columns.map((column) => headerOf(column, spellings));
    const offered = [...ruleSets.keys()].filter((id) => ruleSets.get(id)?.columns);
    const plan = draft.text.trim() ? await draft.plan() : undefined;
    return {
      prefix: this.id,
      ruleSet,
      ruleSets: optionsOf(offered, (id) => text(keyOf(id, "name"))),
      kind,
      kinds: optionsOf(KINDS, (one) => text(keyOf("import.kind", one))),
      columns: text(phrase("import.columns", { headers })),
      file: fileView(draft),
      busy: this.#busy,
      partlyDone,
      preview: plan && previewOf(plan, draft.decisions, partlyDone),
    };
  }

  /** Foundry would swap the preview whole, and with it the cell that is being mended. */
  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    const { preview: fresh, ...others } = result;
    const drawn = content.querySelector("[data-application-part=preview]");
    super._replaceHTML(drawn ? others : result, content, options);
    if (drawn && fresh) morph(drawn, fresh, [...drawn.querySelectorAll("[type=text]:focus")]);
  }

  protected override async _onFirstRender(): Promise<void> {
    const { element } = this;
    const soon = foundry.utils.debounce(() => void attempt(() => this.#refresh()), PAUSE);
    const isAnswer = (event: Event): boolean =>
      (event.target as Element).matches("textarea, [type=text], .fw-import-questions select");
    this.#offerKinds();
    element.addEventListener("input", (event) => {
      if (!isAnswer(event)) return;
      this.#onInput(event.target as HTMLInputElement);
      soon();
    });
    element.addEventListener("change", ({ target }) => {
      void attempt(() => this.#onChange(target as HTMLInputElement));
    });
    // Enter in a cell would submit the form, and so import.
    element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.target as Element).matches("input"))
        event.preventDefault();
    });
    return Promise.resolve();
  }
}
