import { type Child, el, icon } from "../ui/dom.ts";
import type { EffectDoc, TokenDoc } from "../ui/shapes.ts";
import { world } from "../ui/world.ts";
import type { Token } from "./token.ts";

const DISPLAY = { CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 };

function shows(token: Token, mode: number): boolean {
  const hovered = token.hover || token.controlled;
  if (mode === DISPLAY.CONTROL) return token.controlled;
  if (mode === DISPLAY.OWNER_HOVER) return token.isOwner && hovered;
  if (mode === DISPLAY.HOVER) return hovered;
  return mode === DISPLAY.ALWAYS || (mode === DISPLAY.OWNER && token.isOwner);
}

/** The table has none of the images that come with Foundry, and draws a glyph in their place. */
export function picture(src: string | null | undefined, glyph = "fa-user"): HTMLElement {
  if (!src || src.startsWith("icons/")) return icon(`table-picture fa-solid ${glyph}`);
  return el("img", { class: "table-picture", src, alt: "", draggable: "false" });
}

function drawBar(document: TokenDoc, name: string): Child {
  const bar = document.getBarAttribute(name);
  if (bar?.type !== "bar" || !bar.max) return null;
  const share = Math.max(0, Math.min(bar.value / bar.max, 1));
  return el("div", {
    class: "table-bar",
    role: "meter",
    style: `--share: ${share}`,
    "data-bar": name,
    "aria-label": `${document.name}: ${bar.attribute}`,
    "aria-valuemin": Math.min(0, bar.value),
    "aria-valuenow": bar.value,
    "aria-valuemax": bar.max,
  });
}

function drawStatus({ img, name, statuses, flags }: EffectDoc): HTMLElement {
  const attributes = {
    class: flags.core?.overlay ? "table-overlay" : "table-status",
    role: "img",
    "aria-label": name,
    "data-tooltip-text": name,
    "data-status": [...statuses].join(" "),
  };
  return el("span", attributes, picture(img, flags.core?.overlay ? "fa-skull" : "fa-certificate"));
}

/** All that is drawn over a token's picture, for this viewer. */
export function drawMarks(token: Token): Child[] {
  const { document, actor } = token;
  const effects = actor?.effects.contents.filter((one) => !one.disabled && one.statuses.size) ?? [];
  const bars = shows(token, document.displayBars) ? ["bar1", "bar2"] : [];
  const units = document.parent?.grid.units ?? "";
  return [
    el("div", { class: "table-statuses" }, ...effects.map(drawStatus)),
    ...bars.map((name) => drawBar(document, name)),
    document.elevation !== 0 &&
      el("span", { class: "table-elevation" }, `${document.elevation} ${units}`),
    shows(token, document.displayName) && el("span", { class: "table-name" }, document.name),
    world.game.user.targets.has(token) && icon("table-target fa-solid fa-crosshairs"),
  ];
}
