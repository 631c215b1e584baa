import { say } from "../core/phrase";
import { characterOf } from "../data/character";
import { ItemModel, SkillModel } from "../data/item";
import { ruleSetOfItem } from "../data/registry";
import { text } from "../text";
import { childrenOf, fieldAt, type Input, inputFor, leavesOf, nameInput } from "./inputs";
import { notesOf } from "./notes";
import { type SheetView, viewOf } from "./sheet-view";

const { fields } = foundry.data;

/** A list such as fire modes. Its buttons hold the whole list as it will be after their click. */
function listOf(item: ItemModel, key: string, view: SheetView): object {
  const entries = foundry.utils.getProperty(item._source, key) as object[];
  const columns = Object.entries(childrenOf(fieldAt(item, key)));
  const blank = Object.fromEntries(columns.map(([id, field]) => [id, field.getInitialValue({})]));
  return {
    name: `system.${key}`,
    columns: columns.map(([id]) => inputFor(item, `${key}.0.${id}`, view).label),
    longer: JSON.stringify([...entries, blank]),
    rows: entries.map((entry, index) => {
      const others = entries.toSpliced(index, 1);
      return {
        inputs: columns.map(([id]) => inputFor(item, `${key}.${index}.${id}`, view)),
        without: JSON.stringify(others),
        first: index > 0 && JSON.stringify([entry, ...others]),
      };
    }),
  };
}

/** For `templates/sheets/item.hbs`. Every field of the model gets an input. */
export async function itemContext(document: Item, sheetId: string): Promise<object> {
  const item: unknown = document.system;
  if (!(item instanceof ItemModel)) return { limited: true };
  const ruleSet = ruleSetOfItem(document.type);
  const view = await viewOf(ruleSet);
  const skills = characterOf(document.actor)?.itemsOf(SkillModel) ?? [];
  const skillList = `${sheetId}-skills`;
  const inputs: Input[] = [];
  const groups: object[] = [];
  for (const [key, field] of Object.entries(childrenOf(item.schema))) {
    if (key === "format" || key === "notes") continue;
    const { label, hint } = field;
    const own = leavesOf(item, key).map((path) => inputFor(item, path, view));
    if (field instanceof fields.ArrayField)
      groups.push({ label, hint, list: listOf(item, key, view) });
    else if (field instanceof fields.SchemaField) groups.push({ label, hint, inputs: own });
    else
      inputs.push(...own.map((input) => (key === "skill" ? { ...input, list: skillList } : input)));
  }
  return {
    ruleSet: ruleSet?.rules.id,
    typeName: game.i18n.localize(`TYPES.Item.${document.type}`),
    owner: document.actor?.name,
    newer: item.isNewer && text(say("refusal.newerFormat", { name: document.name })),
    name: nameInput(document),
    inputs: inputs.filter(({ type }) => type !== "checkbox"),
    ticks: inputs.filter(({ type }) => type === "checkbox"),
    groups,
    skillList,
    skills: skills.map(({ parent }) => parent.name),
    notes: await notesOf(item),
  };
}
