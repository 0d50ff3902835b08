import type { Viewer } from "../../../engine/audience.ts";
import type { Game } from "../../../engine/game.ts";
import { ENTRY_FORMAT, type Entry, type LogItem } from "../../../engine/log/entry.ts";
import { createActiveEntryFilter, replayEntries } from "../../../engine/log/replay.ts";
import type { TableState } from "../../../engine/table-state.ts";
import type { LogPage } from "../../../protocol/messages.ts";
import { ConflictError, END_OF_LOG, type Snapshot, type Store } from "../../../storage/store.ts";
import { cloneAsJson } from "../../../util/json-clone.ts";
import { yieldToIo } from "../../time-slice.ts";
import { type RulesGuard, runUnguarded } from "../watchdog.ts";
import { readEntry, readLogItems } from "./log-items.ts";
import { SnapshotCache } from "./snapshot-cache.ts";

/** A shorter log replays in a few milliseconds. */
const MIN_REFRESH_ENTRIES = 1000;
const PAGE_SIZE = 50;
const MAX_PAGE_BYTES = 1024 * 1024;

export const needsSnapshotRefresh = async (store: Store, tableId: string, build: string) =>
  (await store.getLastSequence(tableId)) >= MIN_REFRESH_ENTRIES && !(await store.hasSnapshot(tableId, build));

/** Restores one table's state from its log, and reads pages of the log per viewer. */
export class TableHistory {
  readonly #store: Store;
  readonly #tableId: string;
  readonly #game: Game;
  readonly #build: string;
  readonly #guard: RulesGuard;
  readonly #snapshots: SnapshotCache;

  constructor(store: Store, table: string, game: Game, build: string, guard = runUnguarded) {
    this.#store = store;
    this.#tableId = table;
    this.#game = game;
    this.#build = build;
    this.#guard = guard;
    this.#snapshots = new SnapshotCache(game, build);
  }

  /**
   * Returns the state after the stored log and then `uncommitted`, of which only the last entry may be an undo. The
   * entries that such an undo excludes are appended to `excluded`.
   */
  async restoreState(uncommitted: readonly Entry[] = [], excluded: Entry[] = []): Promise<TableState> {
    const undoneSequence = uncommitted.at(-1)?.undoes?.sequence;
    // Deciding the undo has read the undone entry, which may be large.
    if (undoneSequence !== undefined) await yieldToIo();
    // Without an undo, the reason to restore is that memory may differ from the store, and so may a checkpoint.
    const checkpoint = undoneSequence === undefined ? undefined : this.#snapshots.restoreCheckpoint(undoneSequence);
    const findSnapshot = () => this.#store.findLatestSnapshot(this.#tableId, this.#build, undoneSequence);
    const snapshot = checkpoint ? undefined : await findSnapshot();
    const state = checkpoint ?? (await this.#snapshots.restoreSnapshot(snapshot));
    const lastSequence = await this.#store.getLastSequence(this.#tableId);
    const range = { after: state.sequence, before: lastSequence + 1 };
    const undoneSequences = new Set((await this.#store.listUndos(this.#tableId, range)).map(({ undoes }) => undoes));
    // Another writer's undo may have deleted the snapshot since it was read.
    const mayBeStale = snapshot && undoneSequences.values().some((sequence) => sequence <= state.sequence);
    if (mayBeStale && (await findSnapshot())?.json !== snapshot.json) return this.restoreState(uncommitted, excluded);
    if (undoneSequence !== undefined) undoneSequences.add(undoneSequence);

    const captureIfDue = () => this.#snapshots.captureIfDue(state, lastSequence - state.sequence);
    const earlierUndone = await Array.fromAsync(
      undoneSequences.values().filter((sequence) => sequence <= state.sequence),
      (sequence) => readEntry(this.#store, this.#tableId, sequence) as Promise<Entry>,
    );
    const isEffective = createActiveEntryFilter(undoneSequences, earlierUndone);
    const applyBatch = async (entries: readonly Entry[]) => {
      // Reading a batch and applying it each take a time slice.
      await yieldToIo();
      const { active = [], inactive = [] } = Object.groupBy(entries, (entry) =>
        isEffective(entry) ? "active" : "inactive",
      );
      excluded.push(...inactive.filter(({ sequence }) => sequence >= (undoneSequence ?? END_OF_LOG)));
      this.applyEntries(state, active, captureIfDue);
    };
    captureIfDue();
    await yieldToIo();
    for await (const entries of this.#store.readLog(this.#tableId, range)) await applyBatch(entries);
    await applyBatch(cloneAsJson(uncommitted.filter(({ sequence }) => sequence > range.after)));
    return state;
  }

  /** Replays `entries` onto `table`. The caller must exclude undone entries. */
  applyEntries(table: TableState, entries: readonly Entry[], afterEach?: (table: TableState) => void): void {
    if (entries.some(({ format }) => format > ENTRY_FORMAT))
      throw new Error("A newer version of Magister wrote this table");
    this.#guard(() => replayEntries(this.#game, table, entries, afterEach));
  }

  /** Replaces all stored snapshots with this build's, so that opening the table needs no long replay. */
  async refreshSnapshots(): Promise<void> {
    const { sequence } = await this.restoreState();
    await this.#snapshots.waitUntilEncoded();
    const change = { entries: [], staleFrom: 0, snapshots: this.takeSnapshots(), snapshotsAsOf: sequence };
    await this.#store.commit(this.#tableId, change).catch((error) => {
      // On a conflict, the other writer will store snapshots of its own state.
      if (!(error instanceof ConflictError)) throw error;
    });
  }

  /** Queues a snapshot of `table` if its sequence has reached the next scheduled one. */
  snapshotIfDue(table: TableState): void {
    this.#snapshots.captureIfDue(table);
  }

  /** Removes and returns the snapshots to store with the next commit. */
  takeSnapshots(): Snapshot[] {
    return this.#snapshots.takeUnsaved();
  }

  /** Returns the newest items visible to `viewer` with a sequence less than `before`. */
  async readPage(viewer: Viewer, before: number): Promise<LogPage> {
    const log: LogItem[] = [];
    let pageBytes = 0;
    const range = { after: 0, before, newestFirst: true, batch: PAGE_SIZE + 1 };
    const query = { tableId: this.#tableId, game: this.#game, viewer, range };
    for await (const batch of readLogItems(this.#store, query)) {
      const items = batch.map(({ item }) => item);
      if (log.push(...items) > PAGE_SIZE) break;
      pageBytes += JSON.stringify(items).length;
      if (pageBytes > MAX_PAGE_BYTES) return { log: log.reverse(), hasOlder: true };
    }
    return { log: log.slice(0, PAGE_SIZE).reverse(), hasOlder: log.length > PAGE_SIZE };
  }

  async findEntry(id: string): Promise<Entry | undefined> {
    const sequence = (await this.#store.getSequences(this.#tableId, [id])).get(id);
    return sequence === undefined ? undefined : readEntry(this.#store, this.#tableId, sequence);
  }

  async readPageBefore(viewer: Viewer, itemId: string): Promise<LogPage> {
    const sequences = await this.#store.getSequences(this.#tableId, [itemId]);
    return this.readPage(viewer, sequences.get(itemId) ?? 0);
  }
}
