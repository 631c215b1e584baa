import type { Format, GearKind, SystemData, Words } from "../../../data/columns";
import type { Gear } from "./gear";
import { notesHtml } from "./notes";
import type { Values } from "./rows";

/** What a row makes: a document's data, and the items that are to be found for an NPC. */
export interface Source {
  name: string;
  type: string;
  system: SystemData;
  gear?: Partial<Record<GearKind, Gear[]>>;
}

/** Dotted paths as nested objects. */
export function nested(fields: Values): SystemData {
  const system: SystemData = {};
  for (const [path, value] of Object.entries(fields)) {
    const [key = "", inner] = path.split(".");
    system[key] = inner ? { ...(system[key] as SystemData | undefined), [inner]: value } : value;
  }
  return system;
}

/** Those values that are fields of `system`, as they are stored. */
export function fieldsOf(values: Values, { columns }: Format): Values {
  const fields: Values = {};
  for (const { is, path } of columns) {
    if (!(path in values) || is === "name" || is === "gear") continue;
    fields[path] = is === "notes" ? notesHtml(String(values[path])) : values[path];
  }
  return fields;
}

function gearOf(values: Values, { columns }: Format): Source["gear"] {
  const lists = columns.flatMap((column): [GearKind, Gear[]][] =>
    column.is === "gear" && column.path in values
      ? [[column.kind, (values[column.path] as Gear[]).filter(({ lacking }) => !lacking)]]
      : [],
  );
  return lists.length ? Object.fromEntries(lists) : undefined;
}

export function sourceOf(values: Values, format: Format, words: Words): Source {
  const system = nested({ ...format.implied?.(values, words), ...fieldsOf(values, format) });
  const gear = gearOf(values, format);
  return { name: String(values.name), type: format.type, system, ...(gear && { gear }) };
}
