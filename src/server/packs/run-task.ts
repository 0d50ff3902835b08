import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { isRefusal, RefusalError, refuse } from "../../engine/refusal.ts";
import { createSerialQueue } from "../../util/serial-queue.ts";
import { withTimeout } from "../../util/timeout.ts";
import { DIST_URL } from "../dist-url.ts";
import type { PACK_TASKS } from "./tasks.ts";

type Tasks = typeof PACK_TASKS;

/** docs/packs.md states these two bounds. */
const MAX_HEAP_MB = 1024;
const TASK_TIMEOUT_MS = 5 * 60_000;
/** Long enough for the import that follows a preview to find the thread's code compiled. */
const IDLE_TIMEOUT_MS = 60_000;

const runSerially = createSerialQueue();
let idleThread: { worker: Worker; timer: NodeJS.Timeout } | undefined;

function acquireWorker(): Worker {
  const { worker, timer } = idleThread ?? {};
  clearTimeout(timer);
  idleThread = undefined;
  return (
    worker ??
    new Worker(new URL("cli/pack-thread.js", DIST_URL), {
      resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
      // The flags of a program that embeds the server, such as `--input-type`, may be invalid for a worker.
      execArgv: [],
    })
  );
}

function releaseWorker(worker: Worker): void {
  worker.unref();
  idleThread = { worker, timer: setTimeout(() => void acquireWorker().terminate(), IDLE_TIMEOUT_MS).unref() };
}

/** Runs one of `PACK_TASKS` in a worker thread, one at a time. `transferList` is moved to it. Rejects with a refusal. */
export function runPackTask<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  transferList: ArrayBuffer[] = [],
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  return runSerially(async () => {
    const worker = acquireWorker();
    worker.postMessage({ name, input }, transferList);
    const [result] =
      (await withTimeout(TASK_TIMEOUT_MS, once(worker, "message")).catch((error) =>
        error.code === "ERR_WORKER_OUT_OF_MEMORY" ? undefined : Promise.reject(error),
      )) ?? [];
    if (result === undefined) {
      await worker.terminate();
      refuse("pack.tooHeavy", { minutes: TASK_TIMEOUT_MS / 60_000, limit: MAX_HEAP_MB });
    }
    releaseWorker(worker);
    if (isRefusal(result)) throw new RefusalError(result);
    return result;
  });
}
