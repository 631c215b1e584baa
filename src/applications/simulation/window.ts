import * as v from "valibot";
import { POLICIES } from "../../engine/automatic";
import { phrase, refuse } from "../../engine/phrase";
import { SIDES } from "../../engine/turns";
import { scaleOf } from "../../utils/distance";
import { templatePath } from "../../utils/id";
import { morph } from "../../utils/morph";
import { attempt } from "../../utils/notify";
import { text } from "../../utils/text";
import { type RenderContext, type RenderOptions, TemplateWindow } from "../base";
import { answerView } from "./answer-view";
import { Inquiry } from "./inquiry";
import { placeFoes, surplusOf } from "./place";
import { sidesView } from "./sides-view";
import type { Source } from "./source";
import { watchOne } from "./story-window";

/** In milliseconds: the least between two redraws, and the pause after a change to the world. */
const REDRAW = 150;
const PAUSE = 300;

/** What the window follows. */
const DOCUMENTS = [
  "Token",
  "Actor",
  "Item",
  "ActiveEffect",
  "Wall",
  "Region",
  "RegionBehavior",
  "Combat",
  "Combatant",
  "Setting",
] as const;

const LEFT_OUT = ["tactics", "aid", "zones", "height", "after"] as const;

function onClick(work: (this: SimulationWindow, button: HTMLElement) => unknown) {
  return async function (this: SimulationWindow, _: Event, button: HTMLElement): Promise<void> {
    await attempt(() => work.call(this, button));
  };
}

class SimulationWindow extends TemplateWindow {
  static override DEFAULT_OPTIONS = {
    id: "fw-simulation",
    classes: ["flesh-wound", "fw-simulation"],
    window: { title: "FW.simulation.title", icon: "fa-solid fa-scale-balanced", resizable: true },
    position: { width: 760, height: 640, top: 50, left: 460 },
    actions: {
      cancel: onClick(SimulationWindow.#onCancel),
      again: onClick(SimulationWindow.#onAgain),
      step: onClick(SimulationWindow.#onStep),
      reset: onClick(SimulationWindow.#onReset),
      balance: onClick(SimulationWindow.#onBalance),
      place: onClick(SimulationWindow.#onPlace),
      watch: onClick(SimulationWindow.#onWatch),
      export: onClick(SimulationWindow.#onExport),
    },
  };

  static override PARTS = {
    body: {
      template: templatePath("simulation/window"),
      templates: ["answer", "sides", "what-if"].map((name) => templatePath(`simulation/${name}`)),
    },
  };

  readonly #inquiry: Inquiry;
  readonly #unhooks: (() => void)[] = [];
  /** The chance of winning that Balance aims at, in percent. */
  #wanted = 75;
  #isPlacing = false;

  #isRedrawDue = false;
  #drawnAt = -Infinity;

  constructor(source: Source) {
    super();
    this.#inquiry = new Inquiry(source, () => this.#redraw());
    this.#inquiry.follow();
  }

  static #onCancel(this: SimulationWindow): void {
    this.#inquiry.cancel();
  }

  static #onAgain(this: SimulationWindow): void {
    void this.#inquiry.ask();
  }

  static #onStep(this: SimulationWindow, { dataset }: HTMLElement): void {
    this.#count(dataset.kind, (count) => count + Number(dataset.by));
  }

  static #onReset(this: SimulationWindow): void {
    this.#inquiry.whatIf.reset();
    void this.#inquiry.ask();
  }

  static #onBalance(this: SimulationWindow): void {
    const wanted = this.#wanted;
    if (!(wanted >= 1 && wanted <= 99)) refuse("wantedChance");
    void this.#inquiry.balance(wanted / 100);
  }

  static async #onPlace(this: SimulationWindow): Promise<void> {
    if (this.#isPlacing) return;
    const { whatIf, source } = this.#inquiry;
    this.#isPlacing = true;
    try {
      const made = await placeFoes(whatIf);
      if (made && source.from === "selection") source.tokens.push(...made);
    } finally {
      this.#isPlacing = false;
      this.#inquiry.follow();
    }
  }

  static async #onWatch(this: SimulationWindow): Promise<void> {
    const { simulation, whatIf } = this.#inquiry;
    if (simulation) await watchOne(simulation, scaleOf(whatIf.placed[0]?.token.parent));
  }

  static #onExport(this: SimulationWindow): void {
    const json = JSON.stringify(this.#inquiry.job?.lineup, null, 2);
    foundry.utils.saveDataToFile(json, "application/json", "lineup.json");
  }

  /** At once after a pause, and otherwise a few times a second. */
  #redraw(): void {
    if (this.#isRedrawDue) return;
    this.#isRedrawDue = true;
    setTimeout(
      () => {
        this.#isRedrawDue = false;
        this.#drawnAt = performance.now();
        if (this.rendered) void attempt(() => this.render());
      },
      this.#drawnAt + REDRAW - performance.now(),
    );
  }

  #count(key: string | undefined, change: (count: number) => number): void {
    const { whatIf } = this.#inquiry;
    const kind = whatIf.kinds.find((one) => one.key === key);
    if (!kind) return;
    const count = change(whatIf.countOf(kind));
    if (!Number.isInteger(count) || count < 0 || count > kind.most) {
      this.#redraw();
      refuse("foeCount", { name: kind.name, most: kind.most });
    }
    whatIf.setCount(kind, count);
    void this.#inquiry.ask();
  }

  #onChange(input: HTMLInputElement): void {
    const { whatIf } = this.#inquiry;
    const { name, value, checked, dataset } = input;
    const side = SIDES.find((one) => one === dataset.side);
    if (name === "wanted") this.#wanted = input.valueAsNumber;
    else if (name === "count") this.#count(dataset.kind, () => input.valueAsNumber);
    else {
      if (name === "rested") whatIf.isRested = checked;
      if (name === "fights") whatIf.include(value, checked);
      if (side && v.is(v.picklist(POLICIES), value)) whatIf.picked[side] = value;
      void this.#inquiry.ask();
    }
  }

  protected override _prepareContext(): Promise<RenderContext> {
    const { whatIf, entrants, simulation, job, tally, problem, balancing, state, source } =
      this.#inquiry;
    const [add, remove] = [entrants.filter(({ token }) => !token).length, surplusOf(whatIf).length];
    const runs = tally?.runs ?? 0;
    const context: RenderContext & Record<string, unknown> = {
      ruleSet: whatIf.placed[0]?.contender.ruleSet,
      source: text(phrase(`simulation.source.${source.from}`, { n: whatIf.placed.length })),
      problem: problem && text(problem),
      answer: simulation && tally && answerView(tally, simulation),
      linked:
        whatIf.linked.length > 0 && text(phrase("simulation.linked", { names: whatIf.linked })),
      hasJob: !!job,
      state,
      progress: { runs, of: job?.runs, text: text(phrase("simulation.runs", { runs })) },
      sides: whatIf.placed.length ? sidesView(whatIf, entrants, tally) : [],
      kinds: whatIf.kinds.map((kind) => {
        const { key, name, most } = kind;
        return { key, name, most, count: whatIf.countOf(kind) };
      }),
      isRested: whatIf.isRested,
      isChanged: whatIf.isChanged,
      wanted: Number.isNaN(this.#wanted) ? "" : this.#wanted,
      balancing: balancing && text(balancing),
      place: (add > 0 || remove > 0) && text(phrase("simulation.place.hint", { add, remove })),
      leftOut: LEFT_OUT.map((name) => text(`simulation.leftOut.${name}`)),
    };
    return Promise.resolve(context);
  }

  /** In place, since the answer changes several times a second while the GM clicks and types. */
  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    const [old, fresh] = [content.firstElementChild, result.body];
    const typedIn = [...content.querySelectorAll('[type="number"]:focus, select:focus')];
    if (old && fresh) morph(old, fresh, typedIn);
    else super._replaceHTML(result, content, options);
  }

  protected override async _onFirstRender(
    ...args: Parameters<InstanceType<typeof TemplateWindow>["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("change", ({ target }) => {
      void attempt(() => this.#onChange(target as HTMLInputElement));
    });
    const follow = foundry.utils.debounce(() => {
      if (this.rendered && !this.#isPlacing) this.#inquiry.follow();
    }, PAUSE);
    const changes = (["create", "update", "delete"] as const).flatMap((verb) =>
      DOCUMENTS.map((name) => `${verb}${name}` as const),
    );
    for (const hook of [...changes, "canvasReady", "updateScene"] as const) {
      const id = Hooks.on(hook, () => follow());
      this.#unhooks.push(() => Hooks.off(hook, id));
    }
    this.#redraw();
  }

  protected override _onClose(
    ...args: Parameters<InstanceType<typeof TemplateWindow>["_onClose"]>
  ): void {
    super._onClose(...args);
    this.#inquiry.close();
    for (const unhook of this.#unhooks.splice(0)) unhook();
  }
}

export async function openSimulation(source: Source): Promise<void> {
  await foundry.applications.instances.get(SimulationWindow.DEFAULT_OPTIONS.id)?.close();
  await new SimulationWindow(source).render({ force: true });
}
