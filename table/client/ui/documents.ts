import { type Document, getProperty, Hooks } from "./world.ts";

/** Listens to the creation, update and deletion of each kind of document. Only an update has changes; the others give their options. */
export function onChange(
  names: string[],
  listener: (document: Document, changes: object) => unknown,
): void {
  for (const name of names) {
    for (const action of ["create", "update", "delete"]) Hooks.on(action + name, listener);
  }
}

export function bySort(a: Document, b: Document): number {
  const sortOf = (document: Document): number => Number(document._source.sort ?? 0);
  return sortOf(a) - sortOf(b) || a.name.localeCompare(b.name);
}

/** The text at a path of a document, such as "background.src", or "" where there is none. */
export function textAt(document: object | undefined, path: string): string {
  const value = getProperty(document, path);
  return typeof value === "string" ? value : "";
}
