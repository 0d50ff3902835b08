import type { AdventureSource } from "../../engine/adventure/run.ts";
import { type DueOptions, getDueTime } from "../../engine/commands/due.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { getTimeoutTime } from "../../engine/turn-timer/state.ts";
import { ActionPlanner } from "../search/action-planner.ts";
import { runSearch as runSearchInPool } from "../search/search-pool.ts";
import { Attendance } from "./attendance.ts";
import { type CommandEnvelope, createDueEnvelope } from "./command-envelope.ts";
import { DeadlineTimer } from "./deadline-timer.ts";
import type { HostDependencies } from "./host-dependencies.ts";
import type { CachedTable, TableCache } from "./table-cache.ts";

const DEFAULT_PACE_MS = 1000;

/**
 * Submits a table's scheduled commands, and its adventure's steps and turn timer while someone is connected. Each step has a timer of
 * its own, so other tables run between any two. What is due is decided in the writer, so a spurious submission is refused.
 */
export class DueScheduler {
  readonly #cache: TableCache;
  readonly #getTime: () => number;
  readonly #paceMs: number;
  readonly #reportError: (error: unknown) => void;
  readonly #submitEnvelope: (envelope: CommandEnvelope) => Promise<Refusal | null>;
  readonly #timer: DeadlineTimer;
  readonly #planner: ActionPlanner;
  readonly #attendance = new Attendance();

  constructor(
    cache: TableCache,
    { getTime, reportError, paceMs = DEFAULT_PACE_MS, runSearch = runSearchInPool }: HostDependencies,
    submitEnvelope: (envelope: CommandEnvelope) => Promise<Refusal | null>,
  ) {
    this.#cache = cache;
    this.#getTime = getTime;
    this.#paceMs = paceMs;
    this.#reportError = reportError;
    this.#submitEnvelope = submitEnvelope;
    this.#planner = new ActionPlanner({ runSearch, reportError, onSearchEnd: () => this.queueUpdate() });
    this.#timer = new DeadlineTimer(
      getTime,
      () => void (cache.game.tabletop ? this.#submitAdventureStep() : this.submitDueCommands()),
    );
  }

  /** Sets the timer for the cached state. Must be called inside `TableCache.runSerially`. */
  update(): void {
    const { cached, game } = this.#cache;
    if (!cached) return;
    const deadline = game.tabletop ? this.#getAdventureDeadline(cached) : getDueTime({ ...cached, game });
    this.#timer.set(deadline, cached.table.sequence);
  }

  /** Calls `update` once no command is half applied. */
  queueUpdate(): void {
    if (this.#cache.game.tabletop) this.#cache.runSerially(async () => this.update()).catch(this.#reportError);
  }

  /** Submits every scheduled command of the game that is due. */
  async submitDueCommands(): Promise<void> {
    while (
      (await this.#submitEnvelope(createDueEnvelope(this.#cache.game, (source) => this.#getOptions(source)))) === null
    );
  }

  stop(): void {
    this.#timer.stop();
  }

  async #submitAdventureStep(): Promise<void> {
    const refusal = await this.#submitEnvelope(
      createDueEnvelope(this.#cache.game, (source) => this.#getOptions(source)),
    );
    // The deadline may have been a player's absence that made nothing due.
    if (refusal) this.queueUpdate();
  }

  /** Returns undefined while an adventure must not run. */
  #getOptions(source: AdventureSource): DueOptions | undefined {
    const { attendedSince } = this.#attendance;
    const now = this.#getTime();
    if (attendedSince === undefined || now < attendedSince + this.#paceMs) return undefined;
    const options = { paceMs: this.#paceMs, absentSeats: this.#attendance.listAbsentSeats(now) };
    if (!this.#planner.prepareStep(source, options)) return undefined;
    return { ...options, chooseCommand: this.#planner.chooseCommand };
  }

  #getAdventureDeadline(state: CachedTable): number | undefined {
    const { game, subscribers, guard } = this.#cache;
    const now = this.#getTime();
    // A server with no subscriber does not follow the log, and leaves the table to one that has.
    this.#attendance.update(state.table.players, subscribers.isEmpty ? [] : subscribers.listOnlineSeats(), now);
    const { attendedSince } = this.#attendance;
    if (attendedSince === undefined) return undefined;
    if (!state.table.adventure) return getTimeoutTime(state.table);
    const options = { paceMs: this.#paceMs, absentSeats: this.#attendance.listAbsentSeats(now) };
    // The search starts now, so it overlaps the delay. Its end calls `update` again.
    if (!guard(() => this.#planner.prepareStep({ ...state, game }, options))) return undefined;
    const dueTime = guard(() => getDueTime({ ...state, game }, options)) ?? Number.POSITIVE_INFINITY;
    return Math.max(attendedSince + this.#paceMs, Math.min(dueTime, this.#attendance.getNextAbsenceTime(now)));
  }
}
