import { isVisibleTo, MAGISTER, type Viewer } from "../../engine/audience.ts";
import type { SerializedFragment, SerializedView } from "../../engine/views/serialized-view.ts";
import type { MapViewSchema, PublicGridView } from "../../games/ars/tabletop/rules/read-known-map.ts";
import type { GridMap, GridSize } from "../../map/grid.ts";
import { NO_SPACES, type SpaceSet } from "../../map/space-set.ts";

/** What the server needs of a grid to serve one viewer's tiles and markers. */
export interface BoardView {
  size: GridSize;
  /** The explored spaces in the viewer's own view. Undefined if the grid has no fog. */
  explored: SpaceSet | undefined;
  /** Defined if the viewer's view has a `TileSource`. `map` comes from the Magister's view, and is secret. */
  tiles: { id: string; map: GridMap } | undefined;
}

type BoardFragments = MapViewSchema & { scene: Partial<PublicGridView> };

const parsedValues = new WeakMap<SerializedFragment, unknown>();

/** Returns undefined if the published `view` has no grid. */
export function readBoardView(view: SerializedView, viewer: Viewer): BoardView | undefined {
  const fragments = view.listFragments();
  function readFragment<Key extends keyof BoardFragments>(key: Key, reader: Viewer) {
    const fragment = fragments.find((candidate) => candidate.key === key && isVisibleTo(candidate.audience, reader));
    const value = fragment && parsedValues.getOrInsertComputed(fragment, ({ json }) => JSON.parse(json));
    return value as BoardFragments[Key] | undefined;
  }
  const { grid, tiles } = readFragment("scene", viewer) ?? {};
  if (!grid) return undefined;
  const map = tiles && readFragment("layout", MAGISTER)?.map;
  return {
    size: { width: grid.width, height: grid.height },
    explored: grid.fog ? (readFragment("explored", viewer) ?? NO_SPACES) : undefined,
    tiles: map && { id: tiles.id, map },
  };
}
