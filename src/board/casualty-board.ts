import { askAndPerform } from "../apps/action-dialog";
import { TemplateWindow } from "../apps/base";
import { spanText } from "../chat/change-view";
import { say } from "../core/phrase";
import { templatePath } from "../id";
import { characterAt } from "../play/characters";
import { roundSeconds } from "../settings";
import { attempt, text } from "../text";
import { casualties } from "./casualties";
import { harmButtons, harmSelected, helpParty, partyButtons } from "./group-actions";
import { skip, typedSpan } from "./skip";
import { UNITS } from "./span";

/** Changes that come within this many milliseconds of each other share one redraw. */
const PAUSE = 80;

const SPANS = { minute: UNITS.minute, quarter: 15 * UNITS.minute, hour: UNITS.hour };

function actorAt(button: HTMLElement): Actor {
  return characterAt(button.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? "").parent;
}

function onClick(work: (button: HTMLElement, id: string) => unknown) {
  return async (_: Event, button: HTMLElement): Promise<void> => {
    await attempt(() => work(button, button.dataset.id ?? ""));
  };
}

class CasualtyBoard extends TemplateWindow {
  static override DEFAULT_OPTIONS = {
    id: "fw-board",
    tag: "form",
    classes: ["flesh-wound", "fw-board"],
    window: { title: "FW.board.title", icon: "fa-solid fa-heart-pulse", resizable: true },
    position: { width: 600, height: 560, top: 70, left: 120 },
    form: { handler: CasualtyBoard.#onSubmit, closeOnSubmit: false },
    actions: {
      pass: CasualtyBoard.#onPass,
      sheet: onClick((button) => actorAt(button).sheet?.render(true)),
      recover: onClick((button, id) => askAndPerform(id, [actorAt(button)])),
      party: onClick((_, id) => helpParty(id)),
      harm: onClick((_, id) => harmSelected(id)),
    },
  };

  static override PARTS = {
    clock: { template: templatePath("board/clock") },
    list: { template: templatePath("board/list"), scrollable: [""] },
    groups: { template: templatePath("board/groups") },
  };

  static async #onPass(this: CasualtyBoard, _: Event, { dataset }: HTMLElement): Promise<void> {
    await attempt(() => this.#pass(Number(dataset.seconds) || roundSeconds()));
  }

  static async #onSubmit(this: CasualtyBoard, _: Event, form: HTMLFormElement): Promise<void> {
    const typed = form.querySelector("input")?.value ?? "";
    await attempt(() => this.#pass(typedSpan(typed)));
  }

  /** A skip in which nothing ticks posts no card, so the board itself says that it happened. */
  async #pass(seconds: number): Promise<void> {
    const passed = await skip(seconds);
    const status = passed && this.rendered ? this.element.querySelector("output") : null;
    if (status) status.value = text(say("entry.time", { span: spanText(passed) }));
  }

  protected override _prepareContext(): Promise<object> {
    const { isGM } = game.user;
    const groups = isGM ? { party: partyButtons(), harms: harmButtons() } : {};
    return Promise.resolve({ isGM, spans: SPANS, casualties: casualties(), ...groups });
  }
}

const board = new CasualtyBoard();

/** The clock is drawn only once, so what is being typed into it stays. */
function redrawOf(...parts: string[]): () => void {
  const redraw = foundry.utils.debounce(() => void attempt(() => board.render({ parts })), PAUSE);
  return () => {
    if (board.rendered) redraw();
  };
}

const refresh = redrawOf("list", "groups");
for (const verb of ["create", "update", "delete"] as const) {
  for (const name of ["Actor", "Item", "ActiveEffect", "Token", "Scene", "Setting"] as const) {
    Hooks.on(`${verb}${name}`, refresh);
  }
}
Hooks.on("updateWorldTime", refresh);
Hooks.on("canvasReady", refresh);
Hooks.on("controlToken", redrawOf("groups"));

export async function toggleBoard(): Promise<void> {
  if (board.rendered && !board.minimized) await board.close();
  else await board.render({ force: true });
}
