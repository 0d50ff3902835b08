import { wrap } from "comlink";
import { BATCHES_PER_THREAD, type Batch, type WorkerStarter } from "../../../simulation/batches.ts";
import type { PlaytestPlan } from "../../../simulation/playtest/plan.ts";
import { loadSimulatableGame, type Scenario } from "../../../simulation/scenario.ts";
import { createBatchRunner } from "../../../simulation/tally.ts";

/** Each thread holds its own copy of the rules and the task. */
const MAX_THREAD_COUNT = 8;

type PoolTask = { scenario: Scenario } | { plan: PlaytestPlan };

let batchRunner: (batch: Batch) => unknown;

/** The part of the lab worker's API that a pool calls. */
export const poolWorkerApi = {
  async loadTask(task: PoolTask): Promise<void> {
    batchRunner =
      "plan" in task
        ? await (await import("../playtest/worker-tasks.ts")).loadBatchRunner(task.plan)
        : createBatchRunner(await loadSimulatableGame(task.scenario.game), task.scenario);
  },
  runBatch: (batch: Batch) => batchRunner(batch),
};

/** Calls `run` with a function that starts a worker for `task` on each other core, and then terminates them. */
export async function withWorkerPool<Tally, Result>(
  task: PoolTask,
  run: (startWorkers: WorkerStarter<Tally>) => Promise<Result>,
): Promise<Result> {
  const workers: Worker[] = [];
  function startWorker() {
    // This module runs in the lab's worker, whose script is at `location`.
    const worker = new Worker(location.href, { type: "module" });
    workers.push(worker);
    const api = wrap<typeof poolWorkerApi>(worker);
    const ready = api.loadTask(task).then(() => (batch: Batch) => api.runBatch(batch) as Promise<Tally>);
    return Array.from({ length: BATCHES_PER_THREAD }, () => ready);
  }
  const workerCount = Math.min(navigator.hardwareConcurrency, MAX_THREAD_COUNT) - 1;
  try {
    return await run(() => Array.from({ length: workerCount }, startWorker).flat());
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
