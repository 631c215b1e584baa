/** Names that promises, serialisers and debuggers try on any object. */
const PROBES = new Set(["then", "toJSON", "nodeType", "window", "$$typeof"]);

export function unsupported(what: string): never {
  throw new Error(`The practice table does not implement ${what}.`);
}

/** Makes reading any other member of a namespace an error. */
export function strict<T extends object>(name: string, members: T): T {
  return new Proxy(members, {
    get(target, key): unknown {
      if (typeof key === "symbol" || key in target || PROBES.has(key)) {
        return Reflect.get(target, key);
      }
      return unsupported(`${name}.${key}`);
    },
  });
}
