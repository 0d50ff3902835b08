import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { DIST_URL } from "../dist-url.ts";

/** A request for the command that a tactic chooses. */
export interface SearchTask {
  gameId: string;
  /** The game's state. As a string it is a snapshot, although the task may wait in a queue. */
  stateJson: string;
  actorId: string | null;
  tactic: string | undefined;
}

const MAX_THREAD_COUNT = 4;
const MAX_HEAP_MB = 512;
/** Includes the wait for a free thread, so it also bounds the queue of an overloaded server. */
const TASK_TIMEOUT_MS = 10_000;
/** Longer than a player's usual turn, so that a fight keeps its thread's compiled code and cached routes. */
const IDLE_TIMEOUT_MS = 5 * 60_000;

let pool: Promise<Piscina<SearchTask, object>> | undefined;

async function createPool(): Promise<Piscina<SearchTask, object>> {
  const { Piscina } = await import("piscina");
  return new Piscina({
    filename: new URL("cli/search-thread.js", DIST_URL).href,
    minThreads: 0,
    maxThreads: Math.min(MAX_THREAD_COUNT, Math.max(1, availableParallelism() - 1)),
    idleTimeout: IDLE_TIMEOUT_MS,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
    // The flags of a program that embeds the server, such as `--input-type`, may be invalid for a worker.
    execArgv: [],
  });
}

/** Runs `task` in a worker thread, which the first call starts. Rejects if the thread fails or the task times out. */
export async function runSearch(task: SearchTask): Promise<object> {
  pool ??= createPool();
  return (await pool).run(task, { signal: AbortSignal.timeout(TASK_TIMEOUT_MS) });
}
