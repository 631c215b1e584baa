import { el, withHtml } from "../../ui/dom.ts";
import { type Data, deepClone } from "../../ui/world.ts";
import { loadTemplates, renderTemplate } from "../handlebars/templates.ts";
import type { ApplicationV2 } from "./application.ts";
import type { FormConfig, RenderOptions } from "./options.ts";

interface Part {
  template: string;
  templates?: string[];
  id?: string;
  root?: boolean;
  classes?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfig>;
}

/** All that outlives a part's render. Text that was typed and not yet saved is not among it. */
interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

const within = (part: HTMLElement, selector: string): HTMLElement | null =>
  selector ? part.querySelector(selector) : part;

function focusSelector(part: HTMLElement): string | undefined {
  const focused = part.querySelector(":focus");
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  const name = focused?.getAttribute("name");
  return name ? `${focused?.tagName}[name="${CSS.escape(name)}"]` : undefined;
}

function parsePart(id: string, part: Part, html: string): HTMLElement {
  const holder = withHtml(el("div"), html);
  if (part.root) return holder;
  const root = holder.firstElementChild;
  if (holder.children.length !== 1 || !(root instanceof HTMLElement)) {
    throw new Error(`Template part "${id}" must render a single HTML element.`);
  }
  root.dataset.applicationPart = id;
  root.classList.add(...(part.classes ?? []));
  return root;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    readonly parts: Record<string, HTMLElement> = {};
    #descriptors: Record<string, Part> = {};

    #part(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`${this.constructor.name} has no template part "${id}".`);
      return part;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      const { PARTS } = this.constructor as typeof HandlebarsApplication;
      return deepClone(PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#part(id));
      await loadTemplates(
        parts.flatMap(({ template, templates = [] }) => [template, ...templates]),
      );
    }

    _preparePartContext(id: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${id}`;
      return Promise.resolve(context);
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<unknown> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#part(id);
        const partContext = await this._preparePartContext(id, context, options);
        const element = parsePart(id, part, await renderTemplate(part.template, partContext));
        if (part.id) element.id = `${this.id}-${part.id}`;
        rendered[id] = element;
      }
      return rendered;
    }

    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result as Record<string, HTMLElement>)) {
        const { root } = this.#part(id);
        const selector = `[data-application-part="${id}"]`;
        const prior = root ? content : content.querySelector<HTMLElement>(selector);
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        const placed = (this.parts[id] = root ? content : fresh);
        if (prior) this._syncPartState(id, placed, prior, state);
        this._attachPartListeners(id, placed, options);
      }
    }

    _preSyncPartState(id: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      state.focus = focusSelector(prior);
      state.scrollPositions = [];
      for (const selector of this.#part(id).scrollable ?? []) {
        const box = within(prior, selector);
        if (box) state.scrollPositions.push([selector, box.scrollTop, box.scrollLeft]);
      }
    }

    _syncPartState(_id: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) within(fresh, state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) {
        within(fresh, selector)?.scrollTo({ top, left });
      }
    }

    _attachPartListeners(id: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#part(id).forms ?? {})) {
        const form = element.matches(selector) ? element : within(element, selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => {
          this._onChangeForm(config, event);
        });
      }
    }
  };
}
