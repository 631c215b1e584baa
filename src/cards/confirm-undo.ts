import type { CardEntry } from "../data/card-targets";
import type { CharacterModel } from "../data/character";
import { giverOf, lacksGiver } from "../data/gifts";
import { knownTimeline, nameOf } from "../data/secrecy";
import { is } from "../engine/apply";
import { strandedChanges } from "../engine/changes";
import { find, type Played, type Timeline } from "../engine/history";
import { phrase, refuse } from "../engine/phrase";
import { recordContext, setUndone } from "../engine/record";
import { templatePath } from "../utils/id";
import { text } from "../utils/text";
import { type ChangesView, changesView, entryTitle, viewOfChanges } from "./change-view";

type Consequences =
  | { secret: true }
  | {
      changes: ChangesView;
      later: { title: string; was?: ChangesView; now: ChangesView; typed: boolean }[];
      needsDice: boolean;
    };

interface Rehearsal {
  timeline: Timeline;
  next: Timeline;
  needsDice: boolean;
}

/** The history before and after, under today's stats. Nothing if this user may not know it. */
function rehearse({ character, id }: CardEntry, undone: boolean): Rehearsal | undefined {
  const saved = knownTimeline(character);
  if (!saved) return undefined;
  const time = game.time.worldTime;
  let needsDice = false;
  // The real dice are rolled only when it is done, so the preview counts them as 0.
  const die = (): number => {
    needsDice = true;
    return 0;
  };
  const timeline = recordContext(saved, character.stored, time, die);
  const next = setUndone(timeline, id, undone, time, die);
  return { timeline, next, needsDice };
}

interface Stranded {
  /** Of the character's lost items, and of their giver's. */
  stranded: ChangesView[];
  giverGone: boolean;
}

/** What undoing an entry would change, were it still within reach. Nothing if all of it is. */
export function outOfReach(place: CardEntry, undone: boolean): Stranded | undefined {
  const stranded = [place, giverOf(place) ?? []].flat().flatMap((one) => {
    const rehearsal = rehearse(one, undone);
    const changes = rehearsal ? strandedChanges(rehearsal.timeline, rehearsal.next) : [];
    return changes.length
      ? viewOfChanges((words) => text(words, one.character.parent), changes)
      : [];
  });
  const giverGone = lacksGiver(place);
  return stranded.length || giverGone ? { stranded, giverGone } : undefined;
}

/** What undoing an entry would do to the character, and to each entry after it. */
function consequences(character: CharacterModel, id: string, undone: boolean): Consequences {
  const rehearsal = rehearse({ character, id }, undone);
  if (!rehearsal) return { secret: true };
  const { timeline, next, needsDice } = rehearsal;
  const effect = ({ before, after }: Played): ChangesView => changesView(character, before, after);
  const index = timeline.played.findIndex(({ entry }) => entry.id === id);
  const later = next.played.flatMap((played, i) => {
    if (i <= index || !played.entry.id || played.entry.undone) return [];
    const old = timeline.played[i];
    const [was, now] = [old && effect(old), effect(played)];
    const typed = is(played.entry.event, "edit");
    if (!typed && JSON.stringify(was) === JSON.stringify(now)) return [];
    return { title: entryTitle(character, played.entry), was, now, typed };
  });
  return { changes: changesView(character, timeline.now, next.now), later, needsDice };
}

export async function confirmUndo(
  character: CharacterModel,
  id: string,
  undone: boolean,
): Promise<boolean> {
  const { parent: actor, timeline, rules } = character;
  const { entry } = find(timeline, id) ?? refuse("noEntry");
  const verb = undone ? "undo" : "redo";
  const values = { name: nameOf(actor), entry: entryTitle(character, entry) };
  const context = {
    ruleSet: rules.id,
    question: text(phrase(`confirm.${verb}`, values)),
    ...outOfReach({ character, id }, undone),
    ...consequences(character, id, undone),
  };
  const path = templatePath("dialogs/undo");
  const confirmed = await foundry.applications.api.DialogV2.confirm({
    window: { title: `FW.card.${verb}` },
    classes: ["flesh-wound", "fw-dialog"],
    position: { width: 400 },
    content: await foundry.applications.handlebars.renderTemplate(path, context),
    yes: { label: `FW.card.${verb}` },
    no: { label: "FW.confirm.cancel" },
    rejectClose: false,
  });
  return confirmed === true;
}
