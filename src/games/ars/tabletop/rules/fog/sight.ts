import type { BarrierIndex } from "../../../../../map/barrier-index.ts";
import { DoorCache } from "../../../../../map/door-cache.ts";
import { computeFieldOfView } from "../../../../../map/field-of-view.ts";
import { type Grid, hasBarriers, type Placed, type Space, toArea } from "../../../../../map/grid.ts";
import { type SpaceSet, toSpaceSet, uniteSets } from "../../../../../map/space-set.ts";
import { getTerrain, MAX_CACHE_SIZE, type Terrain } from "../../../../../map/terrain.ts";
import { listCoveredSpaces } from "../reach.ts";

const fieldCaches = new WeakMap<BarrierIndex, DoorCache<Terrain, SpaceSet>>();

const toSingleSpaceSet = (space: Space) => toSpaceSet(toArea(space));

/** Includes the space that only an open door joins to `space`, since a move must end on an explored space. */
function computeField(terrain: Terrain, space: number): SpaceSet {
  const { index } = terrain;
  return uniteSets([
    computeFieldOfView(terrain, index.toSpace(space)),
    ...terrain.listLinks(space).map((linked) => toSingleSpaceSet(index.toSpace(linked))),
  ]);
}

const createFieldCache = () => new DoorCache(MAX_CACHE_SIZE, computeField);

const getFieldOfView = (terrain: Terrain, from: Space) =>
  fieldCaches.getOrInsertComputed(terrain.index, createFieldCache).get(terrain, terrain.index.toIndex(from));

/** Returns the spaces that `observer` explores. With no walls these are only its own, and the Magister paints the rest. */
export function computeSight(grid: Grid, observer: Placed): SpaceSet {
  const spaces = listCoveredSpaces(grid, observer);
  return uniteSets(
    spaces.map((space) => (hasBarriers(grid) ? getFieldOfView(getTerrain(grid), space) : toSingleSpaceSet(space))),
  );
}
