import type { Bounds, GearKind } from "../../../data/columns";
import { type Phrase, phrase, Refusal } from "../../../engine/phrase";
import { joinList, nameKey, splitList } from "./names";
import { readWhole } from "./numbers";
import { complain, quoted } from "./problem";

/** An item that an NPC's row names. */
export interface Gear {
  name: string;
  rank?: number;
  /** There is no such item to copy. */
  lacking?: true;
}

/** The proper name of the item that goes by this one, if there is such an item. */
export type FindGear = (kind: GearKind, name: string) => string | undefined;

const MOST_LISTED = 100;

const LONGEST_PART = 250;

/** "Pistol 2", "Pistol: 2", "Pistol (2)", "Pistol +2" */
const RANKED = /^(.*?[^\s:(])[\s:(]+([+\-−]?\d+)\)?$/;

export function listed(cell: string): string[] {
  const parts = splitList(cell);
  if (parts.some(({ length }) => length > LONGEST_PART))
    complain("longCell", { most: LONGEST_PART });
  return parts.length > MOST_LISTED ? complain("longList", { most: MOST_LISTED }) : parts;
}

/** Without `find`, every name is taken as it is written. */
export function readGear(
  cell: string,
  { kind, rank: bounds }: { kind: GearKind; rank?: Bounds },
  find?: FindGear,
): Gear[] {
  const one = (part: string): Gear | undefined => {
    const [, skill, rank = ""] = (bounds && RANKED.exec(part)) ?? [];
    const ranked = skill && (find ? find(kind, skill) : skill);
    if (ranked && bounds) return { name: ranked, rank: readWhole(rank, bounds) };
    const name = find ? find(kind, part) : part;
    return name ? { name } : undefined;
  };
  const lacking = (name: string): Gear => ({ name, lacking: true });

  // A comma parts two names only where the whole is no name: "Carbine, short" is one weapon.
  const all = listed(cell).flatMap((part) => {
    const pieces = part.includes(",") ? listed(part.replaceAll(",", ";")) : [];
    const allRanked = !find && bounds && pieces.length > 1 && pieces.every((it) => RANKED.test(it));
    const whole = allRanked ? undefined : one(part);
    if (whole) return whole;
    const each = pieces.map((name) => one(name) ?? lacking(name));
    return each.every((gear) => gear.lacking) ? lacking(part) : each;
  });
  const twice = bounds && listedTwice(all);
  if (twice) throw new Refusal(twice);
  return all;
}

/** Two knives are two knives, but a skill has one rank. */
export function listedTwice(skills: Gear[]): Phrase | undefined {
  const keys = skills.map(({ name }) => nameKey(name));
  const twice = skills[keys.findIndex((key, index) => keys.indexOf(key) < index)];
  return twice && phrase("import.problem.listedTwice", { value: quoted(twice.name) });
}

export function writeGear(all: Gear[]): string {
  return joinList(all.map(({ name, rank }) => (rank === undefined ? name : `${name} ${rank}`)));
}
