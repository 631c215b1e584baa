import { setting } from "../settings";
import { text } from "../text";

/** Whether an actor's numbers are kept from a user. This hides them; it doesn't secure them. */
export function isSecret(actor: Actor, user: User = game.user): boolean {
  return setting("secrecy") && !actor.hasPlayerOwner && !actor.testUserPermission(user, "OBSERVER");
}

/** The name that every player may know: that of the token, unless the token hides it. */
export function publicName(actor: Actor): string {
  if (actor.hasPlayerOwner || !setting("secrecy")) return fullName(actor);
  const placed = actor.token ?? actor.getDependentTokens({ linked: true })[0];
  const { name, displayName, disposition } = placed ?? actor.prototypeToken;
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const shown = displayName === HOVER || displayName === ALWAYS;
  const unseen = placed?.hidden === true || disposition === CONST.TOKEN_DISPOSITIONS.SECRET;
  return shown && !unseen && name ? name : text("someone");
}

/** Copies of one NPC differ only in their tokens' names. */
function fullName(actor: Actor): string {
  return actor.token?.name ?? actor.name;
}

/** The name that this user may know. */
export function nameOf(actor: Actor): string {
  return isSecret(actor) ? publicName(actor) : fullName(actor);
}
