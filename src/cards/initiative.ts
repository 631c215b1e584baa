import { speakingAs } from "../data/alias";
import type { InitiativeLine } from "../data/initiative-line";
import { unitWith } from "../data/roster";
import { knownInitiative, whoIs } from "../data/secrecy";
import { applyChatMode } from "../utils/compat";
import { SYSTEM_ID, templatePath } from "../utils/id";
import { kindsText, numberText } from "../utils/text";

/** Several rolls of initiative on one card, which is drawn for each viewer. */

function linesFor(combat: Combat, roller: string, roll: Roll): InitiativeLine[] {
  return unitWith(combat, roller).map(({ combatant: { actor, name = "", hidden } }) => ({
    uuid: actor?.uuid ?? "",
    who: actor ? whoIs(actor) : { name, shown: name, type: "", knownBy: [], unseen: false },
    hidden,
    roller,
    total: roll.total ?? 0,
    sum: roll.result.replace("+ -", "- "),
  }));
}

export async function rollTogether(
  combat: Combat,
  rollers: Combatant[],
  { formula, updateTurn = true }: Combat.InitiativeOptions = {},
): Promise<void> {
  const acting = combat.combatant;
  const rolled = new Map<Combatant, Roll>();
  for (const one of rollers) {
    rolled.set(one, await one.getInitiativeRoll(formula ?? undefined).evaluate());
  }
  const changes = [...rolled].map(([{ id }, { total }]) => ({ _id: id, initiative: total }));
  await combat.updateEmbeddedDocuments("Combatant", changes);
  if (updateTurn && acting && acting !== combat.combatant) {
    await combat.update({ turn: combat.turns.indexOf(acting) }, { turnEvents: false });
  }

  const place = (one: Combatant): number => combat.turns.indexOf(one);
  const inOrder = [...rolled].sort(([a], [b]) => place(a) - place(b));
  const initiative = inOrder.flatMap(([{ id }, roll]) => linesFor(combat, id ?? "", roll));
  const { speaker, flags } = speakingAs("turns.initiative");
  const data: ChatMessage.CreateData = {
    content: `<p>${foundry.utils.escapeHTML(speaker.alias)}</p>`,
    speaker,
    // A module shows a message's dice to all, and an NPC's would give its bonus away.
    rolls: inOrder.flatMap(([{ actor, hidden }, roll]) =>
      actor?.hasPlayerOwner && !hidden ? roll : [],
    ),
    flags: { [SYSTEM_ID]: { ...flags[SYSTEM_ID], initiative } },
  };
  applyChatMode(data);
  if (initiative.every(({ hidden, who }) => hidden || who.unseen)) {
    data.whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  }
  await ChatMessage.implementation.create(data);
}

/** Does nothing to any other message. */
export async function drawInitiative({ flags }: ChatMessage, body: HTMLElement): Promise<void> {
  const lines = flags[SYSTEM_ID]?.initiative;
  if (!Array.isArray(lines)) return;
  const known = knownInitiative(lines);
  const rows = known
    .filter(({ roller }, at) => roller !== known[at - 1]?.roller)
    .map((first) => {
      const names = known.filter(({ roller }) => roller === first.roller).map(({ name }) => name);
      const mob = names.length > 1 && { name: kindsText(names), count: numberText(names.length) };
      return { ...first, total: numberText(first.total), ...mob };
    });
  body.innerHTML = await foundry.applications.handlebars.renderTemplate(
    templatePath("turns/initiative"),
    { rows, ruleSet: lines[0]?.who.type },
  );
}
