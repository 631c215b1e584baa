import { selectedTokens } from "../../data/lookup";
import { refuse } from "../../engine/phrase";
import { addSceneButton } from "../scene-button";
import { hasBothSides, type Source } from "./source";

/** Opens the window on some tokens of the scene in view. Its code is loaded on first use. */
export async function simulateFight(source: Source = { from: "scene" }): Promise<void> {
  if (!game.user.isGM) refuse("simulationNeedsGM");
  await (await import("./window")).openSimulation(source);
}

function simulateSelected(): Promise<void> {
  const tokens = selectedTokens();
  return simulateFight(hasBothSides(tokens) ? { from: "selection", tokens } : undefined);
}

export function registerSimulation(): void {
  addSceneButton({
    name: "simulate",
    title: "FW.simulation.title",
    icon: "fa-scale-balanced",
    onClick: simulateSelected,
  });
}
