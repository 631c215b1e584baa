import type { Api } from "./api";

const METHODS: (keyof Api)[] = ["attack", "damage", "heal", "preview", "odds", "apply", "undo"];

/** The API's body loads when it is first called. */
function lazyApi(): object {
  const method =
    (name: keyof Api) =>
    async (...args: unknown[]): Promise<unknown> =>
      (await import("./api")).call(name, args);
  return Object.freeze(Object.fromEntries(METHODS.map((name) => [name, method(name)])));
}

export function registerApi(): void {
  Object.assign(game.system, { api: lazyApi() });
}
