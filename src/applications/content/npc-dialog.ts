import { ruleSetName, ruleSetsOnOffer, sceneRuleSet } from "../../data/catalogue";
import { phrase, refuse } from "../../engine/phrase";
import { SYSTEM_ID } from "../../utils/id";
import { attempt, notify } from "../../utils/notify";
import { text } from "../../utils/text";
import { FormDialog } from "../dialogs/form-dialog";
import { simulateFight } from "../simulation";
import { foesOf, npcFor, type Preset, rolesOf } from "./npc-presets";
import { freeSpace, middleOfView, placeToken, type Point } from "./place-token";

/** The actor doesn't exist until the drop, so the drag can't carry Foundry's own data for one. */
const DRAG_TYPE = `${SYSTEM_ID}.npc`;

const presets = new Map<unknown, Preset>();
const drops = new foundry.utils.Semaphore(1);

const MOST_COPIES = 30;

interface Order {
  preset?: unknown;
  name?: unknown;
  count?: unknown;
}

/** Without a point they go in the middle of the view, and without a scene in the sidebar alone. */
async function makeNpc(order: Order, at?: Point): Promise<void> {
  const preset = presets.get(order.preset) ?? refuse("noPreset");
  const count = Number(order.count ?? 1);
  if (!Number.isInteger(count) || count < 1 || count > MOST_COPIES) {
    refuse("npcCount", { most: MOST_COPIES });
  }
  const actor = await npcFor(preset, typeof order.name === "string" ? order.name : "");
  if (!actor) return refuse("npcNotMade");
  const { scene } = canvas;
  if (!scene) {
    notify("info", text(phrase("npc.noScene", { name: actor.name })));
    return;
  }
  const near = at ?? middleOfView(scene);
  // One by one, since Foundry numbers each by those that are there.
  for (let placed = 0; placed < count; placed++) {
    const space = freeSpace(scene, near, actor.prototypeToken.width);
    if (!space) {
      notify("warn", text(phrase("npc.noRoom", { placed, count })));
      return;
    }
    await placeToken(actor, scene, space);
  }
}

export function onDropNpc(data: Point): boolean {
  const order: Point & Order & { type?: string } = data;
  if (order.type !== DRAG_TYPE) return true;
  // One at a time, or two quick drops would make two actors and get the same number.
  void drops.add(() => attempt(() => makeNpc(order, order)));
  return false;
}

class NpcDialog extends FormDialog {
  static override DEFAULT_OPTIONS = {
    ...FormDialog.DEFAULT_OPTIONS,
    id: "fw-npc",
    // At the side, since the map must be in reach of a drag.
    position: { width: 340, left: 110, top: 50 },
    actions: { simulate: () => attempt(simulateFight) },
  };

  #input(selector: string): HTMLInputElement | null {
    return this.element.querySelector(selector);
  }

  get #picked(): string | undefined {
    return this.#input('[name="preset"]:checked')?.value;
  }

  /** Whether the name in the box has been given to a token, and so belongs to that foe. */
  #nameUsed = false;

  #showPicked(keepName: boolean): void {
    const [preset, name] = [presets.get(this.#picked), this.#input('[name="name"]')];
    this.element.querySelector(".fw-npc-token img")?.setAttribute("src", preset?.img ?? "");
    name?.setAttribute("placeholder", preset?.name ?? "");
    if (name && !keepName) name.value = "";
  }

  /** Dragging a tile picks it, so that the token below gives the same foe again. */
  #onDrag(tile: HTMLInputElement | null, dataTransfer: DataTransfer | null): void {
    if (tile && !tile.checked) {
      tile.checked = true;
      this.#showPicked(false);
    }
    const order = {
      type: DRAG_TYPE,
      preset: this.#picked,
      name: this.#input('[name="name"]')?.value,
      count: this.#input('[name="count"]')?.value || undefined,
    };
    dataTransfer?.setData("text/plain", JSON.stringify(order));
    this.#nameUsed = true;
  }

  protected override async _onRender(...args: Parameters<FormDialog["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.#showPicked(true);
    this.#input('[name="name"]')?.addEventListener("input", () => {
      this.#nameUsed = false;
    });
    for (const radio of this.element.querySelectorAll('[name="preset"]')) {
      radio.addEventListener("change", () => {
        this.#showPicked(!this.#nameUsed);
      });
    }
    for (const handle of this.element.querySelectorAll<HTMLElement>('[draggable="true"]')) {
      handle.addEventListener("dragstart", ({ dataTransfer }) => {
        this.#onDrag(handle.querySelector("input"), dataTransfer);
      });
    }
  }
}

/** Pick a foe or a role, name it, say how many, and drag it to the map. The window stays open for more copies. */
export async function askForNpc(): Promise<void> {
  const groups = await Promise.all(
    ruleSetsOnOffer(sceneRuleSet()).map(async (ruleSet) => ({
      id: ruleSet.rules.id,
      name: ruleSetName(ruleSet),
      foes: await foesOf(ruleSet),
      roles: rolesOf(ruleSet),
    })),
  );
  const all = groups.flatMap(({ foes, roles }) => [...foes, ...roles]);
  for (const preset of all) presets.set(preset.id, preset);
  await foundry.applications.instances.get(NpcDialog.DEFAULT_OPTIONS.id)?.close();
  await new NpcDialog({
    title: text("npc.title"),
    ruleSet: groups[0]?.id,
    template: "content/npc",
    context: { groups, first: all[0], most: MOST_COPIES },
    button: text("npc.place"),
    icon: "fa-location-dot",
    submit: makeNpc,
  }).render({ force: true });
}
