import type { SeatId } from "../audience.ts";
import type { Entry, LogLine } from "../log/entry.ts";
import type { TableEvent } from "../table-state.ts";

/** The content of the entry for one of the engine's own commands. */
export type TableDecision = Pick<Entry, "lines" | "undoableBy" | "undoes" | "commandType" | "standsAlone"> & {
  events: TableEvent[];
  seat?: SeatId;
};

/** Creates a decision that is exempt from undo. */
export function createDecision(event: TableEvent, ...lines: LogLine[]): TableDecision {
  return { events: [event], lines, undoableBy: "nobody" };
}

/** Creates a decision that the Magister may undo. `event` must not depend on any player's command. */
export function createUndoableDecision(commandType: string, event: TableEvent, logLine: LogLine): TableDecision {
  return { events: [event], lines: [logLine], undoableBy: "magister", commandType, standsAlone: true };
}
