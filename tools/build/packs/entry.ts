import { createHash } from "node:crypto";
import { manifest } from "../manifest";

/** A document as Foundry stores it. */
export interface Entry {
  _id: string;
  name: string;
  [field: string]: unknown;
}

/** The same path always gives the same id, so links to an entry outlive a release. */
export function stableId(...path: string[]): string {
  return createHash("sha256").update(path.join("/")).digest("hex").slice(0, 16);
}

/** Stamped with the oldest Foundry that we support: a later one migrates it, an older refuses it. */
export function entry(path: string[], name: string): Entry {
  const _stats = {
    coreVersion: manifest.compatibility.minimum,
    systemId: manifest.id,
    systemVersion: manifest.version,
  };
  return { _id: stableId(...path), name, _stats };
}

/** Adds the `_key` without which the compiler skips a document, to the embedded ones too. */
export function keyed(collection: string, entries: Entry[], embedded?: string): Entry[] {
  return entries.map((parent) => ({
    ...parent,
    _key: `!${collection}!${parent._id}`,
    ...(embedded && {
      [embedded]: (parent[embedded] as Entry[]).map((child) => ({
        ...child,
        _key: `!${collection}.${embedded}!${parent._id}.${child._id}`,
      })),
    }),
  }));
}

/** Foundry leaves gaps between sort values, so that a document can be dragged in between. */
export function sortAt(index: number): number {
  return (index + 1) * 100_000;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
