import { button, closest, el, fill, icon } from "../../ui/dom.ts";
import { game } from "../../ui/world.ts";
import type { HeaderControl, Options, Position } from "./options.ts";

export interface WindowParts {
  header: HTMLElement;
  icon: HTMLElement;
  title: HTMLElement;
  controls: HTMLElement;
  controlsDropdown: HTMLElement;
  close: HTMLElement;
  content: HTMLElement;
  resize: HTMLElement | undefined;
}

function headerButton(action: string, glyph: string, label: string): HTMLElement {
  const attributes = { type: "button", "data-action": action, "aria-label": label };
  return el("button", { ...attributes, class: `header-control icon fa-solid ${glyph}` });
}

export function buildWindow(frame: HTMLElement, { window }: Options): WindowParts {
  const content = document.createElement(window.contentTag);
  content.classList.add("window-content", ...window.contentClasses);
  const parts = {
    header: el("header", { class: "window-header" }),
    icon: icon("window-icon hidden"),
    title: el("h1", { class: "window-title" }),
    controls: headerButton("toggleControls", "fa-ellipsis-vertical", "Toggle Controls"),
    controlsDropdown: el("menu", { class: "controls-dropdown" }),
    close: headerButton("close", "fa-xmark", "Close Window"),
    content,
    resize: window.resizable ? el("div", { class: "window-resize-handle" }) : undefined,
  };
  fill(parts.header, parts.icon, parts.title, parts.controls, parts.close);
  fill(frame, parts.header, parts.controlsDropdown, content, parts.resize);
  return parts;
}

export function drawControls(parts: WindowParts, controls: HeaderControl[]): void {
  const items = controls.map(({ action, label, icon: glyph = "", onClick }) => {
    const choose = (event: MouseEvent): void => {
      parts.controlsDropdown.classList.remove("expanded");
      onClick?.(event);
    };
    const control = button({ class: "control" }, choose, icon(glyph), game.i18n.localize(label));
    return el("li", { class: "header-control", "data-action": action }, control);
  });
  fill(parts.controlsDropdown, ...items);
  parts.controls.classList.toggle("hidden", !items.length);
}

/** Sizes a window and keeps it on screen. One that has no place yet is centred. */
export function place(frame: HTMLElement, wanted: Position): Position {
  const length = (size: Position["width"]): string => (typeof size === "number" ? `${size}px` : "");
  frame.style.width = length(wanted.width);
  frame.style.height = length(wanted.height);
  const within = (at: number | undefined, room: number): number =>
    Math.max(0, Math.min(at ?? room / 2, room));
  const left = within(wanted.left, innerWidth - frame.offsetWidth);
  const top = within(wanted.top, innerHeight - frame.offsetHeight);
  Object.assign(frame.style, { left: `${left}px`, top: `${top}px` });
  return { ...wanted, left, top };
}

function onDrag(handle: HTMLElement, begin: () => (dx: number, dy: number) => void): void {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || closest(start, "button")) return;
    const move = begin();
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = (event): void => {
      move(event.x - start.x, event.y - start.y);
    };
    handle.onlostpointercapture = (): null => (handle.onpointermove = null);
  });
}

export function makeMovable(
  frame: HTMLElement,
  parts: WindowParts,
  setPosition: (position: Position) => unknown,
): void {
  onDrag(parts.header, () => {
    const { left, top } = frame.getBoundingClientRect();
    return (dx, dy) => setPosition({ left: left + dx, top: top + dy });
  });
  if (!parts.resize) return;
  onDrag(parts.resize, () => {
    const { width, height } = frame.getBoundingClientRect();
    return (dx, dy) => setPosition({ width: width + dx, height: height + dy });
  });
}
