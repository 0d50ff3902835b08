import { runBatches, type WorkerStarter } from "./batches.ts";
import { getDefaultRuns, SIM_DEFAULTS } from "./limits.ts";
import { buildReport, type Report } from "./report.ts";
import { isSearchScenario, loadSimulatableGame, type Scenario } from "./scenario.ts";
import { createBatchRunner, createEmptyTally, mergeTallies, type Tally } from "./tally.ts";

/** Options for `simulate`. */
export interface SimulateOptions {
  /** The number of trials, from 1 to 1,000,000,000. Defaults to 10,000, or to 50 with the tactic `lookahead`. */
  runs?: number | undefined;
  /** An integer from 0 to 2³² − 1. Defaults to 1. The same seed produces the same trials. */
  seed?: number | undefined;
  /** Called with the partial report after each batch, many times a second. */
  onProgress?: ((partialReport: Report) => void) | undefined;
  /** Aborts the simulation, which then resolves with a report of the completed trials. */
  signal?: AbortSignal | undefined;
}

/**
 * Runs trials of `scenario` on the calling thread, and resolves with their report. Rejects with a `RangeError` if
 * `runs` or `seed` is out of range. `startWorkers` supplies extra runners, each of which takes batches once it is
 * ready.
 */
export async function simulate(
  scenario: Scenario,
  { runs, seed = SIM_DEFAULTS.seed, ...options }: SimulateOptions = {},
  startWorkers?: WorkerStarter<Tally>,
): Promise<Report> {
  const game = await loadSimulatableGame(scenario.game);
  return runBatches(
    {
      emptyTally: createEmptyTally(),
      runBatch: createBatchRunner(game, scenario),
      mergeTallies,
      buildReport: (tally, seconds) => buildReport(game, scenario, tally, seed, seconds),
    },
    { ...options, runs: runs ?? getDefaultRuns(await isSearchScenario(scenario)), seed },
    startWorkers,
  );
}
