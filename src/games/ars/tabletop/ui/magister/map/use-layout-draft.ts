import { useMemo } from "react";
import { clampToGrid, type Grid, type Space } from "../../../../../../map/grid.ts";
import { useDraft, useEditDraft } from "../../../../../../web/drafts/use-draft.ts";
import { useSettingDraftId } from "../../../../../../web/features/cast/setting-tools.tsx";
import { useKnownMap } from "../../view-hooks.ts";
import { fromKeyedGrid, listUnchangedDoorIds, type SceneLayout, toKeyedGrid } from "./operations/layout.ts";

/** The widest grid that fits a phone with touch-sized spaces. */
export const DEFAULT_GRID: Grid = { width: 8, height: 7 };

export type LayoutDraft = Omit<SceneLayout, "grid"> & { grid: Grid | null };

/**
 * The draft of the grid of a new scene or of the scene in play, with the NPCs and things to add to it. A door that the
 * draft has not changed follows the scene in play.
 */
export function useLayoutDraft(isNew?: boolean) {
  const draftId = useSettingDraftId(isNew);
  const playedGrid = useKnownMap()?.grid ?? null;
  const savedGrid = isNew ? null : playedGrid;
  const savedKeyedGrid = useMemo(() => savedGrid && toKeyedGrid(savedGrid), [savedGrid]);
  const [keyedGrid, setKeyedGrid] = useEditDraft(`${draftId}/grid`, savedKeyedGrid);
  const [pieces, setPieces] = useDraft<Omit<SceneLayout, "grid">>(`${draftId}/pieces`, {});
  const grid = useMemo(() => keyedGrid && fromKeyedGrid(keyedGrid), [keyedGrid]);
  return {
    ...pieces,
    grid,
    setDraft({ grid: editedGrid, npcs, things }: LayoutDraft) {
      setKeyedGrid(editedGrid && toKeyedGrid(editedGrid));
      setPieces({ npcs, things });
    },
    /** Returns the draft as fields of `openScene` if `isNew`, and of `describeScene` otherwise. */
    buildFields: () => ({
      ...clampPieces({ grid, ...pieces }),
      ...(!isNew && grid?.doors && { keepDoors: listUnchangedDoorIds(grid, savedGrid) }),
    }),
  };
}

/** Clamps positions to the grid, which may have been shrunk or removed since they were set. */
export function clampPieces<Layout extends Partial<LayoutDraft>>(layout: Layout): Layout {
  const { grid, npcs = [], things = [] } = layout;
  const clampPosition = <Placed extends { at?: Space }>(piece: Placed) => ({
    ...piece,
    at: grid && piece.at ? clampToGrid(grid, piece.at) : undefined,
  });
  return {
    ...layout,
    grid: grid?.start ? { ...grid, start: clampToGrid(grid, grid.start) } : grid,
    npcs: npcs.map(clampPosition),
    things: things.map(clampPosition),
  };
}
