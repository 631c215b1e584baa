import { resultOf, type SimulationResult } from "../../engine/simulation/tally";
import { Crew, simulationOf } from "./crew";

/** Plays a lineup off the main thread, with no window. */
export async function simulateInWorkers(
  lineup: unknown,
  options: unknown,
): Promise<SimulationResult> {
  const simulation = simulationOf(lineup, options);
  const crew = new Crew();
  try {
    return resultOf(await crew.run(simulation), simulation.job.lineup);
  } finally {
    crew.dismiss();
  }
}
