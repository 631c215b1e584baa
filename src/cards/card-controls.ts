import type { CardModel } from "../data/card";
import { entryId, standingOf } from "../data/card-targets";
import { characterAt } from "../data/lookup";
import type { ChoiceValue } from "../data/rule-set";
import { knownTargets } from "../data/secrecy";
import { findCard } from "../data/volley";
import { refuse } from "../engine/phrase";
import { toMetres } from "../utils/distance";
import { attempt } from "../utils/notify";
import { saveSetting, setting } from "../utils/settings";
import { typedNumber } from "../utils/text";
import type { RequestOf } from "../writer/request-shapes";
import { send } from "../writer/requests";
import { busy, keyOfRow, opened, overruling, toggle } from "./card-state";
import { redrawTarget } from "./live-cards";
import { applyAndNext } from "./pending";
import { pickTarget } from "./pick-target";
import { openRule } from "./rules-journal";
import { targetView } from "./target-view";
import { takeBack, undo } from "./undo";

/** What the buttons and inputs of a card do. */

interface Control {
  card: CardModel;
  /** The UUID of the target that it is about; "" if it is about the whole card. */
  target: string;
  element: HTMLElement;
}

type Click =
  | "apply"
  | "answer"
  | "undo"
  | "redo"
  | "choose"
  | "change"
  | "drop"
  | "applyAll"
  | "undoAll"
  | "takeBack"
  | "retarget"
  | "rule"
  | "applyAndNext"
  | "open"
  | "why"
  | "overrides";

function choose({ card, target, element }: Control, value: ChoiceValue): Promise<void> {
  return send({ kind: "choose", card: card.id, target, field: element.dataset.field ?? "", value });
}

function typed(input: HTMLInputElement): ChoiceValue {
  if (input.type === "checkbox") return input.checked;
  if (input.matches("select")) return JSON.parse(input.value) as ChoiceValue;
  if (!input.value.trim() && !input.validity.badInput) return null;
  const value = input.type === "number" ? input.valueAsNumber : typedNumber(input.value);
  return Number.isNaN(value) ? refuse("notANumber") : toMetres(value, Number(input.dataset.factor));
}

async function setUndone({ card, target }: Control, undone: boolean): Promise<void> {
  await undo(characterAt(target), entryId(card.id, target), undone);
}

/** Does to each target what its own button would, one after another. */
async function forEachTarget(control: Control, button: "apply" | "undo"): Promise<void> {
  const { card } = control;
  const offered = knownTargets(card).filter((target) => targetView(card, target).button === button);
  for (const { uuid } of offered) await run({ ...control, target: uuid }, CLICKS[button]);
}

const CLICKS: Record<Click, (control: Control) => Promise<void>> = {
  apply({ card, target }) {
    const row = card.targetAt(target);
    const again = !!row && standingOf(card, row, characterAt(target)).status === "undone";
    return send({ kind: "apply", card: card.id, target, again });
  },
  answer: ({ card, target }) => send({ kind: "answer", card: card.id, target }),
  undo: (control) => setUndone(control, true),
  redo: (control) => setUndone(control, false),
  choose: (control) =>
    choose(control, JSON.parse(control.element.dataset.value ?? "null") as ChoiceValue),
  change({ card, target: row, element }) {
    const request = JSON.parse(element.dataset.request ?? "{}") as RequestOf<"change">;
    return send({ ...request, kind: "change", card: card.id, row });
  },
  drop: ({ card, target }) => send({ kind: "drop", card: card.id, target }),
  applyAll: (control) => forEachTarget(control, "apply"),
  undoAll: (control) => forEachTarget(control, "undo"),
  takeBack: ({ card }) => takeBack(card),
  retarget: ({ card, target }) => pickTarget(card, target),
  rule: ({ element }) => openRule(element.dataset.rule ?? ""),
  overrides({ card, target }) {
    toggle(overruling, keyOfRow(card.id, target));
    return Promise.resolve();
  },
  open({ card, target }) {
    toggle(opened, keyOfRow(card.id, target));
    return Promise.resolve();
  },
  why: () => saveSetting("arithmetic", !setting("arithmetic")),
  applyAndNext: ({ card }) => applyAndNext(card),
};

/** Marks the target busy until the work ends, and takes no second click meanwhile. */
async function run(control: Control, work: (control: Control) => Promise<void>): Promise<void> {
  const key = keyOfRow(control.card.id, control.target);
  if (busy.has(key)) return;
  busy.add(key);
  if (control.target) control.element.closest("[data-uuid]")?.setAttribute("aria-busy", "true");
  await attempt(() => work(control));
  busy.delete(key);
  redrawTarget(control.card.id, control.target);
}

/** Listens on the card itself, since the chat log's own listeners miss a popped-out message. */
export function listenToCard(messageId: string, body: HTMLElement): void {
  const controlAt = ({ target }: Event, selector: string): Control | undefined => {
    const element = (target as HTMLElement).closest<HTMLElement>(selector);
    const card = findCard(messageId);
    const uuid = element?.closest<HTMLElement>("[data-uuid], [data-whole]")?.dataset.uuid ?? "";
    return element && card ? { card, target: uuid, element } : undefined;
  };
  // Leaving an input by clicking Apply sends the input first, and the click must wait for it.
  let typing: Promise<unknown> | undefined;
  body.addEventListener("change", (event) => {
    const control = controlAt(event, "[data-field]");
    if (!control) return;
    const sent = attempt(() =>
      choose(control, typed(control.element as HTMLInputElement)).then(() => true),
    );
    typing = sent.then((accepted) => {
      typing = undefined;
      if (!accepted) redrawTarget(messageId, control.target);
      return accepted;
    });
  });
  body.addEventListener("click", (event) => {
    const control = controlAt(event, "[data-fw]");
    if (!control) return;
    const click = CLICKS[control.element.dataset.fw as Click];
    void run(control, async () => {
      if (!typing || (await typing)) await click(control);
    });
  });
}
