import type { Grid } from "./grid.ts";
import type { SpaceSet } from "./space-set.ts";

export interface Fog {
  explored: SpaceSet;
  /** The explored spaces that the party sees now. */
  visible: SpaceSet;
}

/** Stands in for the `map` of a grid with fog, whose image players may fetch only as masked tiles. */
export interface TileSource {
  /** Changes with the image and its position, and tells nothing about either. */
  id: string;
  lines: boolean;
}

/**
 * What one viewer knows of a grid. For the Magister, `grid` is whole. For anyone else it has only what is on explored
 * spaces, and its secret doors are walls.
 */
export interface KnownMap {
  grid: Grid;
  /** Whether the viewer is anyone but the Magister. */
  isPartial?: boolean;
  /** Defined if the grid has fog. */
  fog?: Fog | undefined;
  /** Defined if the grid has fog and an image, unless the viewer is the Magister. */
  tiles?: TileSource | undefined;
}
