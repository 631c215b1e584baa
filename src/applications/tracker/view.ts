import { offersTakeBack } from "../../cards/take-back-turn";
import { characterOf } from "../../data/character";
import { fightRuleSet, outcomeOf, stepsOf, whoActs } from "../../data/fight";
import { looseKinds } from "../../data/mobs";
import { rosterOf } from "../../data/roster";
import { hasFled } from "../../data/standing";
import { phrase } from "../../engine/phrase";
import { kindsText, text } from "../../utils/text";

/** What the system adds to the tracker, for this user. Names come prepared with their secrecy. */

export interface MobView {
  /** The id of one member. */
  member: string;
  name: string;
  img: string | null;
  stillIn: string;
  initiative: number | null;
  active: boolean;
  defeated: boolean;
  hidden: boolean;
  open: boolean;
  owner: boolean;
  gm: boolean;
}

/** @param members Only those whom this user's tracker lists. */
export function mobView(
  members: [Combatant, ...Combatant[]],
  state: Pick<MobView, "active" | "open">,
): MobView {
  const [{ id, img, initiative }] = members;
  const standing = members.filter(({ isDefeated }) => !isDefeated).length;
  return {
    member: id ?? "",
    name: kindsText(members.map(({ name = "" }) => name)),
    img: img ?? null,
    stillIn: text(phrase("tracker.stillIn", { n: standing, all: members.length })),
    initiative,
    defeated: !standing,
    hidden: members.every(({ hidden }) => hidden),
    owner: members.every(({ isOwner }) => isOwner),
    gm: game.user.isGM,
    ...state,
  };
}

export function isFled({ actor, parent }: Combatant): boolean {
  const character = characterOf(actor);
  return !!character && hasFled(character, parent);
}

export function verdictOf(combat: Combat): string | undefined {
  const outcome = game.user.isGM ? outcomeOf(combat) : undefined;
  return outcome && text(`tracker.decided.${outcome}`);
}

export interface BarView {
  ruleSet?: string;
  /** C14. The count is left out while those who act are hidden. */
  shots?: { count?: number; canWait: boolean };
  verdict?: string;
  grouping?: { alike: boolean };
  takeBack: boolean;
  simulates: boolean;
}

export function barView(combat: Combat): BarView {
  const [steps, acting] = [stepsOf(combat), whoActs(combat)];
  const count = acting.some(({ visible }) => visible) ? steps?.at(-1)?.count : undefined;
  const npcs = rosterOf(combat).filter(({ playerCharacter }) => !playerCharacter);
  const canGroup = game.user.isGM && npcs.length > 1;
  return {
    ruleSet: fightRuleSet(combat),
    shots: steps && { count, canWait: acting.some(({ isOwner }) => isOwner) },
    verdict: verdictOf(combat),
    simulates: game.user.isGM,
    takeBack: offersTakeBack(combat),
    grouping: canGroup ? { alike: looseKinds(combat).length > 0 } : undefined,
  };
}
