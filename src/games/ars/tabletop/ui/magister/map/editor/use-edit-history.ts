import { useState } from "react";
import { isSameJson } from "../../../../../../../client/drafts/merge-draft.ts";
import type { Edit } from "../operations/apply-stroke.ts";
import { rebaseEdit, type SceneLayout } from "../operations/layout.ts";

interface HistoryEntry extends Edit {
  previous: SceneLayout;
}

const MAX_HISTORY_LENGTH = 200;

const invertEntry = ({ layout, previous, shift }: HistoryEntry): HistoryEntry => ({
  layout: previous,
  previous: layout,
  shift: shift && { x: -shift.x, y: -shift.y },
});

/** Records the edits of `layout`, for undo and redo. `onEdit` receives each edit, undo and redo. */
export function useEditHistory(layout: SceneLayout, onEdit: (edit: Edit) => void) {
  const [{ undoStack, redoStack }, setStacks] = useState({
    undoStack: [] as HistoryEntry[],
    redoStack: [] as HistoryEntry[],
  });
  /** Applies only the entry's own change, so a door that a player has opened since stays open. */
  function replayEntry(entry: HistoryEntry, nextUndoStack: HistoryEntry[], nextRedoStack: HistoryEntry[]) {
    // The walls differ if the draft was discarded, or changed in another tab.
    if (!isSameJson(entry.previous.grid.walls, layout.grid.walls)) return setStacks({ undoStack: [], redoStack: [] });
    setStacks({ undoStack: nextUndoStack, redoStack: nextRedoStack });
    onEdit({ layout: rebaseEdit(entry.previous, entry.layout, layout), shift: entry.shift });
  }
  const [lastEdit, lastUndone] = [undoStack.at(-1), redoStack.at(-1)];
  return {
    pushEdit(edit: Edit) {
      setStacks({ undoStack: [...undoStack, { ...edit, previous: layout }].slice(-MAX_HISTORY_LENGTH), redoStack: [] });
      onEdit(edit);
    },
    undoEdit: lastEdit && (() => replayEntry(invertEntry(lastEdit), undoStack.slice(0, -1), [...redoStack, lastEdit])),
    redoEdit: lastUndone && (() => replayEntry(lastUndone, [...undoStack, lastUndone], redoStack.slice(0, -1))),
  };
}
