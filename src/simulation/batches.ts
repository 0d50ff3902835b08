import { assertIntegerInRange, SIM_LIMITS } from "./limits.ts";

export interface Batch {
  seed: number;
  /** The 1-based number of the first trial. */
  first: number;
  count: number;
}

type BatchRunner<Tally> = (batch: Batch) => Promise<Tally>;

/** Starts extra runners, each of which takes batches once it is ready. */
export type WorkerStarter<Tally> = () => Promise<BatchRunner<Tally>>[];

/** Numbered trials that can run in any order. `mergeTallies` must be commutative and associative. */
interface BatchJob<Tally, Report> {
  emptyTally: Tally;
  runBatch(batch: Batch): Tally;
  mergeTallies(left: Tally, right: Tally): Tally;
  buildReport(tally: Tally, seconds: number): Report;
}

interface BatchOptions<Report> {
  runs: number;
  seed: number;
  onProgress?: ((partialReport: Report) => void) | undefined;
  signal?: AbortSignal | undefined;
}

/**
 * The target duration of a batch: short enough for responsive progress and cancellation, and long enough to amortise
 * messaging between threads.
 */
const BATCH_MS = 40;
/**
 * Workers are started only if the estimated remaining time exceeds this, since a shorter job would finish before they
 * start.
 */
const MIN_PARALLEL_MS = 400;

/** A second batch is queued at each worker, so that none is idle while the calling thread runs its own. */
export const BATCHES_PER_THREAD = 2;

/** Yields so that messages and signals are processed. A timer would add milliseconds of delay. */
export function yieldToEventLoop(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener("message", () => resolve(port1.close()));
    port1.start();
    port2.postMessage(null);
  });
}

/** Runs `job` on the calling thread and on any workers. Rejects with a `RangeError` if `runs` or `seed` is out of range. */
export async function runBatches<Tally, Report>(
  job: BatchJob<Tally, Report>,
  { runs, seed, onProgress, signal }: BatchOptions<Report>,
  startWorkers?: WorkerStarter<Tally>,
): Promise<Report> {
  assertIntegerInRange("runs", runs, 1, SIM_LIMITS.runs);
  assertIntegerInRange("seed", seed, 0, SIM_LIMITS.seed);
  const startTime = performance.now();
  let tally = job.emptyTally;
  let assignedCount = 0;
  let batchSize = 1;
  const pendingRunners: Promise<void>[] = [];
  const buildCurrentReport = () => job.buildReport(tally, (performance.now() - startTime) / 1000);
  const hasRemainingTrials = () => assignedCount < runs && !signal?.aborted;

  function takeBatch(): Batch {
    const batch = { seed, first: assignedCount + 1, count: Math.min(batchSize, runs - assignedCount) };
    assignedCount += batch.count;
    return batch;
  }
  function addTally(batchTally: Tally): void {
    tally = job.mergeTallies(tally, batchTally);
    onProgress?.(buildCurrentReport());
  }
  async function runUntilDone(runner: BatchRunner<Tally>): Promise<void> {
    while (hasRemainingTrials()) addTally(await runner(takeBatch()));
  }
  async function attachRunner(runnerPromise: Promise<BatchRunner<Tally>>): Promise<void> {
    const completion = runUntilDone(await runnerPromise);
    pendingRunners.push(completion);
    await completion;
  }

  let pendingStartWorkers = startWorkers;
  while (hasRemainingTrials()) {
    const [batch, batchStartTime] = [takeBatch(), performance.now()];
    addTally(job.runBatch(batch));
    const msPerTrial = (performance.now() - batchStartTime) / batch.count;
    batchSize = Math.max(1, Math.min(4 * batchSize, Math.floor(BATCH_MS / msPerTrial)));
    if (
      pendingStartWorkers &&
      batchStartTime - startTime > BATCH_MS &&
      msPerTrial * (runs - assignedCount) > MIN_PARALLEL_MS
    ) {
      // A runner that never becomes ready has taken no trials, so it is not awaited.
      void Promise.allSettled(pendingStartWorkers().map(attachRunner));
      pendingStartWorkers = undefined;
    }
    await yieldToEventLoop();
  }
  await Promise.all(pendingRunners);
  return buildCurrentReport();
}
