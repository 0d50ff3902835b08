import { MAGISTER, type SeatId, type Viewer } from "../../engine/audience.ts";
import type { CommandOptions } from "../../engine/commands/submit.ts";
import { type Preview, previewCommand } from "../../engine/commands/submit.ts";
import type { Game } from "../../engine/game.ts";
import { getManagingSeat } from "../../engine/owner.ts";
import type { PersonalData } from "../../engine/personal-data.ts";
import { createRefusal, type Refusal } from "../../engine/refusal.ts";
import type { TableState } from "../../engine/table-state.ts";
import type { ContentTranslator } from "../../engine/translation/content-translator.ts";
import type { ViewSource } from "../../engine/views/table-view.ts";
import type { Language } from "../../i18n/languages.ts";
import { isMarkerWithin, type Marker } from "../../map/markers.ts";
import type { DismissedMessage, LogPage, MarkerMessage } from "../../protocol/messages.ts";
import type { TableRecord, TableRevision } from "../../storage/store.ts";
import { createSerialQueue } from "../../util/serial-queue.ts";
import type { Steps } from "../../util/steps.ts";
import { generateId, generateKey, hashKey } from "../auth/keys.ts";
import { runInSlices, waitForTimeSlice } from "../time-slice.ts";
import { type BoardView, readBoardView } from "./board-view.ts";
import { createClassSeatEnvelope, listUnseatedChildren } from "./class-seats.ts";
import {
  type CommandEnvelope,
  createCommandEnvelope,
  createJoinEnvelope,
  createWithdrawalEnvelope,
} from "./command-envelope.ts";
import { DueScheduler } from "./due-scheduler.ts";
import type { HostDependencies } from "./host-dependencies.ts";
import { SeatKeys } from "./seat-keys.ts";
import { SeatRequests } from "./seat-requests.ts";
import { getViewer, type Subscriber } from "./subscriber-set.ts";
import { TableCache } from "./table-cache.ts";
import { CommandReader } from "./translation/command-reader.ts";
import { previewTranslated, submitTranslated } from "./translation/translated-commands.ts";
import type { ViewTranslator } from "./translation/view-translator.ts";
import { TableWriter } from "./writer.ts";

/** The server's interface to one table. */
export class TableHost {
  readonly record: TableRecord;
  readonly game: Game;
  readonly seatRequests: SeatRequests;
  readonly keys: SeatKeys;
  readonly #dependencies: HostDependencies;
  readonly #cache: TableCache;
  readonly #writer: TableWriter;
  readonly #scheduler: DueScheduler;
  /** Admits one welcome at a time to the queue of the table, so that a command never waits for all of them. */
  readonly #queueWelcome = createSerialQueue();
  #shutdownReason: DismissedMessage["reason"] | undefined;

  constructor(record: TableRecord, game: Game, dependencies: HostDependencies) {
    this.record = record;
    this.game = game;
    this.#dependencies = dependencies;
    this.#cache = new TableCache(record, game, dependencies, {
      onStateChange: () => this.#scheduler.update(),
      onPresenceChange: () => this.#scheduler.queueUpdate(),
    });
    this.#scheduler = new DueScheduler(this.#cache, dependencies, (envelope) => this.submitEnvelope(envelope));
    this.#writer = new TableWriter(this.#cache, dependencies);
    this.seatRequests = new SeatRequests(this.#cache, dependencies, (envelope) => this.submitEnvelope(envelope));
    this.keys = new SeatKeys(this.#cache, dependencies, this.seatRequests);
  }

  /** The Magister's seat, or the owner's. It is current while the table has a subscriber. */
  get managingSeat(): SeatId {
    return this.#cache.subscribers.managingSeat;
  }

  get hasSubscribers(): boolean {
    return !this.#cache.subscribers.isEmpty;
  }

  /**
   * Resolves with null once the command is durable and published, or if `id` was already applied. Otherwise resolves
   * with a refusal. `language` is that of the texts in both.
   */
  submitCommand(
    seat: SeatId,
    id: string,
    command: unknown,
    { language, ...options }: CommandOptions & { language?: Language | undefined } = {},
  ): Promise<Refusal | null> {
    const submitEnvelope = (envelope: CommandEnvelope) => this.submitEnvelope(envelope);
    // Only a subscriber has a language or is a player's device, and its welcome has loaded the table.
    if (!this.#cache.subscribers.translator)
      return submitEnvelope(createCommandEnvelope(this.game, seat, id, command, options));
    return submitTranslated(this.#createCommandReader(seat, language), { id, command, options }, submitEnvelope);
  }

  /** Resolves with null once the envelope's entry is durable and published, or else with a refusal. */
  submitEnvelope(envelope: CommandEnvelope): Promise<Refusal | null> {
    return this.#shutdownReason
      ? Promise.resolve(createRefusal("refusal.putAway"))
      : this.#writer.submitEnvelope(envelope);
  }

  /** Prevents the command `id` from applying. Resolves with its final outcome: null if it had already applied. */
  async withdrawCommand(seat: SeatId, id: string): Promise<Refusal | null> {
    const envelope = createWithdrawalEnvelope(this.game, seat, id);
    const failure = await this.submitEnvelope(envelope);
    if (failure) return failure;
    const entry = await this.#cache.history.findEntry(envelope.id);
    return entry?.events[0]?.type === "commandWithdrawn" ? createRefusal("refusal.withdrawn") : null;
  }

  async addPlayer(name: string): Promise<{ seat: SeatId; key: string } | Refusal> {
    const [seat, key] = [generateId(), generateKey()];
    const refusal = await this.submitEnvelope(createJoinEnvelope(seat, name, hashKey(key)));
    if (refusal) return refusal;
    const heroEnvelope = await this.#cache.withCurrentState((state) =>
      createClassSeatEnvelope(this.game, state, seat, name),
    );
    // If it is refused, the player still has a seat, and the Magister can assign a hero.
    if (heroEnvelope) await this.submitEnvelope(heroEnvelope);
    return { seat, key };
  }

  async listUnseatedChildren(): Promise<string[]> {
    return this.game.tabletop ? this.#cache.withCurrentState((state) => listUnseatedChildren(this.game, state)) : [];
  }

  previewCommands(seat: SeatId, commands: readonly unknown[], language?: Language): Promise<Preview[]> {
    return this.#cache.withCurrentState(({ table, personal }) => {
      const reader = this.#createCommandReader(seat, language);
      const preview = (command: unknown) =>
        previewCommand(this.game, table, { seat, now: this.#dependencies.getTime(), personal }, command);
      return this.#cache.guard(() => commands.map((command) => previewTranslated(reader, command, preview)));
    });
  }

  async findPublicSheet(code: string, language?: Language) {
    await this.#scheduler.submitDueCommands();
    return this.readState((game, { play }, translator) => {
      const sheet = game.publicSheet?.(play, code);
      if (!sheet) return undefined;
      const { name } = translator.translateValue({ name: sheet.name }, language);
      return { name, sections: translator.translateSections(sheet.sections, language) };
    });
  }

  /** Calls `read` with the current state, which it must not mutate or retain. */
  readState<Result>(
    read: (game: Game, table: TableState, translator: ContentTranslator, personal: PersonalData) => Result,
  ): Promise<Result> {
    return this.#cache.withCurrentState(({ table, personal }) =>
      this.#cache.guard(() => read(this.game, table, this.#translator.content, personal)),
    );
  }

  /** Like `readState`, in time slices and with the documents. The result may retain a document, since none is mutated. */
  readInSteps<Result>(read: (source: ViewSource) => Steps<Result>): Promise<Result> {
    return this.#cache.withCurrentState(({ table, personal }) =>
      runInSlices(read({ game: this.game, table, personal }), this.#cache.guard),
    );
  }

  /** Whether `seat` is the Magister's or a player's, as opposed to a read-only viewer. */
  isSeated(seat: SeatId): Promise<boolean> {
    return this.#cache.withCurrentState(({ table }) => seat === MAGISTER || table.players.includes(seat));
  }

  /** Whether the current view of `seat` contains `id`. */
  isReferencedInView(seat: SeatId, id: string): Promise<boolean> {
    return this.#cache.withCurrentState(() => this.#cache.subscribers.containsText(seat, id));
  }

  /** Returns the grid of the current view of `seat`, or undefined if it has none. */
  readBoard(seat: SeatId): Promise<BoardView | undefined> {
    return this.#cache.withCurrentState(() => readBoardView(this.#cache.subscribers.view, seat));
  }

  /** Relays `marker` to the table's other devices, at every server. */
  async showMarker(sender: Subscriber, marker: Marker): Promise<Refusal | null> {
    const { seat } = sender;
    const board = await this.readBoard(seat);
    if (!board || !isMarkerWithin(marker, board.size, seat === MAGISTER ? board.explored : undefined))
      return createRefusal("refusal.markerHidden");
    const message = JSON.stringify({ type: "marker", seat, marker } satisfies MarkerMessage);
    this.broadcastMessage(message, sender);
    this.#dependencies.store.peers?.broadcastMessage(this.record.id, message);
    return null;
  }

  /** Sends a public `message` to this server's subscribers, except `sender`. */
  broadcastMessage(message: string, sender?: Subscriber): void {
    this.#cache.subscribers.broadcastMessage(message, sender);
  }

  /** Resumes writes, and publishes any entries that another writer has added. */
  async syncLog(): Promise<void> {
    this.#writer.resumeWrites();
    if (this.hasSubscribers) await this.#cache.withCurrentState(() => {});
  }

  pauseWrites(): Promise<void> {
    return this.#writer.pauseWrites();
  }

  /** Dismisses devices whose keys another process has revoked, and publishes new entries to the rest. */
  applyRevision({ sequence, accessVersion, remoteSeats }: TableRevision): Promise<void> {
    return this.#cache.runSerially(async () => {
      this.#cache.subscribers.setRemoteSeats(remoteSeats);
      await this.keys.applyAccessVersion(accessVersion);
      if (this.hasSubscribers && sequence > this.#cache.publishedSequence) await this.#cache.loadCurrent();
      else if (this.game.tabletop) this.#scheduler.update();
    });
  }

  async readOlderPage(viewer: Viewer, before: string, language?: Language): Promise<LogPage> {
    const page = await this.#cache.history.readPageBefore(viewer, before);
    return language ? this.#translator.content.translateValue(page, language) : page;
  }

  /** Sends `subscriber` its full view, and then every update. */
  subscribe(subscriber: Subscriber, key: string, address: string | null): Promise<void> {
    const sendWelcome = async () => {
      await waitForTimeSlice();
      if (this.#shutdownReason) return subscriber.dismiss(this.#shutdownReason);
      const state = await this.#cache.loadCurrent();
      const { seat } = subscriber;
      // The seat may have been moved or removed while this task was queued.
      if (!(await this.#dependencies.store.findSeatByKey(hashKey(key)))) return subscriber.dismiss("unknownKey");
      if (subscriber.isImpersonating && !state.table.players.includes(seat)) return subscriber.dismiss("removed");
      if (seat === getManagingSeat(state.table)) await this.seatRequests.reload();
      const page = await this.#cache.history.readPage(getViewer(subscriber), state.table.sequence + 1);
      if (subscriber.language) {
        const fragments = this.#cache.subscribers.listVisible(getViewer(subscriber));
        await runInSlices(this.#translator.prepareFragments(fragments, subscriber.language));
      }
      this.#cache.subscribers.add(subscriber, hashKey(key), {
        type: "welcome",
        table: this.record.id,
        seat,
        code: this.record.code,
        now: this.#dependencies.getTime(),
        address,
        ...page,
      });
    };
    return this.#queueWelcome(() => this.#cache.runSerially(sendWelcome));
  }

  unsubscribe(subscriber: Subscriber): void {
    this.#cache.subscribers.remove(subscriber);
  }

  /** Resolves when all queued tasks are done. Later deadlines are handled by the table's next host. */
  async close(): Promise<void> {
    this.#scheduler.stop();
    await this.#cache.runSerially(async () => {});
  }

  /** Finishes the queued tasks, then dismisses all current and future subscribers with `reason`. */
  async shutDown(reason: "archived" | "deleted"): Promise<void> {
    this.#shutdownReason = reason;
    await this.close();
    this.#cache.subscribers.dismissWhere(() => true, reason);
  }

  /** Throws unless the table has been loaded. */
  get #translator(): ViewTranslator {
    const { translator } = this.#cache.subscribers;
    if (!translator) throw new Error(`Table ${this.record.id} has no translator, since it is not loaded`);
    return translator;
  }

  #createCommandReader(seat: SeatId, language: Language | undefined): CommandReader {
    return new CommandReader(this.#translator, this.#cache.subscribers, seat, language);
  }
}
