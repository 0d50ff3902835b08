import { setTimeout as sleep } from "node:timers/promises";
import type { HostDependencies } from "../host-dependencies.ts";

/** Number of commands between measurements. A large command counts once more per `COMMAND_BYTES`. */
const COMMANDS_PER_MEASUREMENT = 500;
const COMMAND_BYTES = 1024;
/** A long log is measured in batches, to avoid delaying other tables. */
const BATCH_SIZE = 2000;
const BATCH_DELAY_MS = 25;
/** Extra quota, so that whoever manages the table can still remove the seat that filled the log, and erase personal data. */
const MANAGER_QUOTA_FACTOR = 1.1;

/** Estimates the size of a table's log. Queries the store periodically, without blocking commands. */
export class LogMeter {
  readonly #dependencies: Pick<HostDependencies, "store" | "reportError">;
  readonly #tableId: string;
  readonly #signal: AbortSignal;
  #sequence = 0;
  #bytes = 0;
  #unmeasuredCount = 0;
  #isMeasuring = false;

  constructor(dependencies: Pick<HostDependencies, "store" | "reportError">, tableId: string, signal: AbortSignal) {
    this.#dependencies = dependencies;
    this.#tableId = tableId;
    this.#signal = signal;
  }

  /** Counts a command of `commandBytes`. Returns false if the log already exceeds `maxBytes`. */
  admitCommand(isManager: boolean, commandBytes: number, maxBytes: number): boolean {
    if (this.#bytes > maxBytes * (isManager ? MANAGER_QUOTA_FACTOR : 1)) return false;
    this.#unmeasuredCount += 1 + Math.floor(commandBytes / COMMAND_BYTES);
    if (this.#unmeasuredCount >= COMMANDS_PER_MEASUREMENT && !this.#isMeasuring) void this.#measureLog();
    return true;
  }

  async #measureLog(): Promise<void> {
    const { store, reportError } = this.#dependencies;
    this.#isMeasuring = true;
    this.#unmeasuredCount = 0;
    try {
      const lastSequence = await store.getLastSequence(this.#tableId);
      while (this.#sequence < lastSequence && !this.#signal.aborted) {
        const end = Math.min(lastSequence, this.#sequence + BATCH_SIZE);
        this.#bytes += await store.getLogBytes(this.#tableId, { after: this.#sequence, before: end + 1 });
        this.#sequence = end;
        if (end < lastSequence) await sleep(BATCH_DELAY_MS, undefined, { ref: false });
      }
    } catch (error) {
      if (!this.#signal.aborted) reportError(error);
    }
    this.#isMeasuring = false;
  }
}
