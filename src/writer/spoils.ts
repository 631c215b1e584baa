import type { CharacterModel } from "../data/character";
import { GIVEN } from "../data/gifts";
import { ArmorModel, type ItemModel } from "../data/item";
import { characterAt } from "../data/lookup";
import { type ReportModel, reportOf } from "../data/report";
import { storedLabel } from "../data/entry-label";
import { lootableBy, publicWords } from "../data/secrecy";
import {
  doubleOf,
  fits,
  hasPurse,
  isUnpaid,
  lootOn,
  moneyWon,
  payId,
  purseOf,
  type Share,
  shareId,
  sharesOwed,
  takerOf,
} from "../data/spoils";
import { length } from "../engine/history";
import { asFarAs, isAny, minus, shareOut, total } from "../engine/money";
import { refuse } from "../engine/phrase";
import { addEntry, writeFailed } from "./commit";
import { afterGiver, checkNoObjection } from "./history-requests";
import { checkCurrent } from "./queue";
import type { Asker, RequestOf } from "./request-shapes";
import { owns } from "./rights";

/** What the writer does with requests for loot and pay. Asking again finishes what a failure left. */

type Move = RequestOf<"loot">["items"][number];

function reportAt(id: string): ReportModel {
  if (!game.user.isGM) refuse("lootNeedsGM");
  const report = reportOf(game.messages.get(id));
  return report && !report.isNewer ? report : refuse("noReport");
}

function among(all: CharacterModel[], uuid: string): CharacterModel | undefined {
  return all.find(({ parent }) => parent.uuid === uuid);
}

/** A vetoed write resolves like any other, so the proof is in what was stored. */
async function written(
  actor: Actor,
  write: () => Promise<unknown>,
  isDone: () => boolean,
): Promise<void> {
  await checkCurrent(() => true);
  const error = await write().then(
    () => undefined,
    (reason: unknown) => reason,
  );
  if (!isDone()) writeFailed(actor, error);
}

async function receive(report: ReportModel, hero: Actor, items: ItemModel[]): Promise<void> {
  const last = Math.max(0, ...hero.items.map(({ sort }) => sort));
  const doubles = items.map((item, at) =>
    foundry.utils.mergeObject(item.parent.toObject(), {
      ...doubleOf(report, item.parent),
      sort: last + (at + 1) * CONST.SORT_INTEGER_DENSITY,
      // Armor is carried off, not put on.
      ...(item instanceof ArmorModel && { system: { worn: false } }),
    }),
  );
  await written(
    hero,
    () => hero.createEmbeddedDocuments("Item", doubles as Item.CreateData[], { keepId: true }),
    () => items.every(({ parent }) => takerOf(report, parent)),
  );
}

/** An original goes only once its double is saved, and one that has a double is never taken again. */
async function moveItems(report: ReportModel, moves: Move[]): Promise<void> {
  for (const hero of report.party) {
    const own = moves.filter(({ to }) => to === hero.parent.uuid);
    const items = report.fallen.flatMap((body) =>
      lootOn(body).filter(
        ({ parent }) =>
          own.some(({ from, item }) => from === body.parent.uuid && item === parent.id) &&
          !takerOf(report, parent),
      ),
    );
    const misfit = items.find((item) => !fits(item, hero));
    if (misfit) refuse("lootMisfit", { item: misfit.parent.name, name: publicWords(hero.parent) });
    if (items.length) await receive(report, hero.parent, items);
  }
  for (const { parent: body } of report.fallen) {
    const taken = (): string[] =>
      characterAt(body.uuid)
        .parent.items.filter((item) => !!takerOf(report, item))
        .map(({ id }) => id ?? "");
    if (!taken().length) continue;
    await written(
      body,
      () => body.deleteEmbeddedDocuments("Item", taken()),
      () => !taken().length,
    );
  }
}

/** A share is an entry in both histories, as a dose is, so undoing either puts the money back. */
async function handOver(from: string, { id, taker, amounts }: Share, time: number): Promise<void> {
  const [body, hero] = [characterAt(from), characterAt(taker.parent.uuid)];
  const entry = (other: CharacterModel): { time: number; label: string; partner: string } => ({
    time,
    label: storedLabel(publicWords(other.parent)),
    partner: other.parent.uuid,
  });
  const event = { type: "money", amounts };
  checkNoObjection(hero, event);
  const giver = { character: body, id: id + GIVEN };
  const given = { type: "money", amounts: minus(amounts) };
  await addEntry(body, { id: giver.id, event: given, ...entry(hero) });
  await afterGiver(giver, { character: hero, id }, time, (own) =>
    addEntry(own, { id, event, ...entry(body) }),
  );
}

async function moveMoney(
  report: ReportModel,
  { purses, takers }: { purses: string[]; takers: string[] },
  time: number,
): Promise<void> {
  for (const body of report.fallen) {
    for (const share of sharesOwed(report, body)) await handOver(body.parent.uuid, share, time);
  }
  const heroes = report.party.filter((one) => takers.includes(one.parent.uuid) && hasPurse(one));
  const bodies = report.fallen.filter(({ parent }) => purses.includes(parent.uuid));
  const had = heroes.map((hero) => moneyWon(report, hero, "loot"));
  const shares = shareOut(total(bodies.map(purseOf)), had);
  for (const [at, { parent: hero }] of heroes.entries()) {
    let due = shares[at] ?? {};
    for (const { parent: body } of bodies) {
      const amounts = asFarAs(purseOf(characterAt(body.uuid)), due);
      if (!isAny(amounts)) continue;
      const taker = characterAt(hero.uuid);
      const id = shareId(report, body, hero, length(taker.timeline.history));
      await handOver(body.uuid, { id, taker, amounts }, time);
      due = total([due, minus(amounts)]);
    }
  }
}

export async function onLoot(request: RequestOf<"loot">, { user, time }: Asker): Promise<void> {
  const report = reportAt(request.report);
  const { items, purses, takers } = request;
  const [bodies, party] = [lootableBy(user, report), report.party];
  const sources = [...purses, ...items.map(({ from }) => from)];
  if (sources.some((uuid) => !among(bodies, uuid))) refuse("notFallen");
  const named = [...takers, ...items.map(({ to }) => to)];
  const heroes = named.map((uuid) => among(party, uuid) ?? refuse("notInParty"));
  // Anyone may split money among the whole party.
  const isSplit = party.filter(hasPurse).every(({ parent }) => takers.includes(parent.uuid));
  const own = isSplit ? heroes.slice(takers.length) : heroes;
  if (own.some(({ parent }) => !owns(user, parent))) refuse("notYours");
  await moveItems(report, items);
  await moveMoney(report, request, time);
}

/** Each hero is paid once for a report, unless that is undone. */
export async function onPay(request: RequestOf<"pay">, { user, time }: Asker): Promise<void> {
  const report = reportAt(request.report);
  if (!user.isGM) refuse("notYours");
  const unpaid = report.party.filter((hero) => isUnpaid(report, hero));
  const event = { type: "money", amounts: total([request.amounts]) };
  if (!isAny(event.amounts)) return;
  for (const hero of unpaid) checkNoObjection(hero, event);
  for (const { parent } of unpaid) {
    const hero = characterAt(parent.uuid);
    await addEntry(hero, { id: payId(report, hero), time, event });
  }
}
