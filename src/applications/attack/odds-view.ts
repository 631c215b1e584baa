import { cardArea } from "../../cards/area";
import { attackOdds, cautionsOf } from "../../cards/attack";
import { modifierText } from "../../cards/check-view";
import {
  type AttackOrder,
  cannotPay,
  type PlannedOrder,
  planOrder,
  situationOf,
} from "../../cards/order";
import { characterAt, characterFor, distinct, type Someone, tokenOf } from "../../data/lookup";
import { hidesDefence, isInSight, nameOf } from "../../data/secrecy";
import { modifiersOf } from "../../engine/attack";
import type { Odds } from "../../engine/odds";
import { phrase, Refusal } from "../../engine/phrase";
import { isBeyond, type Situation } from "../../engine/situation";
import { lengthText, scaleOf } from "../../utils/distance";
import { templatePath } from "../../utils/id";
import { explain } from "../../utils/notify";
import { numberText, percent, text } from "../../utils/text";
import { labelled } from "../dialogs/form-dialog";
import { chartOf } from "./chart";

interface ChartView {
  bars: { height: number; label: string }[];
  least: number;
  most: string;
  caption: string;
}

interface TargetOdds {
  name: string;
  alreadyOut: boolean;
  distance?: string;
  modifiers: string[];
  warnings: string[];
  chances: { id: string; percent: string }[];
  /** The chance is that against an ordinary foe. */
  ordinary: boolean;
  chart?: ChartView;
}

function chartView(damage: Odds["damage"]): ChartView | undefined {
  const chart = chartOf(damage);
  if (!chart) return undefined;
  const span = (from: number, to: number): string =>
    [...new Set([from, to])].map(numberText).join("–");
  const bars = chart.bars.map(({ from, to, chance, height }) => ({
    height,
    label: text(phrase("map.bar", { amount: span(from, to), chance: percent(chance) })),
  }));
  return {
    bars,
    least: chart.least,
    most: `${numberText(chart.most)}${chart.open ? "+" : ""}`,
    caption: text(phrase("map.mean", { mean: Math.round(chart.mean) })),
  };
}

function targetView(planned: PlannedOrder, target: Someone, situation: Situation): TargetOdds {
  const { order, plan } = planned;
  const odds = attackOdds(planned, target);
  const distance = plan.area ? undefined : situation.distance;
  const scale = scaleOf(tokenOf(order.attacker)?.parent);
  const { damage, ...chances }: Partial<Odds> = odds ?? {};
  const { parent: actor, isDead, rules, subject } = characterFor(target);
  const alreadyOut = "out" in chances && (isDead || rules.down(subject));
  if (alreadyOut) delete chances.out;
  const modifiers = modifiersOf(rules, plan, situation);
  const warnings = modifiers.flatMap(({ warning }) => warning ?? []);
  if (!plan.area && isBeyond(situation, plan.reach)) {
    warnings.unshift(phrase("map.beyond", { reach: lengthText(plan.reach, scale) }));
  }
  return {
    name: nameOf(actor),
    alreadyOut,
    distance: distance === undefined ? undefined : lengthText(distance, scale),
    modifiers: modifiers.map(modifierText),
    warnings: warnings.map((warning) => text(warning)),
    chances: Object.entries(chances).map(([id, chance]) => ({ id, percent: percent(chance) })),
    ordinary: hidesDefence(characterFor(target)),
    chart: damage && !plan.area ? chartView(damage) : undefined,
  };
}

/** So many of an area's victims fit on the screen. */
const MOST_VICTIMS = 5;

/** An area is shown by whom it would hold if it came down on its point. */
function targetsView(planned: PlannedOrder): Pick<OddsView, "targets" | "more" | "empty"> {
  const { order, plan } = planned;
  if (!plan.area) {
    const targets = distinct(order.targets).map((who) =>
      targetView(planned, who, situationOf(planned, who)),
    );
    return { targets, empty: text("map.noTarget") };
  }
  if (!order.point && !order.targets.length) return { targets: [], empty: text("area.unplaced") };
  const { victims = [] } = cardArea(planned, plan.area).landings[0] ?? {};
  const seen = victims.filter(({ uuid }) => isInSight(characterAt(uuid).parent));
  const n = seen.length - MOST_VICTIMS;
  return {
    targets: seen
      .slice(0, MOST_VICTIMS)
      .map(({ uuid, situation }) => targetView(planned, characterAt(uuid).parent, situation)),
    more: n > 0 ? text(phrase("fight.moreInside", { n })) : undefined,
    empty: text("fight.nobodyInside"),
  };
}

function advanceText({ advance }: PlannedOrder): string | undefined {
  if (!advance) return undefined;
  const length = lengthText(advance.metres, scaleOf(advance.token.parent));
  return text(phrase(advance.charges ? "volley.charges" : "volley.steps", { length }));
}

/** An attack on its first target, in few words. */
export function briefOdds(
  planned: PlannedOrder,
): Partial<Record<"weapon" | "advance" | "helpers" | "chance", string>> {
  const { order, plan } = planned;
  const odds = order.targets[0] && attackOdds(planned, order.targets[0]);
  const { helpers: n }: { helpers?: number } = order.options ?? {};
  return {
    weapon: text(plan.title),
    advance: advanceText(planned),
    helpers: n ? text(phrase("volley.helpers", { n })) : undefined,
    chance: odds && percent(odds.hit),
  };
}

interface OddsView {
  /** The move that comes first. */
  advance?: string;
  warning?: string;
  cautions?: string[];
  /** The victims who aren't listed. */
  more?: string;
  /** What is said if there is no target. */
  empty?: string;
  missingSkill?: string;
  targets?: TargetOdds[];
}

function oddsView(order: AttackOrder, form?: HTMLFormElement): OddsView {
  try {
    const planned = planOrder(order);
    const { missingSkill: skill } = planned.plan;
    return {
      warning: cannotPay(planned),
      advance: advanceText(planned),
      missingSkill: skill && text(phrase("missingSkill", { skill })),
      cautions: cautionsOf(planned).map((caution) => text(caution)),
      ...targetsView(planned),
    };
  } catch (error) {
    if (error instanceof Refusal) return { warning: explain(form ? labelled(error, form) : error) };
    throw error;
  }
}

/** The distance and the odds for each target, or why the attack would be refused. */
export function oddsHtml(order: AttackOrder, form?: HTMLFormElement): Promise<string> {
  const context = { ...oddsView(order, form) };
  return foundry.applications.handlebars.renderTemplate(templatePath("map/odds"), context);
}
