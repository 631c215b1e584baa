import { refuse, say } from "../core/phrase";
import type { Someone } from "../play/characters";
import { actionOf, byRuleSet, perform } from "../play/perform";
import { actionName } from "../play/post";
import { nameOf } from "../play/secrecy";
import { text } from "../text";
import { FormDialog } from "./form-dialog";

/** Performs an action, through its dialog if it has one: a dialog for each rule set among `who`. */
export async function askAndPerform(
  id: string,
  who: Someone[],
  preset: object = {},
): Promise<void> {
  if (!who.length) refuse("nobody");
  for (const group of byRuleSet(who)) {
    const [first] = group;
    const ruleSet = first.rules.id;
    const action = actionOf(first.ruleSet, id);
    const actors = group.map(({ parent }) => parent);
    if (!action.form) {
      await perform(id, actors, preset);
      continue;
    }
    const name = actionName({ action: id, ruleSet });
    const whom =
      group.length > 1 ? say("dialog.several", { n: group.length }) : nameOf(first.parent);
    await new FormDialog({
      title: text(say("entry.labelled", { name, label: whom })),
      ruleSet,
      template: `${ruleSet}/dialogs/${id}`,
      context: { ...action.form(first, preset), ...preset },
      button: text(id === "check" ? "dialog.roll" : "dialog.post"),
      icon: action.icon ?? "fa-dice",
      submit: (answers) => perform(id, actors, { ...preset, ...answers }),
    }).render({ force: true });
  }
}
