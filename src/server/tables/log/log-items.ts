import type { Viewer } from "../../../engine/audience.ts";
import type { Game } from "../../../engine/game.ts";
import { canSeeRetracted, type Entry, type LogItem, toLogItem } from "../../../engine/log/entry.ts";
import { isDisclosure } from "../../../engine/log/retraction.ts";
import { END_OF_LOG, type SequenceRange, type Store, type UndoRecord } from "../../../storage/store.ts";

export async function readEntry(store: Store, tableId: string, sequence: number): Promise<Entry | undefined> {
  const batches = await Array.fromAsync(store.readLog(tableId, { after: sequence - 1, before: sequence + 1 }));
  return batches.flat()[0];
}

export interface LogItemQuery {
  tableId: string;
  game: Game;
  viewer: Viewer;
  range: SequenceRange;
}

/** Reads `range` of a stored log in batches, omitting items that are hidden from `viewer` or retracted. */
export async function* readLogItems(store: Store, { tableId, game, viewer, range }: LogItemQuery) {
  // Every undo after `undosAfter`. The range is extended on demand, so that a recent page does not load all undos.
  let undos: UndoRecord[] = [];
  let undosAfter = END_OF_LOG - 1;
  const undoneSequences = new Set<number>();
  const disclosureCache = new Map<number, boolean>();

  async function isVisibleDisclosure(sequence: number): Promise<boolean> {
    if (!disclosureCache.has(sequence)) {
      const entry = await readEntry(store, tableId, sequence);
      disclosureCache.set(sequence, Boolean(entry && toLogItem(entry, viewer) && isDisclosure(game, entry)));
    }
    return disclosureCache.get(sequence) === true;
  }

  async function isRetracted(undoneEntry: Entry): Promise<boolean> {
    if (canSeeRetracted(viewer)) return false;
    if (isDisclosure(game, undoneEntry)) return true;
    for (const { sequence, undoes } of undos)
      if (undoes < undoneEntry.sequence && undoneEntry.sequence < sequence && (await isVisibleDisclosure(undoes)))
        return true;
    return false;
  }

  /** The ids of the entries that the undos in `loadedUndoSequences` took back with their targets. */
  const retractedIds = new Set<string>();
  const loadedUndoSequences = new Set<number>();

  /** Loads each undo that has an entry of `entries` between its target and itself, unless undo skips that entry. */
  async function loadRetractedIds(entries: readonly Entry[]): Promise<void> {
    const sequences = entries.flatMap(({ sequence, wasDue, undoableBy }) =>
      wasDue || undoableBy !== "nobody" ? sequence : [],
    );
    for (const { sequence, undoes } of undos) {
      if (loadedUndoSequences.has(sequence) || !sequences.some((other) => undoes < other && other < sequence)) continue;
      loadedUndoSequences.add(sequence);
      for (const { id } of (await readEntry(store, tableId, sequence))?.retractedEntries ?? []) retractedIds.add(id);
    }
  }

  const [visibleTo] = [viewer].flat();
  for await (const entries of store.readLog(tableId, { ...range, visibleTo })) {
    const minSequence = Math.min(...entries.map(({ sequence }) => sequence));
    if (minSequence < undosAfter) {
      const earlierUndos = await store.listUndos(tableId, { after: minSequence, before: undosAfter + 1 });
      for (const { undoes } of earlierUndos) undoneSequences.add(undoes);
      undos = undos.concat(earlierUndos);
      undosAfter = minSequence;
    }
    await loadRetractedIds(entries);
    const items: { item: LogItem; isUndone: boolean }[] = [];
    for (const entry of entries) {
      const item = !retractedIds.has(entry.id) && toLogItem(entry, viewer);
      const isUndone = undoneSequences.has(entry.sequence);
      if (item && !(isUndone && (await isRetracted(entry)))) items.push({ item, isUndone });
    }
    yield items;
  }
}
