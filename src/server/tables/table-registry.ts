import { dequal } from "dequal/lite";
import { MAGISTER, type SeatId } from "../../engine/audience.ts";
import { generateCode } from "../../engine/codes.ts";
import type { Game } from "../../engine/game.ts";
import type { PersonalData } from "../../engine/personal-data.ts";
import { createRefusal, isRefusal, type Refusal, RefusalError } from "../../engine/refusal.ts";
import { createEmptyTable } from "../../engine/table-state.ts";
import { parseInput } from "../../engine/validation/issues.ts";
import { GAME_IDS, loadGame } from "../../games/index.ts";
import type { SeatGrant } from "../../protocol/messages.ts";
import type { NewTable } from "../../protocol/requests.ts";
import { setArchived } from "../../storage/archive.ts";
import { ConflictError, type TableRecord } from "../../storage/store.ts";
import { generateId, generateKey, hashKey } from "../auth/keys.ts";
import { ChangeDispatcher, type TableChangeHandler } from "../cluster/change-dispatcher.ts";
import { loadDemo } from "../packs/demo.ts";
import { runInSlices, waitForTimeSlice } from "../time-slice.ts";
import {
  type AcceptedCommand,
  buildChange,
  type CommandEnvelope,
  createCommandContext,
  createCommandEnvelope,
  createJoinEnvelope,
  createOwnershipEnvelope,
} from "./command-envelope.ts";
import { commitNewTable } from "./commit-new-table.ts";
import type { HostDependencies } from "./host-dependencies.ts";
import { needsSnapshotRefresh, TableHistory } from "./log/history.ts";
import { TableHost } from "./table-host.ts";
import { loadHostedGameTexts } from "./translation/view-translator.ts";
import { createRulesGuard } from "./watchdog.ts";

const IDLE_TIMEOUT_MS = 60_000;

/** The seat that a key authenticates. `record` is freshly read from the store; `host.record` may be stale. */
export interface AuthenticatedSeat {
  record: TableRecord;
  host: TableHost;
  seat: SeatId;
}

/** Gives the house rules of a new table's pack, and the envelope that stores the pack once the table has its options. */
export type WorldPreparer = (game: Game, tableName: string) => Promise<{ options: object; envelope: CommandEnvelope }>;

interface LoadedTable extends TableChangeHandler {
  host: TableHost;
  usedAt: number;
}

async function loadTableGame(record: TableRecord): Promise<Game> {
  const game = await loadGame(record.game);
  if (!game) throw new Error(`Unknown game in this version of Magister: ${record.game}`);
  return game;
}

/** The initial options and world are not a rule change, so their entries have no log lines and cannot be undone. */
const withoutLogOrUndo = ({ envelope, entry }: AcceptedCommand): AcceptedCommand => ({
  envelope,
  entry: { ...entry, lines: [], undoableBy: "nobody" },
});

/** Creates a server's tables, and caches a `TableHost` for each one in use. */
export class TableRegistry {
  readonly #dependencies: HostDependencies;
  readonly #loadedTables = new Map<string, LoadedTable>();
  readonly #changeDispatcher: ChangeDispatcher;
  #isListening = false;

  constructor(dependencies: HostDependencies) {
    this.#dependencies = dependencies;
    this.#changeDispatcher = new ChangeDispatcher(dependencies.store, this.#loadedTables, dependencies.reportError);
  }

  /** Stores the table, its first entries and its creator's key in one atomic commit. */
  async create(
    request: Omit<NewTable, "pack"> & { game: string },
    prepareWorld?: WorldPreparer,
  ): Promise<SeatGrant | Refusal> {
    const game = await loadGame(request.game);
    if (!game)
      return createRefusal("fault.choice", { field: "game", choices: GAME_IDS.join(", "), found: request.game });
    const demo = request.demo ? await loadDemo(game) : undefined;
    // Lists of tables show the stored name, so it is in its creator's language.
    const { builtIn } = await loadHostedGameTexts(game);
    const name = request.name ?? (demo && (builtIn.findForms(demo.name)?.[request.language ?? "en"] ?? demo.name));
    if (name === undefined) return createRefusal("fault.missing", { field: "name" });

    const table = createEmptyTable(game);
    const personal: PersonalData = new Map();
    const world = await prepareWorld?.(game, name);
    const options = parseInput(game.options, { ...table.play.options, ...world?.options, ...request.options });
    const acceptEnvelope = async (envelope: CommandEnvelope): Promise<AcceptedCommand> => {
      // A game's first commands also compile its rules and schemas.
      await waitForTimeSlice();
      const commandContext = createCommandContext(envelope, this.#dependencies, personal);
      const entry = await runInSlices(envelope.decide(table, commandContext, {}));
      if (!isRefusal(entry)) return { envelope, entry };
      // The request's pack or house rules may be at fault.
      if (world || request.options) throw new RefusalError(entry);
      throw new Error(`A set-up command of a new ${game.id} table was refused: ${entry.refused.key}`);
    };
    const acceptCommand = (command: unknown) =>
      acceptEnvelope(createCommandEnvelope(game, MAGISTER, generateId(), command));
    const { owner } = request;
    const [seat, key] = [owner ? generateId() : MAGISTER, generateKey()];
    const ownerEnvelopes = owner
      ? [
          createJoinEnvelope(seat, owner.name, hashKey(key)),
          createOwnershipEnvelope(seat, owner.difficulty ?? "normal"),
        ]
      : [];
    const accepted = [
      await acceptCommand({ type: "configure", name }),
      ...(dequal(options, table.play.options)
        ? []
        : [withoutLogOrUndo(await acceptCommand({ type: "setOptions", options }))]),
      ...(world ? [withoutLogOrUndo(await acceptEnvelope(world.envelope))] : []),
      ...(await Array.fromAsync(demo?.commands ?? [], acceptCommand)),
      ...(await Array.fromAsync(ownerEnvelopes, acceptEnvelope)),
    ];
    const record = {
      id: generateId(),
      game: game.id,
      code: generateCode(this.#dependencies.dice),
      name,
      createdAt: this.#dependencies.getTime(),
    };
    try {
      await commitNewTable(this.#dependencies, record, {
        ...buildChange(accepted, personal),
        keys: [{ seat, hash: hashKey(key) }],
      });
    } catch (error) {
      if (error instanceof ConflictError) return this.create(request, prepareWorld);
      throw error;
    }
    return { table: record.id, name, game: game.id, seat, key };
  }

  async findSeatByKey(key: string): Promise<AuthenticatedSeat | undefined> {
    const { store } = this.#dependencies;
    const keyOwner = await store.findSeatByKey(hashKey(key));
    const record = keyOwner && (await store.findTable(keyOwner.table));
    return record && { record, host: await this.getHost(record), seat: keyOwner.seat };
  }

  async getHost(record: TableRecord): Promise<TableHost> {
    const game = await loadTableGame(record);
    if (record.archived) {
      const closedHost = new TableHost(record, game, this.#dependencies);
      await closedHost.shutDown("archived");
      return closedHost;
    }
    const loadedTable =
      this.#loadedTables.get(record.id) ?? this.#registerHost(new TableHost(record, game, this.#dependencies));
    loadedTable.usedAt = this.#dependencies.getTime();
    return loadedTable.host;
  }

  #registerHost(host: TableHost): LoadedTable {
    const { id } = host.record;
    // An error here recurs on the table's next request, and is reported then.
    const ignoreError = () => {};
    const loadedTable: LoadedTable = {
      host,
      usedAt: this.#dependencies.getTime(),
      syncLog: () => host.syncLog().catch(ignoreError),
      pauseWrites: () => host.pauseWrites().catch(ignoreError),
      applyRevision: (revision) =>
        (revision && !revision.isArchived
          ? host.applyRevision(revision)
          : this.#shutDownHost(id, revision ? "archived" : "deleted")
        ).catch(ignoreError),
    };
    this.#loadedTables.set(id, loadedTable);
    // Load the seats that are online at other servers.
    if (this.#isListening) void this.#changeDispatcher.handleNotification({ about: "seats", tables: [id] });
    return loadedTable;
  }

  /** Archives or restores a table. Its keys are retained. */
  async setArchived(id: string, isArchived: boolean): Promise<void> {
    await setArchived(this.#dependencies.store, id, isArchived);
    if (isArchived) await this.#shutDownHost(id, "archived");
  }

  async deleteTable(id: string): Promise<void> {
    await this.#dependencies.store.deleteTable(id, () => this.#shutDownHost(id, "deleted"));
  }

  /** Polls, in one query, for other processes' changes to the loaded tables. */
  pollChanges(): Promise<void> {
    return this.#changeDispatcher.handleNotification({ about: "seats", tables: [...this.#loadedTables.keys()] });
  }

  /** Subscribes to other servers' change notifications. */
  listenToPeers(): void {
    const { peers } = this.#dependencies.store;
    this.#isListening = peers !== undefined;
    peers?.listen({
      onNotification: (notification) => void this.#changeDispatcher.handleNotification(notification),
      onBroadcast: (tableId, message) => this.#loadedTables.get(tableId)?.host.broadcastMessage(message),
    });
  }

  /** After an upgrade, rebuilds the snapshots of long logs ahead of use, newest table first. */
  async refreshSnapshots(signal: AbortSignal): Promise<void> {
    const { store, build, getTime, reportError } = this.#dependencies;
    for (const record of (await store.listTables()).reverse()) {
      if (signal.aborted) return;
      try {
        if (record.archived || !(await needsSnapshotRefresh(store, record.id, build))) continue;
        await new TableHistory(
          store,
          record.id,
          await loadTableGame(record),
          build,
          createRulesGuard(record, getTime),
        ).refreshSnapshots();
      } catch (error) {
        reportError(error);
      }
    }
  }

  async #shutDownHost(id: string, reason: "archived" | "deleted"): Promise<void> {
    const loadedTable = this.#loadedTables.get(id);
    this.#loadedTables.delete(id);
    await loadedTable?.host.shutDown(reason);
  }

  /** Unloads tables that have no subscriber and have been unused for `IDLE_TIMEOUT_MS`. */
  evictIdleTables(): void {
    for (const [id, { host, usedAt }] of this.#loadedTables) {
      if (host.hasSubscribers || this.#dependencies.getTime() - usedAt <= IDLE_TIMEOUT_MS) continue;
      this.#loadedTables.delete(id);
      void host.close();
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#loadedTables.values()].map(({ host }) => host.close()));
  }
}
