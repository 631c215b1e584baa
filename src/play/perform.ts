import { apply } from "../core/apply";
import { difference } from "../core/patch";
import { refuse, say } from "../core/phrase";
import { checked } from "../core/shapes";
import { cardOf } from "../data/card";
import type { CharacterModel } from "../data/character";
import type { Action, RuleSet } from "../data/rule-set";
import { onApply } from "./card-requests";
import { characterFor, distinct, findCharacter, type Someone } from "./characters";
import { Dice } from "./dice";
import { cardData, postCard } from "./post";
import { inBackground } from "./queue";
import { checkedEvent, newRow } from "./rows";

export function actionOf({ actions, rules }: RuleSet, id: string): Action {
  const action = Object.hasOwn(actions, id) ? actions[id] : undefined;
  return action ?? refuse("noAction", { action: id, ruleSet: say(`${rules.id}.name`) });
}

/** The characters of each rule set among those given, each once. */
export function byRuleSet(all: Someone[]): [CharacterModel, ...CharacterModel[]][] {
  const groups = new Map<RuleSet, [CharacterModel, ...CharacterModel[]]>();
  for (const character of distinct(all).map(characterFor)) {
    const group = groups.get(character.ruleSet);
    if (group) group.push(character);
    else groups.set(character.ruleSet, [character]);
  }
  return [...groups.values()];
}

async function draft(
  id: string,
  targets: [CharacterModel, ...CharacterModel[]],
  given: object,
): Promise<Parameters<typeof postCard>> {
  const [first] = targets;
  const action = actionOf(first.ruleSet, id);
  const dice = new Dice(true);
  const declared = await action.declare(first, checked(action.options, given), dice.roll);
  const { event, title = "", checks = [], verdict, warning } = declared;
  const card = cardData({ action: id, ruleSet: first.rules.id, title, checks });
  card.notes = { ...(verdict && { verdict }), ...(warning && { warning }) };
  if (event) {
    card.event = { ...event };
    for (const target of targets) card.rows.push(await newRow(card, target, dice.roll));
  } else if (first.parent.isOwner) card.source = first.parent.uuid;
  else refuse("notYours");
  return [card, dice];
}

/** Posts the cards of an action: a roll, a recovery, damage with no attacker. All or none. */
export async function perform(
  id: string,
  who: Someone[],
  options: object = {},
): Promise<ChatMessage[]> {
  if (!who.length) refuse("nobody");
  const drafts = [];
  for (const group of byRuleSet(who)) {
    if (actionOf(group[0].ruleSet, id).shared) drafts.push(await draft(id, group, options));
    else for (const character of group) drafts.push(await draft(id, [character], options));
  }
  const messages = [];
  for (const posting of drafts) messages.push(await postCard(...posting));
  return messages;
}

/** Whether what follows a combat would change anything for a character. */
async function needs(id: string, character: CharacterModel): Promise<boolean> {
  const { event } = await actionOf(character.ruleSet, id).declare(character, {}, new Dice().roll);
  if (!event || character.isNewer) return false;
  const { rules, subject } = character;
  return !!difference(subject.state, apply(rules, subject, checkedEvent(character, event)).state);
}

/** C12: what the rules do at the end of a fight is applied at once, on a card that can undo it. */
export function afterCombat(combat: Combat): void {
  const uuidsIn = ({ combatants }: Combat): string[] =>
    combatants.map(({ actor }) => actor?.uuid ?? "");
  // Deleting a spare encounter ends nothing for those who are still in another fight.
  const fighting = game.combats
    .filter(({ id, started }) => started && id !== combat.id)
    .flatMap(uuidsIn);
  const uuids = uuidsIn(combat).filter((uuid) => !fighting.includes(uuid));
  void inBackground(async (time) => {
    for (const group of byRuleSet(uuids.flatMap((uuid) => findCharacter(uuid)?.parent ?? []))) {
      const id = group[0].ruleSet.afterCombat;
      if (!id) continue;
      const actors = [];
      for (const one of group) if (await needs(id, one)) actors.push(one.parent);
      for (const card of actors.length ? (await perform(id, actors)).map(cardOf) : []) {
        for (const { uuid: target } of card?.rows ?? []) {
          const request = { kind: "apply", card: card?.id ?? "", target, again: false } as const;
          await onApply(request, { user: game.user, time });
        }
      }
    }
  });
}
