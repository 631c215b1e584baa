import { type ChangesView, clockName, viewOfChanges } from "../../cards/change-view";
import { type CheckView, checkView, modifierText } from "../../cards/check-view";
import { modifiersOf } from "../../engine/attack";
import { conditionChanges, readingChanges } from "../../engine/changes";
import { type Check, type Faces, opposedCheck } from "../../engine/dice";
import type { FightTypes } from "../../engine/fighter";
import { type Phrase, phrase } from "../../engine/phrase";
import { again } from "../../engine/roll-changes";
import type { Simulation } from "../../engine/simulation/simulation";
import type { AttackMade, Blow, ChangeMade, Happening } from "../../engine/simulation/story";
import { lengthText, type Scale } from "../../utils/distance";
import { listText, numberText, signed, text } from "../../utils/text";
import { formatPhrase } from "../../utils/wording";

/** One simulated fight, as a list to read. */

interface BlowView {
  /** Only an area's victims are named again. */
  name: string;
  hit?: boolean;
  verdict: string;
  checks: CheckView[];
  /** The modifiers, and what was spent on the roll. */
  notes: string[];
  changes: ChangesView;
  /** The arithmetic. */
  steps: string;
}

interface LineView {
  side?: string;
  name?: string;
  text: string;
  checks?: CheckView[];
  notes?: string[];
  changes?: ChangesView;
  blows?: BlowView[];
}

export interface StoryView {
  ending: string;
  rounds: { title: string; order: string; lines: LineView[] }[];
}

class Teller {
  constructor(
    private readonly simulation: Simulation,
    private readonly scale: Scale,
  ) {}

  #contender(who: number): Simulation["job"]["lineup"]["fighters"][number] | undefined {
    return this.simulation.job.lineup.fighters[who];
  }

  name(who: number): string {
    return this.#contender(who)?.name ?? "";
  }

  /** A copy has no actor, so its items are named from the lineup. */
  #wordsFor(who: number): (words: Phrase) => string {
    const itemName = (id: string): string =>
      this.#contender(who)?.items.find(({ _id }) => _id === id)?.name ?? "";
    return (words) => formatPhrase(game.i18n, words, itemName);
  }

  #changes(who: number, before: FightTypes["state"], state: FightTypes["state"]): ChangesView {
    const { rules, fighters } = this.simulation;
    const fighter = fighters[who];
    const changes = [readingChanges, conditionChanges].flatMap((of) =>
      fighter ? of(rules, { ...fighter, state: before }, { ...fighter, state }) : [],
    );
    return viewOfChanges(this.#wordsFor(who), changes);
  }

  #spent(changes: ChangeMade[]): string[] {
    return changes.map(({ by, label }) =>
      text(phrase("simulation.story.change", { name: this.name(by), change: label })),
    );
  }

  #explain(
    { plan }: AttackMade,
    faces: Faces,
    situation = {},
  ): { checks: Check[]; verdict?: Phrase } {
    return this.simulation.rules.attack.explain(plan.attack, faces, situation);
  }

  #blow(attack: AttackMade, blow: Blow): BlowView {
    const { target, faces, situation, defence, hit, steps, before, state } = blow;
    const { checks = [], verdict } = attack.shared ? {} : this.#explain(attack, faces, situation);
    const own = defence.map((roll) =>
      opposedCheck(roll.label, again(faces, roll.name) ?? roll, roll.parts),
    );
    const words = this.#wordsFor(target);
    const result = text(hit ? "simulation.story.hit" : "simulation.story.miss");
    return {
      name: attack.plan.area ? this.name(target) : "",
      hit,
      verdict: verdict ? `${result} · ${text(verdict)}` : result,
      // What a miss would have done is no part of the story.
      checks: (hit ? [...checks, ...own] : [...checks.slice(0, 1), ...own.slice(0, 1)]).map(
        checkView,
      ),
      notes: [
        ...modifiersOf(this.simulation.rules, attack.plan, situation).map(modifierText),
        ...this.#spent(blow.changes),
      ],
      changes: this.#changes(target, before, state),
      steps: steps
        .map((step) =>
          step.add === undefined ? words(step) : `${words(step)} ${signed(step.add)}`,
        )
        .join(" · "),
    };
  }

  #attack(attack: AttackMade): LineView {
    const { target, plan, helpers, shared, blows } = attack;
    const { checks = [], verdict } = shared ? this.#explain(attack, shared.faces) : {};
    const helped = phrase("simulation.story.helped", {
      names: helpers.map((who) => this.name(who)),
    });
    return {
      text: text(
        phrase("simulation.story.attack", { weapon: plan.title, target: this.name(target) }),
      ),
      checks: checks.map(checkView),
      notes: [
        ...(helpers.length ? [text(helped)] : []),
        ...this.#spent(shared?.changes ?? []),
        ...(verdict ? [text(verdict)] : []),
      ],
      blows: blows.map((blow) => this.#blow(attack, blow)),
    };
  }

  #told(happening: Extract<Happening, { who: number }>): LineView {
    switch (happening.kind) {
      case "attack":
        return this.#attack(happening);
      case "deed":
        return { text: text(happening.deed.label) };
      case "move":
        return {
          text: text(
            phrase("simulation.story.move", { length: lengthText(happening.metres, this.scale) }),
          ),
        };
      case "time": {
        const { who, ticks, before, state } = happening;
        const ticked = Object.entries(ticks).map(([id, n]) =>
          text(phrase("card.ticks", { clock: clockName(this.simulation, id), n })),
        );
        return { text: listText(ticked), changes: this.#changes(who, before, state) };
      }
    }
  }

  line(happening: Extract<Happening, { who: number }>): LineView {
    const { who } = happening;
    return { side: this.#contender(who)?.side, name: this.name(who), ...this.#told(happening) };
  }
}

export function storyView(simulation: Simulation, scale: Scale): StoryView {
  const { happenings, winner, rounds: length } = simulation.watch();
  const teller = new Teller(simulation, scale);
  const rounds: { round: number; rolls: { total: number; names: string }[]; lines: LineView[] }[] =
    [];
  for (const happening of happenings) {
    const round = rounds.at(-1);
    if (happening.kind === "round") rounds.push({ round: happening.round, rolls: [], lines: [] });
    else if (happening.kind === "initiative") {
      const names = listText(happening.who.map((who) => teller.name(who)));
      round?.rolls.push({ total: happening.total, names });
    } else if (happening.kind !== "turn") round?.lines.push(teller.line(happening));
  }
  return {
    ending: text(phrase(`simulation.story.ends.${winner}`, { rounds: length })),
    rounds: rounds.map(({ round, rolls, lines }) => ({
      title: text(phrase("simulation.story.round", { round })),
      order: rolls
        .sort((a, b) => b.total - a.total)
        .map(({ names, total }) => `${names}\u00a0${numberText(total)}`)
        .join(" · "),
      lines,
    })),
  };
}
