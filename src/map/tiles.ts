import { hashJson } from "../util/hash-json.ts";
import type { Area, GridSize } from "./grid.ts";
import { intersectSets, type SpaceSet, toSpaceSet } from "./space-set.ts";

/** The side of a full tile, in pixels. A tile has fewer at the grid's edge, or if the image has less detail. */
export const TILE_PIXELS = 512;

/** The sides of a tile in spaces, one for each zoom level. */
export const TILE_SPANS = [4, 8, 16, 32, 64] as const;

/** A square of `span` × `span` spaces. `column` and `row` count tiles from the grid's top left corner. */
export interface Tile {
  span: number;
  column: number;
  row: number;
}

/** Returns the spaces of `tile`, clipped to the grid. A side is not positive if `tile` is outside the grid. */
export function getTileArea({ width, height }: GridSize, { span, column, row }: Tile): Area {
  const [x, y] = [column * span, row * span];
  return { x, y, width: Math.min(span, width - x), height: Math.min(span, height - y) };
}

/** Returns the spaces of a tile's `area` that have pixels: those in `mask`, or all of them without one. */
export const getTileSpaces = (area: Area, mask: SpaceSet | undefined): SpaceSet =>
  mask ? intersectSets(toSpaceSet(area), mask) : toSpaceSet(area);

/** Identifies the content of a tile, from the id of its `TileSource`, its area and its spaces. */
export const getTileVersion = (sourceId: string, area: Area, spaces: SpaceSet) => hashJson([sourceId, area, spaces]);
