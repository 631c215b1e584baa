import { world } from "./world.ts";

export function isDark(): boolean {
  return world.game.settings.get("table", "theme") === "dark";
}

export function applyTheme(): void {
  const wear = (element: Element | null, dark: boolean): void => {
    element?.classList.toggle("theme-dark", dark);
    element?.classList.toggle("theme-light", !dark);
  };
  const chatFollows = world.game.settings.get("table", "chatFollowsTheme") === true;
  wear(document.body, isDark());
  wear(document.querySelector(".chat-log"), isDark() && chatFollows);
}

export function registerThemeSettings(): void {
  const shared = { scope: "client", config: true, onChange: applyTheme };
  world.game.settings.register("table", "theme", {
    ...shared,
    name: "Theme",
    type: String,
    choices: { dark: "Dark", light: "Light" },
    default: "dark",
  });
  world.game.settings.register("table", "chatFollowsTheme", {
    ...shared,
    name: "Chat follows the theme",
    hint: "In Foundry the chat log stays light, unless a module darkens it.",
    type: Boolean,
    default: false,
  });
}
