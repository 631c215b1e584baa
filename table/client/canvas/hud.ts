import type { RenderOptions } from "../applications/api/options.ts";
import { PlainApplication } from "../applications/api/plain-application.ts";
import { button, byId, type Child, el, icon } from "../ui/dom.ts";
import { CONFIG, type Data, game, type StatusEffect, type TokenDocument } from "../ui/world.ts";
import { joinCombat, leaveCombat } from "./combatants.ts";
import { placeAt } from "./map.ts";
import { state } from "./state.ts";
import { barOf, picture } from "./token-art.ts";
import type { Token } from "./token.ts";
import { clientCoordinatesFromCanvas, Rectangle } from "./viewport.ts";

function control(
  action: string,
  glyph: string,
  label: string,
  on: boolean,
  act: () => unknown,
): Child {
  const attributes = { "data-action": action, "aria-label": label, "data-tooltip-text": label };
  const classes = on ? "control-icon active" : "control-icon";
  return button({ ...attributes, class: classes }, act, icon(`fa-solid ${glyph}`));
}

/** "+3" and "-3" change a value; "3" and "=-3" set it. */
function numberBox(
  name: string,
  value: number,
  set?: (n: number, delta: boolean) => unknown,
): Child {
  const input = el("input", { type: "text", name, value, "aria-label": name, disabled: !set });
  input.addEventListener("focus", () => {
    input.select();
  });
  input.addEventListener("change", () => {
    const text = input.value.trim();
    const amount = Number(text.replace(/^=/, ""));
    input.value = String(value);
    input.blur();
    if (text && Number.isFinite(amount)) set?.(amount, /^[+-]/.test(text));
  });
  return el("div", { class: `attribute ${name}` }, input);
}

function barBox(document: TokenDocument, name: string): Child {
  const bar = barOf(document, name);
  if (!bar) return el("div", { class: `attribute ${name}` });
  const set = (amount: number, delta: boolean): unknown =>
    document.actor?.modifyTokenAttribute(bar.attribute, amount, delta, bar.type === "bar");
  return numberBox(name, bar.value, bar.editable ? set : undefined);
}

function statusControl({ actor }: Token, { id, name, img }: StatusEffect): Child {
  const active = actor?.statuses.has(id) ?? false;
  const label = game.i18n.localize(name);
  const attributes = {
    class: active ? "effect-control active" : "effect-control",
    "data-status-id": id,
    "aria-label": label,
    "aria-pressed": String(active),
    "data-tooltip-text": label,
  };
  const toggle = (overlay: boolean): unknown => actor?.toggleStatusEffect(id, { overlay });
  const element = button(attributes, () => toggle(false), picture(img, "fa-certificate"));
  element.addEventListener("contextmenu", () => toggle(true));
  return element;
}

function offered({ hud = true }: StatusEffect, { actor }: Token): boolean {
  return typeof hud === "boolean" ? hud : (hud.actorTypes?.includes(actor?.type ?? "") ?? true);
}

export class TokenHUD extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud", "themed", "theme-dark"],
    window: { frame: false, positioned: false },
  };

  object: Token | undefined;
  #paletteOpen = false;

  get document(): TokenDocument | undefined {
    return this.object?.document;
  }

  get actor(): TokenDocument["actor"] | undefined {
    return this.object?.actor;
  }

  async bind(token: Token): Promise<void> {
    this.object = token;
    this.#paletteOpen = false;
    await this.render({ force: true });
  }

  override _prepareContext(): Promise<Data> {
    return Promise.resolve(this.document?.toObject() ?? {});
  }

  protected draw(): Child[] {
    const token = this.object;
    if (!token) return [];
    const { document } = token;
    const climb = (amount: number, delta: boolean): unknown =>
      document.move({ elevation: amount + (delta ? document.elevation : 0) }, { method: "hud" });
    const elevation = numberBox("elevation", document.elevation, climb);
    return [
      el("div", { class: "col left" }, elevation),
      el("div", { class: "col middle" }, barBox(document, "bar2"), barBox(document, "bar1")),
      el("div", { class: "col right" }, ...this.#controls(token)),
    ];
  }

  #controls(token: Token): Child[] {
    const { hidden } = token.document;
    const fighting = token.document.inCombat;
    const statuses = [...CONFIG.statusEffects].filter((status) => offered(status, token));
    const palette = el(
      "div",
      { class: "palette status-effects", "data-palette": "effects", hidden: !this.#paletteOpen },
      ...statuses.map((status) => statusControl(token, status)),
    );
    const togglePalette = (): boolean => (palette.hidden = !(this.#paletteOpen = palette.hidden));
    const hide = (): unknown => token.document.update({ hidden: !hidden });
    const target = (): void => {
      token.setTarget(!token.isTargeted, { releaseOthers: false });
    };
    const fight = (): unknown => (fighting ? leaveCombat : joinCombat)([...state.controlled]);
    return [
      game.user.isGM && control("visibility", "fa-eye-slash", "Hide", hidden, hide),
      control("togglePalette", "fa-heart-pulse", "Status effects", false, togglePalette),
      palette,
      control("target", "fa-bullseye", "Target", token.isTargeted, target),
      control("combat", "fa-shield-halved", "In combat", fighting, fight),
    ];
  }

  override _insertElement(element: HTMLElement): void {
    byId("hud").append(element);
  }

  override _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.align();
    return Promise.resolve();
  }

  align(): void {
    if (!this.object || !this.rendered) return;
    const { x, y, w, h } = this.object;
    const near = clientCoordinatesFromCanvas({ x, y });
    const far = clientCoordinatesFromCanvas({ x: x + w, y: y + h });
    placeAt(this.element, new Rectangle(near.x, near.y, far.x - near.x, far.y - near.y));
  }

  override close(options?: Data): Promise<this> {
    this.object = undefined;
    return super.close(options);
  }
}

export const hud = new TokenHUD();
