import Handlebars from "handlebars";
import { messageOf } from "../../ui/world.ts";

type Template = Handlebars.TemplateDelegate;

/** The templates of Foundry's own that a system may name. */
const CORE_TEMPLATES: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": `
    <nav class="sheet-tabs tabs" aria-roledescription="Tabs">
      {{#each tabs}}
        <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
          {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}
          {{#if label}}<span>{{localize label}}</span>{{/if}}
        </a>
      {{/each}}
    </nav>`,
  "templates/generic/form-footer.hbs": `
    <footer class="form-footer">
      {{#each buttons}}
        <button type="{{ifThen type type "button"}}" class="{{cssClass}}" {{disabled disabled}}
          {{#if name}}name="{{name}}"{{/if}} {{#if action}}data-action="{{action}}"{{/if}}>
          {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}<span>{{localize label}}</span>
        </button>
      {{/each}}
    </footer>`,
};

const compiled = new Map<string, Promise<Template>>();

async function compile(path: string): Promise<Template> {
  const core = CORE_TEMPLATES[path];
  if (core) return Handlebars.compile(core);
  if (!/\.(hbs|html|handlebars)$/.test(path)) throw new Error(`${path} is not a template file.`);
  const response = await fetch(new URL(path, location.origin));
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** Loading a template makes it usable as a partial. The partials are also Foundry's only cache. */
export async function getTemplate(path: string, id = path): Promise<Template> {
  const known = Handlebars.partials[path] as Template | undefined;
  if (known) return known;
  const loading = compiled.get(path) ?? compile(path);
  compiled.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(context, {
      allowProtoMethodsByDefault: true,
      allowProtoPropertiesByDefault: true,
    });
  } catch (cause) {
    throw new Error(`Failed to render ${path}: ${messageOf(cause)}`, { cause });
  }
}
