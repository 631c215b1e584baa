import { fightRuleSet, whoActs } from "../data/fight";
import { isUnseen, knownCombatant, knownTimeline, nameOf } from "../data/secrecy";
import { digestOf, type TurnContents, turnToTakeBack } from "../data/turn-contents";
import { logOf, type TurnStart } from "../data/turn-log";
import { phrase, refuse } from "../engine/phrase";
import { rewound } from "../engine/rewind";
import { lengthText, placeOf, scaleOf } from "../utils/distance";
import { templatePath } from "../utils/id";
import { listText, tallyText, spanText, text } from "../utils/text";
import { send } from "../writer/requests";
import { checkMayTakeBack } from "../writer/take-back-turn";
import { type ChangesView, changesView, entryTitle } from "./change-view";
import { outOfReach } from "./confirm-undo";

/** Shows what taking back a turn would change, and asks the writer to do it. */

/** For `templates/dialogs/take-back.hbs`: one character. */
interface Line {
  name: string;
  /** The entries that are undone. */
  undone?: string;
  changes?: ChangesView;
  /** What happened to items that they no longer have. */
  stranded?: ChangesView[];
  secret?: boolean;
  move?: string;
}

function historyLine(
  { character, entries }: TurnContents["histories"][number],
  time?: number,
): Line {
  const [name, timeline] = [nameOf(character.parent), knownTimeline(character)];
  if (!timeline) return { name, secret: true };
  const ids = entries.map(({ id }) => id);
  return {
    name,
    undone: tallyText([...new Set(entries.map((entry) => entryTitle(character, entry)))]),
    changes: changesView(character, timeline.now, rewound(timeline, ids, time, () => 0).now),
    stranded: ids.flatMap((id) => outOfReach({ character, id }, true)?.stranded ?? []),
  };
}

function moveText({ token, to }: TurnContents["moves"][number]): string {
  const [from, scale] = [placeOf(token), scaleOf(token.parent)];
  const path = [from, { ...from, ...to }].map((place) => token.getCenterPoint(place));
  const metres = (token.parent?.grid.measurePath(path, {}).distance ?? 0) * scale.metres;
  return text(phrase("takeBack.move", { length: lengthText(metres, scale) }));
}

function linesOf({ histories, moves, time }: TurnContents): Line[] {
  const lines = new Map<Actor, Line>();
  for (const one of histories) lines.set(one.character.parent, historyLine(one, time));
  for (const move of moves) {
    const { actor } = move.token;
    if (actor) lines.set(actor, { name: nameOf(actor), ...lines.get(actor), move: moveText(move) });
  }
  return [...lines].flatMap(([actor, line]) => (actor.isOwner || !isUnseen(actor) ? line : []));
}

function namesIn(combat: Combat, turns: TurnStart[]): string {
  const ids = new Set(turns.flatMap(({ acting }) => acting));
  const known = [...ids].flatMap((id) => combat.combatants.get(id) ?? []);
  return listText(known.flatMap((one) => (one.visible ? knownCombatant(one).name : [])));
}

function notesOn(combat: Combat, { start, isPresent, time, cards, gone }: TurnContents): string[] {
  const seconds = game.time.worldTime - (time ?? Infinity);
  const messages = new Set(cards.map(({ parent }) => parent)).size;
  return [
    start.serial === logOf(combat).undoing && phrase("takeBack.unfinished"),
    messages > 0 && phrase("takeBack.cards", { n: messages }),
    !isPresent && phrase("takeBack.tracker", { names: namesIn(combat, [start]), at: start.round }),
    seconds > 0 && phrase("takeBack.clock", { span: spanText(seconds) }),
    game.user.isGM && gone > 0 && phrase("takeBack.gone", { n: gone }),
  ].flatMap((note) => (note ? text(note) : []));
}

async function confirmed(combat: Combat, contents: TurnContents): Promise<boolean> {
  const { turns } = contents;
  const names = namesIn(combat, turns);
  const context = {
    ruleSet: fightRuleSet(combat),
    question: text(phrase("takeBack.question", { n: turns.length, names })),
    lines: linesOf(contents),
    notes: notesOn(combat, contents),
  };
  const path = templatePath("dialogs/take-back");
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: "FW.takeBack.title" },
    classes: ["flesh-wound", "fw-dialog", "fw-turn-back"],
    position: { width: 420 },
    content: await foundry.applications.handlebars.renderTemplate(path, context),
    yes: { label: "FW.takeBack.yes", icon: "fa-solid fa-rotate-left", class: "fw-primary" },
    no: { label: "FW.confirm.cancel" },
    rejectClose: false,
  });
  return answer === true;
}

/** Whether this user has the button. What the turn holds is looked at only once it is pressed. */
export function offersTakeBack(combat: Combat): boolean {
  if (!fightRuleSet(combat)) return false;
  return game.user.isGM || whoActs(combat).some(({ isOwner }) => isOwner);
}

let isAsking = false;

export async function takeBackTurn(combat: Combat): Promise<void> {
  if (isAsking) return;
  isAsking = true;
  try {
    if (!game.users.activeGM) refuse("takeBackNeedsGM");
    const contents = turnToTakeBack(combat);
    checkMayTakeBack(game.user, combat, contents);
    const request = { combat: combat.id ?? "", turn: contents.start.serial };
    const seen = digestOf(contents);
    if (await confirmed(combat, contents)) await send({ kind: "takeBackTurn", ...request, seen });
  } finally {
    isAsking = false;
  }
}
