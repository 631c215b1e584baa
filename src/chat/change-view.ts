import { is } from "../core/apply";
import { type Change, conditionChanges, conditionName, readingChanges } from "../core/changes";
import type { Entry } from "../core/history";
import { say } from "../core/phrase";
import type { Subject } from "../core/rules";
import type { CharacterModel } from "../data/character";
import { text } from "../text";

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
  const { rules, parent } = character;
  const shown = (value: Change["from"]): string =>
    typeof value === "object" ? text(value, parent) : String(value);
  const view: ChangesView = { values: [], marks: [] };
  const changes = [readingChanges, conditionChanges].flatMap((of) => of(rules, before, after));
  for (const { label: phrase, from, to } of changes) {
    const label = text(phrase, parent);
    if (typeof to === "boolean") view.marks.push({ label, gained: to });
    else view.values.push({ label, from: shown(from), to: shown(to) });
  }
  return view;
}

/** What a line of the history is called. */
export function entryTitle({ rules }: CharacterModel, { event, label, time }: Entry): string {
  if (is(event, "time")) return text(say("entry.time", { span: spanText(time - event.from) }));
  if (is(event, "set")) {
    return text(say(event.on ? "entry.on" : "entry.off", { name: conditionName(event.condition) }));
  }
  const name = text(is(event, "edit") ? "entry.edit" : `${rules.id}.event.${event.type}`);
  return label ? text(say("entry.labelled", { name, label })) : name;
}

const UNITS = { d: 86400, h: 3600, min: 60, s: 1 };

/** A span of time in its two largest units: "1 h 20 min". */
export function spanText(seconds: number): string {
  let left = Math.ceil(seconds);
  const parts = Object.entries(UNITS).flatMap(([unit, size]) => {
    const n = Math.floor(left / size);
    left -= n * size;
    return n > 0 ? [text(say(`span.${unit}`, { n }))] : [];
  });
  return parts.slice(0, 2).join(" ") || text(say("span.s", { n: 0 }));
}

/** What a clock is called. */
export function clockName({ rules }: CharacterModel, id: string): string {
  return text(`${rules.id}.clock.${id.split(":")[0] ?? id}`);
}
