// biome-ignore lint/style/noRestrictedImports: the browser entry point, entries/sim.ts, omits this module
import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { BATCHES_PER_THREAD, type Batch, type WorkerStarter } from "./batches.ts";
import { assertIntegerInRange, SIM_LIMITS } from "./limits.ts";
import type { PlaytestPlan } from "./playtest/plan.ts";
import { type PlaytestOptions, playtest as playtestOnThisThread } from "./playtest/playtest.ts";
import type { PlaytestReport } from "./playtest/report.ts";
import type { PlaytestTally } from "./playtest/tally.ts";
import type { Report } from "./report.ts";
import type { Scenario } from "./scenario.ts";
import { type SimulateOptions, simulate as simulateOnThisThread } from "./simulate.ts";
import type { Tally } from "./tally.ts";

const EMPTY_BATCH: Batch = { seed: 0, first: 1, count: 0 };

interface ThreadOptions {
  /** The number of threads, including the calling one, from 1 to 256. Defaults to the number of cores. */
  workers?: number | undefined;
}

/** Calls `run` with a starter of threads that load `moduleName` with `workerData`, and terminates them afterwards. */
async function runWithThreads<BatchTally, Result>(
  moduleName: "thread" | "playtest/thread",
  workerData: unknown,
  { workers = availableParallelism() }: ThreadOptions,
  run: (startWorkers: WorkerStarter<BatchTally> | undefined) => Promise<Result>,
): Promise<Result> {
  assertIntegerInRange("workers", workers, 1, SIM_LIMITS.workers);
  const threadCount = workers - 1;
  let pool: Piscina | undefined;
  function startWorkers() {
    const startedPool = new Piscina({
      filename: new URL(`../../dist/simulation/${moduleName}.js`, import.meta.url).href,
      workerData,
      minThreads: threadCount,
      maxThreads: threadCount,
      concurrentTasksPerWorker: BATCHES_PER_THREAD,
    });
    pool = startedPool;
    const runBatch = (batch: Batch) => startedPool.run(batch);
    return Array.from({ length: threadCount * BATCHES_PER_THREAD }, () => runBatch(EMPTY_BATCH).then(() => runBatch));
  }
  try {
    return await run(threadCount > 0 ? startWorkers : undefined);
  } finally {
    await pool?.destroy();
  }
}

/**
 * Runs trials of `scenario` on up to `workers` threads, including the calling one, and resolves with their report.
 * `workers` is from 1 to 256, and defaults to the number of cores. Rejects with a `RangeError` if an option is out of
 * range.
 */
export function simulate(scenario: Scenario, options: SimulateOptions & ThreadOptions = {}): Promise<Report> {
  return runWithThreads<Tally, Report>("thread", scenario, options, (startWorkers) =>
    simulateOnThisThread(scenario, options, startWorkers),
  );
}

/**
 * Plays the adventure of `plan` on up to `workers` threads, and resolves with the report, which does not depend on their
 * number. Rejects with a `BadPlaytest` if it cannot be played, or a `RangeError` if an option is out of range.
 */
export function playtest(plan: PlaytestPlan, options: PlaytestOptions & ThreadOptions = {}): Promise<PlaytestReport> {
  return runWithThreads<PlaytestTally, PlaytestReport>("playtest/thread", plan, options, (startWorkers) =>
    playtestOnThisThread(plan, options, startWorkers),
  );
}
