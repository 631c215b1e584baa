import { MOST_SEED, type Simulation } from "../../engine/simulation/simulation";
import type { Scale } from "../../utils/distance";
import { templatePath } from "../../utils/id";
import { attempt } from "../../utils/notify";
import { type RenderContext, TemplateWindow } from "../base";
import { simulationOf } from "./crew";
import { type StoryView, storyView } from "./story-view";

interface StoryContext extends RenderContext, StoryView {
  ruleSet: string;
  seed: number;
  most: number;
}

/** Watch one: a single fight of a lineup, from its seed. */
class StoryWindow extends TemplateWindow {
  static override DEFAULT_OPTIONS = {
    id: "fw-story",
    tag: "form",
    classes: ["flesh-wound", "fw-story"],
    window: { title: "FW.simulation.story.title", icon: "fa-solid fa-list-ol", resizable: true },
    position: { width: 520, height: 700, top: 50, left: 700 },
    form: { handler: StoryWindow.#onSubmit, closeOnSubmit: false },
    actions: { another: StoryWindow.#onAnother },
  };

  static override PARTS = {
    story: {
      template: templatePath("simulation/story"),
      templates: ["parts/changes", "chat/check"].map(templatePath),
    },
  };

  constructor(
    private simulation: Simulation,
    private readonly scale: Scale,
  ) {
    super();
  }

  static async #onSubmit(this: StoryWindow, _: Event, form: HTMLFormElement): Promise<void> {
    await this.#watch(form.querySelector("input")?.valueAsNumber);
  }

  static async #onAnother(this: StoryWindow): Promise<void> {
    await this.#watch((this.simulation.job.seed + 1) % (MOST_SEED + 1));
  }

  async #watch(seed?: number): Promise<void> {
    await attempt(async () => {
      const { lineup, policies } = this.simulation.job;
      this.simulation = simulationOf(lineup, { seed, policy: policies });
      await this.render();
    });
  }

  protected override _prepareContext(): Promise<StoryContext> {
    const { simulation } = this;
    const about = { ruleSet: simulation.rules.id, seed: simulation.job.seed, most: MOST_SEED };
    return Promise.resolve({ ...about, ...storyView(simulation, this.scale) });
  }
}

export async function watchOne(simulation: Simulation, scale: Scale): Promise<void> {
  await foundry.applications.instances.get(StoryWindow.DEFAULT_OPTIONS.id)?.close();
  await new StoryWindow(simulation, scale).render({ force: true });
}
