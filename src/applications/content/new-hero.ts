import { packed, ruleSetName, ruleSetsOnOffer, sceneRuleSet } from "../../data/catalogue";
import type { CharacterModel } from "../../data/character";
import type { RuleSet } from "../../data/rule-set";
import { refuse } from "../../engine/phrase";
import { iconPath } from "../../utils/id";
import { openSheet } from "../../utils/open-sheet";
import { byName, text } from "../../utils/text";
import { FormDialog } from "../dialogs/form-dialog";
import { keyNumbersOf } from "./key-numbers";

/** A hero who starts as one of the packs' heroes: a new actor, or an empty sheet filled in. */

interface Asking {
  ruleSets: RuleSet[];
  /** The sheet to fill in, if it isn't a new actor. */
  sheet?: Actor;
  start(hero: Actor, name: string): Promise<void>;
}

async function ask(asking: Asking): Promise<void> {
  const { ruleSets, sheet } = asking;
  const packs = await Promise.all(
    ruleSets.map(async (ruleSet) => {
      const found = await packed(`${ruleSet.rules.id}-heroes`, Actor);
      return { ruleSet, heroes: found.toSorted(byName) };
    }),
  );
  const all = packs.flatMap(({ heroes }) => heroes);
  const groups = packs
    .filter(({ heroes }) => heroes.length)
    .map(({ ruleSet, heroes }) => ({
      id: ruleSet.rules.id,
      name: ruleSetName(ruleSet),
      tiles: heroes.map((hero) => {
        const { uuid: id, name, img } = hero;
        return { id, name, img, numbers: keyNumbersOf(hero), picked: hero === all[0] };
      }),
    }));
  if (!all.length) refuse("noHeroes");
  await new FormDialog({
    title: text(sheet ? "hero.fill" : "hero.title"),
    ruleSet: groups[0]?.id,
    template: "content/hero",
    context: { groups, isNew: !sheet },
    button: text(sheet ? "hero.fillIn" : "hero.create"),
    icon: "fa-user-plus",
    submit: ({ hero, name }) =>
      asking.start(
        all.find(({ uuid }) => uuid === hero) ?? refuse("noHero"),
        typeof name === "string" ? name.trim() : "",
      ),
  }).render({ force: true });
}

/** Foundry makes whoever creates an actor its owner. */
async function create(hero: Actor, typed: string): Promise<void> {
  const name = typed || hero.name;
  const own = { name, prototypeToken: { name } };
  const data: unknown = foundry.utils.mergeObject(game.actors.fromCompendium(hero), own);
  const made = await Actor.implementation.create(data as Actor.CreateData);
  await openSheet(made ?? refuse("heroNotMade"));
}

export function askForHero(): Promise<void> {
  return ask({ ruleSets: ruleSetsOnOffer(sceneRuleSet()), start: create });
}

export function isEmptySheet({ npc, parent }: CharacterModel): boolean {
  return !npc && !parent.isToken && !parent.pack && !parent.items.size;
}

/** The sheet keeps its name, its owners, its history, and any picture or notes of its own. */
async function fill({ parent: actor, notes }: CharacterModel, hero: Actor): Promise<void> {
  const source = hero.toObject();
  const { items, img, prototypeToken } = source;
  const { history, ...system } = source.system as Record<string, unknown>;
  const looks = { img, prototypeToken: { texture: { src: prototypeToken.texture.src } } };
  const changes: unknown = {
    system: { ...system, ...(notes && { notes }) },
    ...(actor.img === iconPath("character") && looks),
  };
  // The state names items by their ids. A second try finds those that the first has made.
  const lacking: unknown = items.filter(({ _id }) => !actor.items.has(_id ?? ""));
  await actor.createEmbeddedDocuments("Item", lacking as Item.CreateData[], { keepId: true });
  await actor.update(changes as Actor.UpdateData);
}

export function askToFill(character: CharacterModel): Promise<void> {
  const { ruleSet, parent: sheet } = character;
  return ask({ ruleSets: [ruleSet], sheet, start: (hero) => fill(character, hero) });
}
