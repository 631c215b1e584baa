import { tellOf } from "../../cards/group-attack";
import { mobAttack } from "../../cards/mob-attack";
import { moveOn } from "../../cards/pending";
import { takeBackTurn } from "../../cards/take-back-turn";
import { whoActs } from "../../data/fight";
import { selectedTokens, targetedTokens } from "../../data/lookup";
import { disband, formLikeMobs, formMob } from "../../data/mobs";
import { unitWith } from "../../data/roster";
import { refuse } from "../../engine/phrase";
import { send } from "../../writer/requests";
import { hasActed, stepRequest } from "../../writer/shots";
import { simulateFight } from "../simulation";

function membersOf(combat: Combat, member: string): Combatant[] {
  return unitWith(combat, member).map(({ combatant }) => combatant);
}

/** What the system's buttons in the tracker do. `member` is the id of one of the button's mob. */
export const ACTIONS: Record<string, (combat: Combat, member: string) => unknown> = {
  wait(combat) {
    if (whoActs(combat).some(hasActed)) refuse("actedAlready");
    return moveOn(combat, () => send(stepRequest(combat, "wait")));
  },
  end: (combat) => combat.endCombat(),
  simulate: (combat) => simulateFight({ from: "combat", combat }),
  takeBack: takeBackTurn,
  groupAlike: formLikeMobs,
  groupSelected: (combat) => formMob(combat, selectedTokens()),
  ungroup: disband,
  roll: (combat, member) => combat.rollInitiative([member]),
  async attack(combat, member) {
    const [target, other] = targetedTokens();
    if (!target || other) refuse("mobNoTarget");
    tellOf(await mobAttack(membersOf(combat, member), target));
  },
};
