import type { CardModel } from "../data/card";
import type { CharacterModel } from "../data/character";
import { withChoice } from "../data/harmless";
import type { Choice, ChoiceOption } from "../data/rule-set";
import { type KnownOutcome, knownPreview } from "../data/secrecy";
import { apply } from "../engine/apply";
import type { Event } from "../engine/rules";
import { tallyText, numberText, text } from "../utils/text";
import { changesView } from "./change-view";

/** What one of the attacker's options would do. */
export interface WouldView {
  /** On its button: "−9", "wound". */
  words: string[];
  all: string;
}

/** Against a secret NPC, only what the rules say of anyone. */
function ruleView({ does }: ChoiceOption): WouldView | undefined {
  return does && { words: does.gist ? [text(does.gist)] : [], all: text(does.hint) };
}

function worstOf({ visible }: KnownOutcome): string | undefined {
  const isGrave = visible === "dead" || visible === "down" || visible === "wounded";
  return isGrave ? text(`card.would.${visible}`) : undefined;
}

/** One for each of a choice's options, as this user may know it. */
export function wouldViews(
  card: CardModel,
  character: CharacterModel,
  event: Event,
  { attacker, field, options = [] }: Choice,
): (WouldView | undefined)[] {
  const described = attacker ? options.filter(({ does }) => does) : [];
  if (described.length < options.length) return [];
  const outcomes = described.map((option) => {
    const chosen = withChoice(character, event, field, option.value);
    const known = knownPreview(card, character, apply(character.rules, character.subject, chosen));
    const { numbers } = known;
    const changes = numbers && changesView(character, numbers.before, numbers.after);
    return { option, known, changes };
  });
  const fewest = Math.min(...outcomes.map(({ changes }) => changes?.values.length ?? 0));
  return outcomes.map(({ option, known, changes }) => {
    if (!changes) return ruleView(option);
    const all = [
      ...changes.values.map(({ label, from, to }) => `${label} ${from} → ${to}`),
      ...changes.marks.filter(({ gained }) => gained).map(({ label }) => label),
    ];
    const own = changes.values.length > fewest ? ruleView(option)?.words[0] : undefined;
    const words = [numberText(0 - (known.numbers?.damage ?? 0)), worstOf(known) ?? own];
    return {
      words: words.filter((word) => word !== undefined),
      all: tallyText(all) || text("card.noEffect"),
    };
  });
}
