import { clockName } from "../../cards/change-view";
import type { CharacterModel } from "../../data/character";
import { everyone } from "../../data/lookup";
import { isHero } from "../../data/party";
import { nameOf } from "../../data/secrecy";
import { allCopies, hasOwnState } from "../../data/tokens";
import { conditions, isDead } from "../../engine/apply";
import { conditionName } from "../../engine/changes";
import type { Moment } from "../../engine/clocks";
import { phrase } from "../../engine/phrase";
import { byName, text } from "../../utils/text";
import { type ActionButton, actionButtons } from "./group-actions";
import { fateText, momentOf, outlook, timeUntil } from "./prognosis";

/** For `templates/board/list.hbs`: one line of the board. */
export interface Casualty {
  uuid: string;
  /** Starts the ids of the line's buttons, by which Foundry keeps the focus through a redraw. */
  key: string;
  ruleSet: string;
  name: string;
  /** Their scene, or how many untouched copies share the line. */
  place?: string;
  health: { value: number; max: number; percent: number };
  injuries: string[];
  wear: string[];
  conditions: string[];
  ticks: string[];
  fate?: string;
  dead: boolean;
  hero: boolean;
  actions: ActionButton[];
  /** Compared number by number; the lowest is the worst off. */
  rank: number[];
}

function isHurt({ rules, health }: CharacterModel, moment: Moment): boolean {
  return (
    health.value < health.max ||
    rules.wounds(moment) > 0 ||
    moment.clocks.length > 0 ||
    conditions(rules, moment).length > 0
  );
}

/** Nobody mends a foe's armor, so it alone puts only the party on the board. */
function needsMending(character: CharacterModel): boolean {
  return isHero(character) && !!character.ruleSet.wear?.(character).length;
}

/** The readings of harm that differ from those of someone unhurt. */
export function injuries({ rules, parent }: CharacterModel, moment: Moment): string[] {
  const unhurt = rules.readings({ ...moment, state: rules.unhurt(moment.stats) });
  return rules.readings(moment).flatMap(({ label, value, harm }, i) => {
    if (!harm || JSON.stringify(value) === JSON.stringify(unhurt[i]?.value)) return [];
    const reading = typeof value === "boolean" ? label : phrase("board.reading", { label, value });
    return text(reading, parent);
  });
}

function ticks(character: CharacterModel, { clocks }: Moment): string[] {
  return clocks
    .toSorted((a, b) => a.due - b.due)
    .map(({ id, due }) =>
      text(phrase("board.tick", { clock: clockName(character, id), span: timeUntil(due) })),
    );
}

function placeOf({ parent }: CharacterModel, copies: number): string | undefined {
  if (copies) return text(phrase("board.copies", { copies }));
  const scene = parent.token?.parent;
  if (!scene || scene === canvas.scene || !game.user.isGM) return undefined;
  return text(phrase("board.onScene", { scene: scene.name }));
}

function casualty(character: CharacterModel, moment: Moment, copies: number): Casualty {
  const { parent: actor, rules, ruleSet, health } = character;
  const dead = isDead(rules, moment);
  const fate = outlook(character, moment);
  const share = health.value / health.max;
  const helps = !dead && !character.isNewer;
  return {
    uuid: actor.uuid,
    key: `fw-board-${actor.uuid.replaceAll(".", "-")}`,
    ruleSet: rules.id,
    name: nameOf(actor),
    place: placeOf(character, copies),
    health: { ...health, percent: Math.round(100 * share) },
    injuries: injuries(character, moment),
    wear: ruleSet.wear?.(character).map((piece) => text(piece)) ?? [],
    conditions: conditions(rules, moment).map((id) => text(conditionName(id))),
    ticks: ticks(character, moment),
    fate: fate && fateText(fate),
    dead,
    hero: isHero(character),
    actions: actionButtons(
      ruleSet,
      (action) =>
        helps &&
        !action.harms &&
        (action.offered?.(character) ?? true) &&
        (action.needed?.(character) ?? true),
    ),
    // The dead come last in their group, since nothing on the board can help them.
    rank: [
      Number(!isHero(character)),
      Number(dead),
      fate?.earliest ?? Number.MAX_SAFE_INTEGER,
      Number(!rules.down(moment)),
      share,
      -rules.wounds(moment),
    ],
  };
}

function worstFirst(a: Casualty, b: Casualty): number {
  const gap = a.rank.map((n, i) => n - (b.rank[i] ?? 0)).find(Boolean);
  return gap ?? byName(a, b);
}

/** All of the user's characters who are hurt, the party first. A template and its untouched copies are one line. */
export function casualties(): Casualty[] {
  const copies = new Map<string | null, number>();
  for (const { actorId } of allCopies().filter((token) => !hasOwnState(token))) {
    copies.set(actorId, (copies.get(actorId) ?? 0) + 1);
  }
  const own = everyone().filter(
    ({ followsTemplate, isPile, parent }) => !followsTemplate && !isPile && parent.isOwner,
  );
  const lines = own.flatMap((character) => {
    const moment = momentOf(character);
    const { id, isToken } = character.parent;
    const shared = isToken ? 0 : (copies.get(id) ?? 0);
    const isListed = isHurt(character, moment) || needsMending(character);
    return isListed ? casualty(character, moment, shared) : [];
  });
  return lines.sort(worstFirst);
}
