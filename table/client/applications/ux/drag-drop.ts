import type { Data } from "../../ui/world.ts";

interface Config {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Record<string, (selector?: string | null) => boolean>;
  callbacks?: Record<string, (event: DragEvent) => unknown>;
}

/** Binds through `on…` properties, so binding again after a render adds no second handler. */
export class DragDrop {
  static readonly implementation = DragDrop;
  readonly #config: Config;

  constructor(config: Config = {}) {
    this.#config = config;
  }

  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector } = this.#config;
    const mayDrag = this.can("dragstart", dragSelector);
    for (const source of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      source.draggable = mayDrag;
      source.ondragstart = mayDrag
        ? (event): void => {
            this.#start(event);
          }
        : null;
      source.ondragend = (event): unknown => this.callback(event, "dragend");
    }
    const mayDrop = this.can("drop", dropSelector);
    const zones =
      !dropSelector || root.matches(dropSelector)
        ? [root]
        : root.querySelectorAll<HTMLElement>(dropSelector);
    for (const zone of zones) {
      zone.ondragover = mayDrop
        ? (event): void => {
            this.#accept(event, "dragover");
          }
        : null;
      zone.ondrop = mayDrop
        ? (event): void => {
            this.#accept(event, "drop");
          }
        : null;
      zone.ondragenter = (event): unknown => this.callback(event, "dragenter");
      zone.ondragleave = (event): unknown => this.callback(event, "dragleave");
    }
    return this;
  }

  can(action: string, selector?: string | null): boolean {
    return this.#config.permissions?.[action]?.(selector) ?? true;
  }

  callback(event: DragEvent, action: string): unknown {
    return this.#config.callbacks?.[action]?.(event);
  }

  #start(event: DragEvent): void {
    this.callback(event, "dragstart");
    if (event.dataTransfer?.items.length) event.stopPropagation();
  }

  #accept(event: DragEvent, action: string): void {
    event.preventDefault();
    this.callback(event, action);
  }
}

export function setDragData(event: DragEvent, data: Data): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** What was dragged, or an empty object when it is no document's data. */
export function getDragEventData(event: DragEvent): Data {
  try {
    return { ...(JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Data) };
  } catch {
    return {};
  }
}

export function makeDraggable<T extends HTMLElement>(element: T, data: () => Data): T {
  element.draggable = true;
  element.addEventListener("dragstart", (event) => {
    setDragData(event, data());
  });
  return element;
}

export function onDrop(zone: HTMLElement, take: (data: Data, event: DragEvent) => unknown): void {
  const drop = (event: DragEvent): unknown => take(getDragEventData(event), event);
  new DragDrop({ callbacks: { drop } }).bind(zone);
}
