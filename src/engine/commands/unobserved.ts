import { memoize } from "../../util/memoize.ts";
import { applyAndSettle, type DecisionContext, type Game, type Tagged } from "../game.ts";
import { extractPersonalData } from "../personal-data.ts";
import { evolveScenes, isSceneEvent } from "../scenes/state.ts";
import type { TableState } from "../table-state.ts";
import { parseInput } from "../validation/issues.ts";

const parsersByGame = new WeakMap<Game, (json: string) => Tagged>();

/** Parses a game command, or returns the shared result for an equal one, since effects recur in every run. */
export function parseRecurringCommand(game: Game, command: unknown): Tagged {
  const createParser = () => memoize((json: string) => parseInput(game.commands, JSON.parse(json)));
  return parsersByGame.getOrInsertComputed(game, createParser)(JSON.stringify(command));
}

/**
 * Applies `decidedEvents` and all that follows, and returns the content of an entry that is never narrated, stored or
 * undone. The state may retain and mutate what `copyEvent` returns.
 */
export function applyUnobserved(
  game: Game,
  table: TableState,
  context: DecisionContext,
  decidedEvents: Tagged[],
  copyEvent: (event: Tagged) => Tagged,
) {
  const events: Tagged[] = [];
  applyAndSettle(game, table.play, decidedEvents, context, (batch) => {
    for (const event of batch.map((sharedEvent) => copyEvent(extractPersonalData(context.personal, sharedEvent)))) {
      events.push(event);
      if (isSceneEvent(event)) evolveScenes(game, table, event, table.sequence + 1);
      else game.evolve(table.play, event);
    }
  });
  const undoableBy = events.length > 0 ? ("magister" as const) : ("nobody" as const);
  return { scope: "game" as const, events, lines: [], undoableBy };
}
