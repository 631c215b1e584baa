import { cardData } from "../data/card";
import { blankTarget, checkRuleSet, entryId, newTarget } from "../data/card-targets";
import { fighterIn } from "../data/fight";
import { characterFor, type Someone, tokenOf } from "../data/lookup";
import { isUnseen, nameOf, publicWords } from "../data/secrecy";
import { cautionsAgainst, type Deed, deedEvent, type DeedOptions, deedsOf } from "../engine/acts";
import { UNARMED_REACH } from "../engine/attack";
import { phrase, refuse } from "../engine/phrase";
import { isBeyond } from "../engine/situation";
import { Dice } from "../utils/dice";
import { measure } from "../utils/distance";
import { send } from "../writer/requests";
import { mayApply } from "../writer/rights";
import { type PaidCard, pay, postPaid } from "./paying";

/** A10: an action is written at once, and posts one line that can undo it. */

/** All that a character can do now. What is done to someone is about `target`. */
export function deedsFor(who: Someone, target?: Someone): Deed[] {
  const character = characterFor(who);
  const other = target && characterFor(target);
  if (other) checkRuleSet(character.rules.id, other);
  if (character.isDead) return [];
  return deedsOf(character.rules, fighterIn(character), other && fighterIn(other));
}

/** The first way of doing a thing that fits the options. */
export function deedFor(
  who: Someone,
  act: string,
  options: DeedOptions = {},
  target?: Someone,
): Deed {
  const fits = ({ options: own = {} }: Deed): boolean =>
    (Object.keys(options) as (keyof DeedOptions)[]).every((key) => own[key] === options[key]);
  const deed = deedsFor(who, target).find((one) => one.act === act && fits(one));
  if (deed) return deed;
  const character = characterFor(who);
  const name = nameOf(character.parent);
  return refuse(fighterIn(character).place ? "cannotAct" : "notInFight", { name, act });
}

/** What is done to another waits for whoever may change them, as any card does. */
async function doToTarget(
  id: string,
  who: Someone,
  deed: Deed,
  target: Someone,
): Promise<PaidCard> {
  const [character, other] = [characterFor(who), characterFor(target)];
  const token = tokenOf(who);
  const tooFar = isBeyond(measure(token, tokenOf(target, token?.parent)), UNARMED_REACH);
  const cautions = cautionsAgainst(character.rules, fighterIn(character), deed);
  if (tooFar) cautions.push(phrase("fight.caution.tooFar"));
  const source = character.parent.uuid;
  const about = { action: "act", ruleSet: character.rules.id, source, title: deed.label };
  const card = cardData({ ...about, event: { ...deed.then }, notes: { cautions } });
  const dice = new Dice();
  card.targets.push(await newTarget(card, other, dice.roll));
  return {
    card,
    dice,
    posting: { id, token },
    paid: await pay(id, { payer: source, cost: deed.cost }),
    async onPosted(posted) {
      if (!mayApply(game.user, posted, other.parent)) return;
      await send({ kind: "apply", card: posted.id, target: other.parent.uuid, again: false });
    },
  };
}

/** Does a deed, as the card with this id. */
export async function paidDeed(
  id: string,
  who: Someone,
  deed: Deed,
  target?: Someone,
): Promise<PaidCard> {
  const character = characterFor(who);
  const { parent: actor, rules } = character;
  if (!actor.isOwner) refuse("notYours");
  if (deed.targeted && !target) refuse("needsTarget");
  if (deed.onTarget && target) return doToTarget(id, who, deed, target);

  const event = deedEvent(deed);
  const name = deed.targeted && target && publicWords(characterFor(target).parent);
  const card = cardData({
    action: "act",
    ruleSet: rules.id,
    source: actor.uuid,
    title: name ? phrase("fight.act.at", { act: deed.label, name }) : deed.label,
    event: { ...event },
    notes: { cautions: cautionsAgainst(rules, fighterIn(character), deed) },
    targets: [blankTarget(character)],
  });
  const paid = { target: actor.uuid, entry: entryId(id, actor.uuid) };
  await send({ kind: "act", ...paid, event: { ...event } });
  const posting = { id, token: tokenOf(who), ...(isUnseen(actor) && { audience: "gm" as const }) };
  return { card, dice: new Dice(), posting, paid };
}

export async function perform(who: Someone, deed: Deed, target?: Someone): Promise<ChatMessage> {
  return postPaid(await paidDeed(foundry.utils.randomID(), who, deed, target));
}
