import { jobOf } from "../../engine/simulation/simulation";
import { resultOf, type SimulationResult } from "../../engine/simulation/tally";
import { Crew } from "./crew";

/** Plays a lineup off the main thread, with no window. */
export async function simulateInWorkers(
  lineup: unknown,
  options: unknown,
): Promise<SimulationResult> {
  const job = jobOf(lineup, options);
  const crew = new Crew();
  try {
    return resultOf(await crew.run(job), job.lineup);
  } finally {
    crew.dismiss();
  }
}
