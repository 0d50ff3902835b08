import { isAdventureEvent } from "../adventure/state.ts";
import { updateRevisions } from "../commands/revisions.ts";
import type { Game } from "../game.ts";
import { isPersonalEvent } from "../personal-data.ts";
import { evolveScenes, isSceneEvent } from "../scenes/state.ts";
import { advanceToEntry, evolveTable, type TableEvent, type TableState } from "../table-state.ts";
import { updateTurnTimer } from "../turn-timer/state.ts";
import type { Entry } from "./entry.ts";

export const SNAPSHOT_INTERVAL = 200;
/** A large state is snapshotted less often, so that the amortised cost per command is constant. */
const SNAPSHOT_BYTES_PER_ENTRY = 500;

/** Returns when the next snapshot is due, after one at `sequence` whose JSON has `jsonLength`. */
export const getNextSnapshotSequence = (sequence: number, jsonLength: number) =>
  sequence + Math.max(SNAPSHOT_INTERVAL, jsonLength / SNAPSHOT_BYTES_PER_ENTRY);

const CHECKPOINT_EVENT_TYPES: ReadonlySet<string> = new Set(["adventureStarted", "adventureVoted", "adventureChosen"]);

/** Whether `entry` is one that an adventure can go back to. Its undo takes back every undoable entry after it too. */
export const isCheckpoint = ({ events }: Entry) => events.some(({ type }) => CHECKPOINT_EVENT_TYPES.has(type));

/**
 * Returns a stateful predicate for whether an entry is still in effect. Call it on every entry from some sequence on,
 * in order. `earlierUndone` holds the undone entries before that sequence whose undo is not. A scheduled command
 * between an entry and its undo may depend on that entry, so it is excluded too, and becomes due again.
 */
export function createActiveEntryFilter(
  undoneSequences: ReadonlySet<number>,
  earlierUndone: readonly Entry[] = [],
): (entry: Entry) => boolean {
  const awaitingUndo = new Set<number>();
  const awaitingRewind = new Set<number>();
  function addUndoneEntry(entry: Entry): void {
    awaitingUndo.add(entry.sequence);
    if (isCheckpoint(entry)) awaitingRewind.add(entry.sequence);
  }
  for (const entry of earlierUndone) addUndoneEntry(entry);
  return (entry) => {
    const { sequence, undoes, wasDue, undoableBy } = entry;
    if (undoes) for (const sequences of [awaitingUndo, awaitingRewind]) sequences.delete(undoes.sequence);
    if (!undoneSequences.has(sequence))
      return wasDue ? awaitingUndo.size === 0 : undoableBy === "nobody" || awaitingRewind.size === 0;
    addUndoneEntry(entry);
    return false;
  };
}

/**
 * Applies `entries` to `table` in place, skipping undone ones. `table` must predate every entry that they undo. The
 * state takes ownership of the events, so pass copies.
 */
export function replayEntries<Table extends TableState>(
  game: Game,
  table: Table,
  entries: readonly Entry[],
  afterEach?: (table: Table) => void,
): Table {
  const undoneSequences = new Set(entries.flatMap((entry) => entry.undoes?.sequence ?? []));
  for (const entry of entries.filter(createActiveEntryFilter(undoneSequences))) {
    for (const event of entry.events) {
      if (entry.scope === "table" || isAdventureEvent(event)) evolveTable(table, event as TableEvent);
      else if (isSceneEvent(event)) evolveScenes(game, table, event, entry.sequence);
      // A tabletop game's rules know nothing of documents, such as a class list.
      else if (!game.tabletop || !isPersonalEvent(event)) game.evolve(table.play, event);
    }
    advanceToEntry(table, entry);
    updateRevisions(game, table, entry);
    updateTurnTimer(game, table, entry);
    afterEach?.(table);
  }
  return table;
}
