import { runBatches, type WorkerStarter } from "../batches.ts";
import { PLAYTEST_DEFAULTS } from "../limits.ts";
import { getDefaultRunCount, type PlaytestPlan, stagePlaytest } from "./plan.ts";
import { buildPlaytestReport, type PlaytestReport } from "./report.ts";
import { createBatchRunner, createEmptyTally, mergeTallies, type PlaytestTally } from "./tally.ts";

/** Options for `playtest`. */
export interface PlaytestOptions {
  /** The number of runs, from 1 to 1,000,000,000. Defaults to 1,000, or to 50 if a tactic searches. */
  runs?: number | undefined;
  /** An integer from 0 to 2³² − 1. Defaults to 1. The same seed produces the same runs. */
  seed?: number | undefined;
  /** Called with the partial report after each batch, many times a second. */
  onProgress?: ((partialReport: PlaytestReport) => void) | undefined;
  /** Aborts the playtest, which then resolves with a report of the completed runs. */
  signal?: AbortSignal | undefined;
}

/**
 * Plays the adventure of `plan` on the calling thread, and resolves with the report. Rejects with a `BadPlaytest` if it
 * cannot be played, or a `RangeError` if `runs` or `seed` is out of range.
 */
export async function playtest(
  plan: PlaytestPlan,
  { runs, seed = PLAYTEST_DEFAULTS.seed, ...options }: PlaytestOptions = {},
  startWorkers?: WorkerStarter<PlaytestTally>,
): Promise<PlaytestReport> {
  const stagedTable = await stagePlaytest(plan);
  return runBatches(
    {
      emptyTally: createEmptyTally(),
      runBatch: createBatchRunner(stagedTable, plan),
      mergeTallies,
      buildReport: (tally, seconds) => buildPlaytestReport(plan.pack, tally, seed, seconds),
    },
    { ...options, runs: runs ?? getDefaultRunCount(stagedTable.game, plan), seed },
    startWorkers,
  );
}
