import type { CharacterModel } from "../data/character";
import { labelText } from "../data/entry-label";
import { is } from "../engine/apply";
import { type Change, conditionChanges, conditionName, readingChanges } from "../engine/changes";
import type { Entry } from "../engine/history";
import { isOverdrawn } from "../engine/money";
import { keyOf, type Phrase, phrase } from "../engine/phrase";
import type { Subject } from "../engine/rules";
import { numberText, spanText, text } from "../utils/text";

/** For `templates/parts/changes.hbs`. */
export interface ChangesView {
  /** "HP 14 → 5" */
  values: { label: string; from: string; to: string }[];
  /** "+ Bleeding" */
  marks: { label: string; gained: boolean }[];
}

export function changesView(
  character: CharacterModel,
  before: Subject,
  after: Subject,
): ChangesView {
  const changes = [readingChanges, conditionChanges].flatMap((of) =>
    of(character.rules, before, after),
  );
  return viewOfChanges((words) => text(words, character.parent), changes);
}

/** @param say Puts a phrase into words, with its items named. */
export function viewOfChanges(say: (words: Phrase) => string, changes: Change[]): ChangesView {
  const shown = (value: Change["from"]): string =>
    typeof value === "object" ? say(value) : numberText(Number(value));
  const view: ChangesView = { values: [], marks: [] };
  for (const { label: name, from, to } of changes) {
    const label = say(name);
    if (typeof to === "boolean") view.marks.push({ label, gained: to });
    else view.values.push({ label, from: shown(from), to: shown(to) });
  }
  return view;
}

/** What a line of the history is called. */
export function entryTitle(
  { rules, parent }: CharacterModel,
  { event, label: stored = "", time }: Entry,
): string {
  const label = labelText(stored);
  if (is(event, "time")) return text(phrase("entry.time", { span: spanText(time - event.from) }));
  if (is(event, "set")) {
    return text(
      phrase(event.on ? "entry.on" : "entry.off", { name: conditionName(event.condition) }),
    );
  }
  if (is(event, "reload") || is(event, "spend")) {
    const { type, weapon: item, ...more } = event;
    if (item) return text(phrase(`entry.${type}`, { weapon: { item } }), parent);
    if ("action" in more) return text("entry.action");
    const pool = rules.points?.label ?? phrase("fight.points");
    return text("points" in more ? phrase("entry.points", { pool }) : "entry.dodge");
  }
  if (is(event, "act")) return text(keyOf("entry", "act", event.act));
  if (is(event, "money")) {
    const key = isOverdrawn(event.amounts) ? "lootedBy" : "lootFrom";
    return text(label ? phrase(`entry.${key}`, { name: label }) : "entry.money");
  }
  if (is(event, "refresh")) {
    return text(phrase("entry.refresh", { pool: rules.points?.label ?? phrase("fight.points") }));
  }
  const name = text(is(event, "edit") ? "entry.edit" : keyOf(rules.id, "event", event.type));
  return label ? text(phrase("entry.labelled", { name, label })) : name;
}

/** What a clock is called. */
export function clockName({ rules }: Pick<CharacterModel, "rules">, id: string): string {
  return text(keyOf(rules.id, "clock", id.split(":")[0] ?? id));
}
