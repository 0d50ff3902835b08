import { recordRetractedEntries } from "../../engine/log/dependent-entries.ts";
import type { Entry } from "../../engine/log/entry.ts";
import { createRefusal, isRefusal, type Refusal } from "../../engine/refusal.ts";
import { ConflictError, isStoreFailure } from "../../storage/store.ts";
import { withTimeout } from "../../util/timeout.ts";
import { runInSlices, SLICE_MS, waitForReads, yieldToIo } from "../time-slice.ts";
import {
  type AcceptedCommand,
  buildChange,
  type CommandEnvelope,
  createCommandContext,
  EntryNotLoadedError,
} from "./command-envelope.ts";
import type { HostDependencies } from "./host-dependencies.ts";
import { readEntry } from "./log/log-items.ts";
import { type CachedTable, isLargeChange, type TableCache } from "./table-cache.ts";

interface QueuedCommand {
  envelope: CommandEnvelope;
  resolve(result: Refusal | null): void;
}

const MAX_BATCH_SIZE = 100;
/** Number of commits after a conflict that read the store first, since further conflicts are likely. */
const PESSIMISTIC_COMMIT_COUNT = 20;
/** Maximum pause, in case the server that requested it never signals completion. */
const PAUSE_TIMEOUT_MS = 1000;

class CommitError extends Error {
  override name = "CommitError";
}

/** The single writer of a table on this server. It decides, commits, and only then publishes. */
export class TableWriter {
  readonly #cache: TableCache;
  readonly #dependencies: HostDependencies;
  readonly #pending: QueuedCommand[] = [];
  #pessimisticCommitsLeft = 0;
  #resume: (() => void) | undefined;

  constructor(cache: TableCache, dependencies: HostDependencies) {
    this.#cache = cache;
    this.#dependencies = dependencies;
  }

  /**
   * Pauses writes until `resumeWrites`. A server that lost a write race must reload first, and would otherwise lose
   * every race.
   */
  async pauseWrites(): Promise<void> {
    this.resumeWrites();
    const { promise: resumed, resolve } = Promise.withResolvers<void>();
    this.#resume = resolve;
    await this.#cache.runSerially(async () => {
      await withTimeout(PAUSE_TIMEOUT_MS, resumed);
      if (this.#cache.cached) await this.#cache.loadCurrent();
    });
  }

  resumeWrites(): void {
    this.#resume?.();
    this.#resume = undefined;
  }

  /** Envelopes submitted during a commit are batched into the next one. */
  submitEnvelope(envelope: CommandEnvelope): Promise<Refusal | null> {
    return new Promise((resolve) => {
      if (this.#pending.push({ envelope, resolve }) === 1)
        void this.#cache.runSerially(() => waitForReads().then(() => this.#processQueue(this.#pending.splice(0))));
    });
  }

  async #processQueue(queue: QueuedCommand[]): Promise<void> {
    let releasePriority: (() => void) | undefined;
    while (queue.length > 0) {
      try {
        const results = await this.#executeBatch(queue.slice(0, MAX_BATCH_SIZE).map(({ envelope }) => envelope));
        for (const result of results) queue.shift()?.resolve(result);
      } catch (error) {
        this.#cache.invalidate();
        // After a conflict, the same envelopes are decided again on the reloaded state.
        if (error instanceof ConflictError) {
          this.#pessimisticCommitsLeft = PESSIMISTIC_COMMIT_COUNT;
          releasePriority = this.#dependencies.store.peers?.requestWritePriority(this.#cache.record.id);
          continue;
        }
        // Retry individually, so that one envelope's failure does not fail the others.
        if (queue.length > 1) for (const queuedCommand of queue.splice(0)) await this.#processQueue([queuedCommand]);
        else {
          this.#dependencies.reportError(error);
          const isStoreError = error instanceof CommitError || isStoreFailure(error);
          queue.pop()?.resolve(createRefusal(isStoreError ? "refusal.notSaved" : "refusal.failed"));
        }
      }
    }
    releasePriority?.();
  }

  /**
   * Decides and commits `envelopes` up to the first undo, after which the state must be replayed. Unless
   * `isPessimistic`, it uses the cached state, since the store rejects a duplicate sequence or id. Refusals have no
   * such check, so one is returned only after reading the store.
   */
  async #executeBatch(
    envelopes: CommandEnvelope[],
    isPessimistic = this.#pessimisticCommitsLeft-- > 0,
  ): Promise<(Refusal | null)[]> {
    const state = (!isPessimistic && this.#cache.cached) || (await this.#cache.loadCurrent());
    const ids = envelopes.map(({ id }) => id);
    const appliedSequences = isPessimistic
      ? await this.#dependencies.store.getSequences(this.#cache.record.id, ids)
      : new Map<string, number>();
    const accepted: AcceptedCommand[] = [];
    const results: (Refusal | null)[] = [];
    let sliceDeadline = performance.now() + SLICE_MS;
    for (const envelope of envelopes) {
      if (performance.now() > sliceDeadline) {
        await yieldToIo();
        sliceDeadline = performance.now() + SLICE_MS;
      }
      const entry = appliedSequences.has(envelope.id)
        ? null
        : ((envelope.validate && (await envelope.validate())) ?? (await this.#decide(state, envelope, accepted)));
      if (isRefusal(entry) && !isPessimistic) {
        if (accepted.length === 0) return this.#executeBatch(envelopes, true);
        break;
      }
      results.push(isRefusal(entry) ? entry : null);
      if (!entry || isRefusal(entry)) continue;
      accepted.push({ envelope, entry });
      appliedSequences.set(envelope.id, entry.sequence);
      if (envelope.newPlayer) state.people[envelope.seat] = envelope.newPlayer.name;
      if (entry.undoes) break;
      this.#cache.history.snapshotIfDue(state.table);
    }
    if (accepted.length > 0) await this.#commitBatch(state, accepted);
    return results;
  }

  /** Decides `envelope`, loading the earlier entry that it requests, if any, from `uncommitted` or from the store. */
  async #decide(
    { table, personal, people }: CachedTable,
    envelope: CommandEnvelope,
    uncommitted: readonly AcceptedCommand[],
  ): Promise<Entry | Refusal> {
    const decide = (loadedEntry?: Entry) => {
      const commandContext = createCommandContext(envelope, this.#dependencies, personal, loadedEntry);
      commandContext.listOnlineSeats = () => this.#cache.subscribers.listOnlineSeats();
      return runInSlices(envelope.decide(table, commandContext, people), this.#cache.guard);
    };
    try {
      return await decide();
    } catch (error) {
      if (!(error instanceof EntryNotLoadedError)) throw error;
      const uncommittedEntry = uncommitted.find(({ entry }) => entry.sequence === error.sequence)?.entry;
      return decide(
        uncommittedEntry ?? (await readEntry(this.#dependencies.store, this.#cache.record.id, error.sequence)),
      );
    }
  }

  async #commitBatch(state: CachedTable, accepted: AcceptedCommand[]): Promise<void> {
    const entries = accepted.map(({ entry }) => entry);
    const undoneEntries: Entry[] = [];
    // Replay before committing: a stored undo that breaks the replay would make the table permanently unusable.
    const lastEntry = entries.at(-1);
    if (lastEntry?.undoes) {
      state.table = await this.#cache.history.restoreState(entries, undoneEntries);
      recordRetractedEntries(this.#cache.game, lastEntry, undoneEntries);
    }
    const change = { ...buildChange(accepted, state.personal), snapshots: this.#cache.history.takeSnapshots() };
    // Build the view before committing: a stored state whose view throws would make the table permanently unusable.
    const viewChanges = await this.#cache.computeViewChanges(state, undoneEntries.concat(entries));
    await this.#dependencies.store.commit(this.#cache.record.id, change).catch((cause) => {
      throw cause instanceof ConflictError
        ? cause
        : new CommitError(`Commit failed for table ${this.#cache.record.id}`, { cause });
    });
    if (isLargeChange(viewChanges)) await yieldToIo();
    try {
      this.#cache.publishChanges(state, entries, viewChanges);
    } catch (error) {
      // The commit is durable, so it must be acknowledged even though publishing failed.
      this.#dependencies.reportError(error);
    }
  }
}
