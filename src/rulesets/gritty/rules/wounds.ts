import type { Breakdown } from "../../../engine/breakdown";
import { newMark, withMark } from "../../../engine/marks";
import { locationName, wounded } from "./body";
import type { Arm, Character, Hit, Location, State } from "./types";

/** G15 */
const MASSIVE_ORDER: Location[] = ["torso", "leftArm", "rightArm", "leftLeg", "rightLeg", "head"];

const OTHER_OF_PAIR: Partial<Record<Location, Location>> = {
  leftArm: "rightArm",
  rightArm: "leftArm",
  leftLeg: "rightLeg",
  rightLeg: "leftLeg",
};

/** G10 */
function woundAimed(
  state: State,
  aimed: Location,
  rule: string,
  breakdown: Breakdown<"gritty.step">,
): State {
  const location = state.wounds[aimed] ? OTHER_OF_PAIR[aimed] : aimed;
  if (!location || state.wounds[location]) {
    breakdown.note("G10", "noNewWound", { location: locationName(aimed) });
    return state;
  }
  const values = { aimed: locationName(aimed), location: locationName(location) };
  if (location === aimed) breakdown.note(rule, "wound", values);
  else breakdown.note("G10", "woundCrosses", values);
  return wounded(state, location);
}

/** G5 */
function armHit(
  { state, settings }: Character,
  { side = "right", marks }: Hit,
  lost: number,
  breakdown: Breakdown<"gritty.step">,
): State {
  const arm: Arm = `${side}Arm`;
  const weapon = state.hands[arm];
  let after = state;
  if (weapon) {
    breakdown.note("G5", "disarmed", { weapon: { item: weapon } });
    const kept = (held: string): string => (held === weapon ? "" : held);
    const { leftArm, rightArm } = state.hands;
    after = { ...state, hands: { leftArm: kept(leftArm), rightArm: kept(rightArm) } };
    if (marks) after = withMark(after, newMark("disarmed", undefined, "", { weapon, target: arm }));
  }
  const wounds = lost >= 2 && (!weapon || settings.armWound === "always");
  return wounds ? woundAimed(after, arm, "G5", breakdown) : after;
}

function triggerWound(
  target: Character,
  hit: Hit,
  lost: number,
  breakdown: Breakdown<"gritty.step">,
): State {
  const { state } = target;
  const { trigger, side = "right" } = hit;
  if (trigger === "arm") return armHit(target, hit, lost, breakdown);
  if (trigger === "leg" && lost >= 2) return woundAimed(state, `${side}Leg`, "G7", breakdown);
  if (trigger === "head") return woundAimed(state, "head", "G9", breakdown);
  return state;
}

/** The wounds and disarming of a hit that cost `lost` HP, 1 or more, of the HP in `target`. */
export function woundsFrom(
  target: Character,
  hit: Hit,
  lost: number,
  breakdown: Breakdown<"gritty.step">,
): State {
  const { hp, wounds } = target.state;
  const state = triggerWound(target, hit, lost, breakdown);
  const skipped = state.wounds !== wounds && !target.settings.massiveWoundStacks;
  if (lost <= hp / 2 || skipped) return state;
  const isWhole = (at: Location): boolean => !state.wounds[at];
  const location = hit.woundAt && isWhole(hit.woundAt) ? hit.woundAt : MASSIVE_ORDER.find(isWhole);
  if (!location) return state;
  breakdown.note("G15", "massive", { lost, hp, location: locationName(location) });
  return wounded(state, location);
}
