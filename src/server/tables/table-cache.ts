import { EVERYONE, type SeatId } from "../../engine/audience.ts";
import type { Game } from "../../engine/game.ts";
import type { Entry } from "../../engine/log/entry.ts";
import { getManagingSeat } from "../../engine/owner.ts";
import { isPersonalEvent, type PersonalData } from "../../engine/personal-data.ts";
import type { TableState } from "../../engine/table-state.ts";
import { createSectionPatch, type ViewPatch } from "../../engine/views/serialized-view.ts";
import { findStaleSections } from "../../engine/views/table-view.ts";
import type { ViewFragment } from "../../engine/views/view-fragment.ts";
import type { PeopleView } from "../../protocol/messages.ts";
import type { HostViewSchema } from "../../protocol/view-schema.ts";
import type { TableRecord } from "../../storage/store.ts";
import { createSerialQueue } from "../../util/serial-queue.ts";
import { addDefaultDocuments } from "../packs/shipped.ts";
import { runInSlices, yieldToIo } from "../time-slice.ts";
import type { HostDependencies } from "./host-dependencies.ts";
import { TableHistory } from "./log/history.ts";
import { SubscriberSet } from "./subscriber-set.ts";
import { loadHostedGameTexts, ViewTranslator } from "./translation/view-translator.ts";
import { createRulesGuard, type RulesGuard } from "./watchdog.ts";

export interface CachedTable {
  table: TableState;
  people: PeopleView;
  personal: PersonalData;
}

interface ViewChanges {
  patch: ViewPatch;
  /** The players, if they may have changed. */
  players: readonly SeatId[] | undefined;
  translator: ViewTranslator;
}

/** Whether publishing `changes` needs a time slice of its own. */
export const isLargeChange = ({ patch }: ViewChanges) => patch.some(({ subjects }) => subjects.length > 500);

const isSeatChange = ({ scope, undoes, events }: Entry) =>
  scope === "table" &&
  (undoes !== undefined || events.some(({ type }) => type === "seatTaken" || type === "seatRemoved"));

/**
 * Whether the entry can be applied incrementally. An undo needs a replay, and names and documents are stored outside
 * the log.
 */
const isSelfContained = ({ undoes, events }: Entry) =>
  !undoes && !events.some((event) => event.type === "seatTaken" || isPersonalEvent(event));

interface CacheListener {
  /** Called inside `TableCache.runSerially`, after each published change. */
  onStateChange(): void;
  /** Called when a device connects to this server or disconnects from it. */
  onPresenceChange(): void;
}

/** In-memory state of one table, synchronised with the store. Updates the subscribers on each change. */
export class TableCache {
  readonly record: TableRecord;
  readonly game: Game;
  readonly guard: RulesGuard;
  readonly history: TableHistory;
  readonly subscribers: SubscriberSet;
  /** Serialises every read and write of the state. */
  readonly runSerially = createSerialQueue();
  readonly #dependencies: HostDependencies;
  readonly #listener: CacheListener;
  #cached: CachedTable | undefined;
  #publishedSequence: number | undefined;

  constructor(record: TableRecord, game: Game, dependencies: HostDependencies, listener: CacheListener) {
    this.record = record;
    this.game = game;
    this.#dependencies = dependencies;
    this.guard = createRulesGuard(record, dependencies.getTime);
    this.history = new TableHistory(dependencies.store, record.id, game, dependencies.build, this.guard);
    this.subscribers = new SubscriberSet((seats) => {
      dependencies.store.peers?.announceSeats(record.id, seats);
      listener.onPresenceChange();
    });
    this.#listener = listener;
  }

  /** Queues `task`, and calls it with the state as it is in the store by then. */
  withCurrentState<Result>(task: (state: CachedTable) => Result | Promise<Result>): Promise<Result> {
    return this.runSerially(async () => task(await this.loadCurrent()));
  }

  /** The cached state, without querying the store. */
  get cached(): CachedTable | undefined {
    return this.#cached;
  }

  /** The last sequence published to subscribers. */
  get publishedSequence(): number {
    return this.#publishedSequence ?? 0;
  }

  /** Discards a state that may differ from the store. It is reloaded on the next use. */
  invalidate(): void {
    this.#cached = undefined;
  }

  /** Returns the state as currently stored. Publishes any entries that another writer has added. */
  async loadCurrent(): Promise<CachedTable> {
    const { store } = this.#dependencies;
    const { id } = this.record;
    const listUnpublishedEntries = async () =>
      this.#publishedSequence === undefined ? [] : store.listEntriesAfter(id, this.#publishedSequence);
    const cached = this.#cached;
    if (cached) {
      const missedEntries = await listUnpublishedEntries();
      if (missedEntries.length === 0) return cached;
      this.#cached = undefined;
      if (missedEntries.every(isSelfContained)) {
        this.history.applyEntries(cached.table, missedEntries);
        return this.publishChanges(cached, missedEntries, await this.computeViewChanges(cached, missedEntries));
      }
    }
    const state = {
      table: await this.history.restoreState(),
      people: await store.getPeople(id),
      personal: await addDefaultDocuments(this.game.id, await store.getPersonalData(id)),
    };
    const missedEntries = (await listUnpublishedEntries()).filter((entry) => entry.sequence <= state.table.sequence);
    const viewChanges = await this.computeViewChanges(state);
    if (!isLargeChange(viewChanges)) return this.publishChanges(state, missedEntries, viewChanges);
    await yieldToIo();
    this.publishChanges(state, missedEntries, viewChanges);
    await yieldToIo();
    return state;
  }

  /** Rebuilds the parts of the view that `entries` may have changed, or all of it, without publishing them. */
  async computeViewChanges({ table, people, personal }: CachedTable, entries?: readonly Entry[]): Promise<ViewChanges> {
    const source = { game: this.game, table, personal };
    const stale = this.guard(() => findStaleSections(source, entries));
    const patch = await runInSlices(this.subscribers.view.buildPatch(source, stale), this.guard);
    const published = this.subscribers.translator;
    const hasSameDocuments = entries?.every(({ events }) => !events.some(isPersonalEvent));
    const translator =
      published && (hasSameDocuments || published.isCurrent(personal))
        ? published
        : new ViewTranslator(await loadHostedGameTexts(this.game), personal);
    await runInSlices(this.subscribers.prepareTranslations(patch, translator));
    if (entries && !entries.some(isSeatChange)) return { patch, players: undefined, translator };
    const peopleFragment: ViewFragment<HostViewSchema> = { key: "people", audience: EVERYONE, value: people };
    return { patch: [...patch, createSectionPatch("people", [peopleFragment])], players: table.players, translator };
  }

  publishChanges(
    state: CachedTable,
    entries: readonly Entry[],
    { patch, players, translator }: ViewChanges,
  ): CachedTable {
    this.subscribers.managingSeat = getManagingSeat(state.table);
    this.subscribers.publishChanges(patch, entries, players, translator);
    this.#publishedSequence = state.table.sequence;
    this.#cached = state;
    this.#listener.onStateChange();
    return state;
  }
}
