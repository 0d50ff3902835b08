import { type DieSource, systemDice } from "../dice/sources.ts";
import { cloneAsJson } from "../util/json-clone.ts";
import { runToCompletion } from "../util/steps.ts";
import { MAGISTER, type SeatId, type Viewer } from "./audience.ts";
import type { CommandContext } from "./commands/command-context.ts";
import { type DueOptions, submitDueCommand } from "./commands/due.ts";
import { getPreconditions } from "./commands/revisions.ts";
import { joinTable, type Preview, previewCommand, submitCommand } from "./commands/submit.ts";
import type { Game, GameState } from "./game.ts";
import { recordRetractedEntries } from "./log/dependent-entries.ts";
import { type Entry, type LogItem, toLogItem } from "./log/entry.ts";
import { createActiveEntryFilter, getNextSnapshotSequence, replayEntries } from "./log/replay.ts";
import { appendLogItems } from "./log/retraction.ts";
import type { PersonalData } from "./personal-data.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import { createEmptyTable, type TableState } from "./table-state.ts";
import { buildTableFragments, filterFragments } from "./views/table-view.ts";

export interface MemoryTableOptions {
  /** The source of all randomness. Defaults to `systemDice`. */
  dice?: DieSource;
  /** Returns the current time in milliseconds. Defaults to a constant 0. */
  clock?: () => number;
}

export interface SendOptions {
  /** Faces from real dice, in the order rolled. */
  dice?: readonly number[];
  /** The id of the entry, from which the ids of the entities that it creates are derived. */
  id?: string;
  /**
   * The seat's `view` when the command was composed. The command is refused if the scene, turn or step in it is stale.
   */
  seen?: Record<string, unknown>;
}

/**
 * An in-memory table with no server or store. A player's name is their seat id. The `dice` option defaults to
 * `systemDice`, and `clock` to a constant 0.
 */
export class MemoryTable<State extends GameState = GameState> {
  /** The rules in use. */
  readonly game: Game<State>;
  /** The full log, including secret entries, oldest first. */
  readonly entries: Entry[] = [];
  /** The engine's state, which contains the game's. */
  table: TableState<State>;
  /** The personal data and documents, which are stored outside the log. */
  personal: PersonalData = new Map();
  readonly #random: DieSource;
  readonly #clock: () => number;
  #snapshots: { sequence: number; json: string }[] = [];

  constructor(game: Game<State>, { dice = systemDice, clock = () => 0 }: MemoryTableOptions = {}) {
    this.game = game;
    this.table = createEmptyTable(game);
    this.#random = dice;
    this.#clock = clock;
  }

  /** The game's own state, secrets included. */
  get state(): State {
    return this.table.play;
  }

  /** Adds a player with the id `seat`. Returns the stored entry, or a refusal. */
  join(seat: SeatId): Entry | Refusal {
    return this.#commitEntry(joinTable(this.table, this.#createCommandContext(seat)));
  }

  /** Submits `command` as `seat`. Returns the stored entry, or a refusal, in which case nothing has changed. */
  send(seat: SeatId, command: unknown, { dice, id, seen }: SendOptions = {}): Entry | Refusal {
    const preconditions = seen && getPreconditions(this.game.revisions, seen, seat, Object(command));
    return this.#commitEntry(
      runToCompletion(
        submitCommand(this.game, this.table, this.#createCommandContext(seat, id), command, { dice, preconditions }),
      ),
    );
  }

  /** Stores the entry that `decide` applies to the table on behalf of the Magister. For entries that no command makes. */
  commit(decide: (commandContext: CommandContext) => Entry | Refusal): Entry | Refusal {
    return this.#commitEntry(decide(this.#createCommandContext(MAGISTER)));
  }

  /** Submits every scheduled command, or step of an adventure, that is due at the clock's current time. */
  tick(options?: DueOptions): void {
    const submitNextDue = () =>
      runToCompletion(submitDueCommand(this.game, this.table, this.#createCommandContext(MAGISTER), options));
    for (let entry = submitNextDue(); entry; entry = submitNextDue()) this.#commitEntry(entry);
  }

  /** Dry-runs `command` as `seat`, and returns its refusal or the game's forecast. Changes nothing. */
  preview(seat: SeatId, command: unknown): Preview {
    return previewCommand(this.game, this.table, this.#createCommandContext(seat), command);
  }

  /** Returns a copy of the view fragments that `seat` may see, by key. */
  view(seat: Viewer): Record<string, unknown> {
    return cloneAsJson(filterFragments(buildTableFragments(this), seat));
  }

  /** Returns the log items that `seat` may see, oldest first. */
  log(seat: Viewer): LogItem[] {
    return appendLogItems(
      [],
      this.entries.flatMap((entry) => toLogItem(entry, seat) ?? []),
    );
  }

  #createCommandContext(seat: SeatId, id = `e${this.table.sequence + 1}`): CommandContext {
    let idCount = 0;
    return {
      id,
      seat,
      now: this.#clock(),
      random: this.#random,
      personal: this.personal,
      generateId: () => `${id}.${++idCount}`,
      readEntry: (sequence) => this.entries[sequence - 1] as Entry,
    };
  }

  #commitEntry(result: Entry | Refusal): Entry | Refusal {
    if (isRefusal(result)) return result;
    this.entries.push(result);
    if (result.undoes) this.#rewindTo(result, result.undoes.sequence);
    const { sequence = 0, json = "" } = this.#snapshots.at(-1) ?? {};
    if (this.table.sequence >= getNextSnapshotSequence(sequence, json.length))
      this.#snapshots.push({ sequence: this.table.sequence, json: JSON.stringify(this.table) });
    return result;
  }

  #rewindTo(undo: Entry, undoneSequence: number): void {
    const laterEntries = this.entries.slice(undoneSequence - 1);
    const isActive = createActiveEntryFilter(new Set(laterEntries.flatMap(({ undoes }) => undoes?.sequence ?? [])));
    recordRetractedEntries(
      this.game,
      undo,
      laterEntries.filter((entry) => !isActive(entry)),
    );
    this.#snapshots = this.#snapshots.filter((snapshot) => snapshot.sequence < undoneSequence);
    const snapshot = this.#snapshots.at(-1);
    const baseState: TableState<State> = snapshot ? JSON.parse(snapshot.json) : createEmptyTable(this.game);
    this.table = replayEntries(this.game, baseState, cloneAsJson(this.entries.slice(baseState.sequence)));
  }
}
