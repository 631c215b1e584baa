import { characterOf } from "../../data/character";
import type { Format } from "../../data/columns";
import type { WeaponModel } from "../../data/item";
import { activeCopies } from "../../data/tokens";
import { edit } from "../../writer/edits";
import { nameKey } from "./reader/names";

/** Makes the first weapon in an NPC's row the ready one, for them and for their copies on the map. */

/** The ready weapon's name as a key, or "" for fists. */
export function weaponName(actor: Actor): string {
  return nameKey(characterOf(actor)?.readyWeapon?.parent.name ?? "");
}

function weaponCalled(actor: Actor, name: string): WeaponModel | undefined {
  return characterOf(actor)?.weapons.find(({ parent }) => nameKey(parent.name) === nameKey(name));
}

function isDisarmed(actor: Actor, format: Format): boolean {
  return !weaponName(actor) && !!format.disarmed?.(characterOf(actor)?.state ?? {});
}

/**
 * A copy with a state of its own doesn't follow its template's hands. One that has changed weapons
 * in play keeps that one, until the row names another first.
 */
export function needsReadying(
  template: Actor,
  first: string,
  removed: Item[],
  format: Format,
): boolean {
  const isBare = (copy: Actor): boolean => {
    const held = characterOf(copy)?.readyWeapon?.parent;
    if (held) return removed.some(({ id }) => id === held.id);
    return !isDisarmed(copy, format) && !!weaponCalled(copy, first);
  };
  const differs = weaponName(template) !== nameKey(first) && !isDisarmed(template, format);
  return differs || activeCopies(template).some(isBare);
}

/** `held` says that they had a weapon before the import, so empty hands are no wound's doing. */
export async function readyWeapon(
  actor: Actor,
  name: string,
  format: Format,
  held: boolean,
): Promise<void> {
  const [character, weapon] = [characterOf(actor), weaponCalled(actor, name)];
  if (!character || !weapon || weaponName(actor) === nameKey(name)) return;
  if (!held && isDisarmed(actor, format)) return;
  const patch = format.wield?.(character.state, weapon.parent.id ?? "", weapon._source);
  await (patch ? edit(actor, patch) : character.ready(weapon));
}

/** Looks at the copies before the template's weapons change, and gives what is to be done after. */
export function readyCopies(
  template: Actor,
  name: string,
  format: Format,
): (() => Promise<void>)[] {
  const switches = weaponName(template) !== nameKey(name);
  return activeCopies(template).map((copy) => {
    const held = !!weaponName(copy);
    return async () => {
      if (switches || !weaponName(copy)) await readyWeapon(copy, name, format, held);
    };
  });
}
