import { whoActs } from "../../data/fight";
import { rosterOf } from "../../data/roster";
import { unitsOf } from "../../engine/turns";
import { refuse } from "../../engine/phrase";
import { templatePath } from "../../utils/id";
import { attempt } from "../../utils/notify";
import { text, typedNumber } from "../../utils/text";
import { ACTIONS } from "./actions";
import { barView, isFled, mobView } from "./view";

/**
 * Adds to the tracker that Foundry has drawn, so that its rows keep their controls and a module's
 * tracker class still works. All that is asked of its markup is a row for each combatant.
 */

type Template = (context: object) => string;

let templates: { mob: Template; bar: Template } | undefined;

/** The ids of the mobs that this user has opened. */
const opened = new Set<string>();

/** Beforehand, so that no tracker is ever shown with its mobs apart. */
export async function loadTrackerTemplates(): Promise<void> {
  const load = (name: string): Promise<Template> =>
    foundry.applications.handlebars.getTemplate(templatePath(`tracker/${name}`));
  const [mob, bar] = await Promise.all([load("mob"), load("bar")]);
  templates = { mob, bar };
}

function build(html: string, combat: Combat): HTMLElement {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  const element = holder.content.firstElementChild as HTMLElement;
  for (const button of element.querySelectorAll<HTMLElement>("[data-tracker]")) {
    const act = ACTIONS[button.dataset.tracker ?? ""];
    button.onclick = () => attempt(() => act?.(combat, element.dataset.member ?? ""));
  }
  return element;
}

function listenToMob(entry: HTMLElement, mob: string, first: Combatant): void {
  const toggle = entry.querySelector<HTMLElement>(".fw-mob-toggle");
  toggle?.addEventListener("click", () => {
    if (!opened.delete(mob)) opened.add(mob);
    toggle.ariaExpanded = String(opened.has(mob));
  });
  const input = entry.querySelector("input");
  input?.addEventListener("change", (event) => {
    // Foundry would take it for one of its own rows' inputs.
    event.stopPropagation();
    const initiative = input.value.trim() ? typedNumber(input.value) : null;
    void attempt(() =>
      Number.isNaN(initiative) ? refuse("notANumber") : first.update({ initiative }),
    );
  });
}

/** A15: the rows of each mob go inside one entry. A player's tracker has none for the hidden. */
function foldMobs(combat: Combat, rows: Map<string, HTMLElement>, template: Template): void {
  const acting = whoActs(combat);
  for (const unit of unitsOf(rosterOf(combat))) {
    const [{ mob }] = unit;
    const listed = unit.flatMap(({ id, combatant }) => (rows.has(id) ? combatant : []));
    const [first, ...others] = listed;
    if (!mob || !first) continue;
    const active = listed.some((one) => acting.includes(one));
    const own = listed.flatMap(({ id }) => rows.get(id ?? "") ?? []);
    for (const row of own) row.classList.toggle("active", active && !others.length);
    if (!others.length) continue;
    const view = mobView([first, ...others], { active, open: opened.has(mob) });
    const entry = build(template(view), combat);
    listenToMob(entry, mob, first);
    rows.get((listed.find((one) => acting.includes(one)) ?? first).id ?? "")?.before(entry);
    entry.querySelector("ol")?.append(...own);
  }
}

function tagFled(combat: Combat, rows: Map<string, HTMLElement>): void {
  for (const combatant of combat.combatants.filter((one) => one.defeated && isFled(one))) {
    const tag = Object.assign(document.createElement("span"), { className: "fw-fled" });
    tag.append(text("tracker.fled"));
    const row = rows.get(combatant.id ?? "");
    (row?.querySelector(":scope > .token-name") ?? row?.firstElementChild)?.after(tag);
  }
}

/** Foundry can draw one part of the tracker again, and leave the rest. */
function strip(tracker: HTMLElement): void {
  for (const added of tracker.querySelectorAll(".fw-tracker-bar, .fw-fled")) added.remove();
  for (const entry of tracker.querySelectorAll(".fw-mob")) {
    entry.replaceWith(...entry.querySelectorAll(".fw-mob-members > *"));
  }
}

export function drawTracker(combat: Combat | null | undefined, tracker: HTMLElement): void {
  strip(tracker);
  const found = [...tracker.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")];
  const list = found[0]?.parentElement;
  if (!combat || !templates || !list) return;
  const rows = new Map(found.map((row) => [row.dataset.combatantId ?? "", row]));
  foldMobs(combat, rows, templates.mob);
  tagFled(combat, rows);
  list.after(build(templates.bar(barView(combat)), combat));
}
