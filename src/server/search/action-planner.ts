import { dequal } from "dequal/lite";
import { findTactic } from "../../engine/adventure/difficulty.ts";
import { type DirectorOptions, findDirection } from "../../engine/adventure/director.ts";
import { type AdventureRun, type AdventureSource, findRun } from "../../engine/adventure/run.ts";
import { hasSearchTactic } from "../../engine/fights.ts";
import type { SearchTask } from "./search-pool.ts";

interface PlannerDependencies {
  runSearch(task: SearchTask): Promise<object>;
  reportError(error: unknown): void;
  /** Called when a search has ended, with or without a result. */
  onSearchEnd(): void;
}

/** Returns the task that chooses the next command of `actorId`, or undefined if its tactic needs no search. */
function findSearchTask(run: AdventureRun, actorId: string | null): SearchTask | undefined {
  const { game, table } = run;
  const tactic = findTactic(run, actorId);
  if (!game.fights || !hasSearchTactic(game.fights, [tactic])) return undefined;
  return { gameId: game.id, stateJson: JSON.stringify(table.play), actorId, tactic };
}

/**
 * Searches for one table's next automatic action off the main thread, one search at a time. A result is keyed by the
 * whole game state, so it survives a chat message, and never applies to another position.
 */
export class ActionPlanner {
  readonly #dependencies: PlannerDependencies;
  #isSearching = false;
  /** The last search that ended. `command` is undefined if it failed. */
  #result: { task: SearchTask; command: object | undefined } | undefined;

  constructor(dependencies: PlannerDependencies) {
    this.#dependencies = dependencies;
  }

  /** Returns whether the adventure's next step can be taken. If it lacks a search result, that search is started. */
  prepareStep(source: AdventureSource, options: DirectorOptions): boolean {
    const run = findRun(source);
    const direction = run && findDirection(run, options);
    const task = run && direction?.kind === "action" ? findSearchTask(run, direction.actorId) : undefined;
    if (!task || dequal(task, this.#result?.task)) return true;
    if (!this.#isSearching) void this.#search(task);
    return false;
  }

  /** For `DueOptions`, after `prepareStep` has returned true. A failed search falls back on the normal difficulty. */
  readonly chooseCommand = (run: AdventureRun, actorId: string | null): object => {
    const { game, table, rules } = run;
    const task = findSearchTask(run, actorId);
    const command = task && dequal(task, this.#result?.task) ? this.#result?.command : undefined;
    const tactic = task ? game.fights?.foeTactics?.normal : findTactic(run, actorId);
    return command ?? rules.chooseCommand(table.play, actorId, tactic);
  };

  async #search(task: SearchTask): Promise<void> {
    const { runSearch, reportError, onSearchEnd } = this.#dependencies;
    this.#isSearching = true;
    const command = await runSearch(task).catch((error) => void reportError(error));
    this.#result = { task, command };
    this.#isSearching = false;
    onSearchEnd();
  }
}
