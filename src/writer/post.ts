import { speakingAs } from "../data/alias";
import { type CardData, cardData } from "../data/card";
import { findCharacter, tokenOf } from "../data/lookup";
import type { ReportData } from "../data/report";
import { isUnseen, publicSpeaker, type Speaker, whoIs } from "../data/secrecy";
import { keyOf, type Phrase, refuse } from "../engine/phrase";
import { applyChatMode } from "../utils/compat";
import type { Dice } from "../utils/dice";
import { text } from "../utils/text";

/** What a card is called, in this user's language. */
export function actionName({ action, ruleSet }: Pick<CardData, "action" | "ruleSet">): string {
  const own = keyOf(ruleSet, "action", action);
  return text(game.i18n.has(`FW.${own}`) ? own : keyOf("action", action));
}

export interface Posting {
  /** Without one, the user's chat switch decides. */
  audience?: "all" | "gm";
  id?: string;
  /** Which of the source's tokens speaks. */
  token?: TokenDocument;
}

function signed(card: CardData): CardData {
  const source = findCharacter(card.source)?.parent;
  return { ...card, who: source ? whoIs(source) : null };
}

function speakingAsUser(): { speaker: Speaker } {
  return { speaker: { alias: game.user.name } };
}

function speakingFor({ source }: CardData, token?: TokenDocument): { speaker: Speaker } {
  const actor = findCharacter(source)?.parent;
  if (!actor) return speakingAsUser();
  const speaker = publicSpeaker(actor, token ?? tokenOf(actor));
  return speaker ? { speaker } : speakingAs("someone");
}

async function create(
  name: string,
  given: ChatMessage.CreateData,
  { audience, id }: Posting,
): Promise<ChatMessage> {
  // Only an export of the log shows this. Foundry would roll any `[[1d6]]` in a name put here.
  const content = `<p>${foundry.utils.escapeHTML(name)}</p>`;
  const data: ChatMessage.CreateData = { ...(id && { _id: id }), ...given, content };
  if (!audience) applyChatMode(data);
  if (audience === "gm") data.whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const message = await ChatMessage.implementation.create(data, { keepId: !!id });
  return message ?? refuse("notPosted");
}

export async function postCard(
  given: Partial<CardData>,
  { rolls }: Dice,
  { audience, id, token }: Posting = {},
): Promise<ChatMessage> {
  const card = signed(cardData(given));
  // Even an empty card would tell the players that somebody is there.
  const unseen =
    !card.who &&
    card.targets.length > 0 &&
    card.targets.every(({ uuid }) => isUnseen(findCharacter(uuid)?.parent));
  return create(
    actionName(card),
    { type: "card", system: { ...card }, ...speakingFor(card, token), rolls },
    { id, audience: unseen ? "gm" : audience },
  );
}

interface Line {
  line: number;
  card: CardData;
  dice: Dice;
  posting: Posting;
}

/** It speaks as its one attacker, or else by what it holds, which gives none of them away. */
export function postVolley(id: string, lines: Line[], title?: Phrase): Promise<ChatMessage> {
  const open = lines.filter(({ posting }) => posting.audience !== "gm");
  const [first] = open;
  const isAlone = first && open.every(({ card }) => card.source === first.card.source);
  const name = open.every(({ card }) => card.plan) ? "volley.name" : "volley.turns";
  const data: ChatMessage.CreateData = {
    type: "volley",
    system: { title, lines: lines.map(({ card, line }) => ({ ...signed(card), line })) },
    ...(isAlone
      ? speakingFor(first.card, first.posting.token)
      : title
        ? speakingAsUser()
        : speakingAs(name)),
    rolls: lines.flatMap(({ dice }) => dice.rolls),
  };
  return create(text(name), data, { id, ...(!first && { audience: "gm" }) });
}

export function postReportMessage(id: string, report: ReportData): Promise<ChatMessage> {
  const audience = report.veterans.every(({ who }) => who.unseen) ? "gm" : "all";
  const name = "aftermath.title";
  const data = { type: "report", system: { ...report }, ...speakingAs(name) } as const;
  return create(text(name), data, { id, audience });
}
