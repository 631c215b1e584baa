import { embeddedIn } from "./hierarchy";
import { asData, asList, deepClone, equals, isPlain, type Data } from "./objects";

/** Objects merge and arrays replace; `-=key` deletes and `==key` replaces. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const name = key.replace(/^[-=]=/, "");
    if (name === "__proto__" || value === undefined) continue;
    if (key.startsWith("-=")) Reflect.deleteProperty(target, name);
    else if (!isPlain(value)) target[name] = deepClone(value);
    else target[name] = applyChanges(key === name ? asData(target[name]) : {}, value);
  }
  return target;
}

/** As `applyChanges`, but embedded documents merge by `_id`, and those not listed stay. */
export function applyDocumentChanges(documentName: string, target: Data, changes: Data): Data {
  const rest = { ...changes };
  for (const [childName, field] of Object.entries(embeddedIn(documentName))) {
    if (!Array.isArray(rest[field])) continue;
    const children = asList(target[field]);
    for (const entry of asList(rest[field])) {
      const child = children.find(({ _id }) => _id === entry._id);
      if (child) applyDocumentChanges(childName, child, entry);
      else children.push(deepClone(entry));
    }
    target[field] = children;
    Reflect.deleteProperty(rest, field);
  }
  if (documentName === "Token" && isPlain(rest.delta)) {
    target.delta = applyDocumentChanges("Actor", asData(target.delta), rest.delta);
    delete rest.delta;
  }
  return applyChanges(target, rest);
}

/** The part of `changes` that would alter `source`. */
export function diffChanges(source: Data, changes: Data): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const present = source[key.replace(/^[-=]=/, "")];
    if (value === undefined) continue;
    if (key.startsWith("-=")) {
      if (value !== null) throw new Error(`The deletion key "${key}" must have the value null.`);
      if (present !== undefined) diff[key] = null;
    } else if (isPlain(value) && isPlain(present) && !key.startsWith("==")) {
      const inner = diffChanges(present, value);
      if (Object.keys(inner).length) diff[key] = inner;
    } else if (!equals(present, value)) diff[key] = value;
  }
  return diff;
}
