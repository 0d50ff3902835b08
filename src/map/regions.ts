import { type Grid, getGridArea, hasBarriers, listSpaces, type Space } from "./grid.ts";
import { listReachable } from "./paths.ts";
import { hasSpace, type SpaceSet, toSpaceSet, uniteSets } from "./space-set.ts";
import { getTerrain, getTerrainWith } from "./terrain.ts";

/** Spaces that reach each other once every door is open, secret and locked ones included. */
interface Region {
  floorCount: number;
  doorCount: number;
  touchesEdge: boolean;
}

interface Regions {
  /** The region of each space, by index. */
  bySpace: Region[];
  floor: SpaceSet;
  main: Region;
  maxFloorCount: number;
}

/** The margin around an imported map is often its largest region, so there it counts for this much less. */
const MARGIN_WEIGHT = 1 / 8;

/** Returns the spaces that are drawn as floor. */
export const getFloor = (grid: Grid): SpaceSet =>
  uniteSets((grid.floors?.length ? grid.floors : [getGridArea(grid)]).map(toSpaceSet));

function computeRegions(grid: Grid): Regions {
  const terrain = getTerrainWith(grid, () => true);
  const { index } = terrain;
  const floor = getFloor(grid);
  const bySpace: Region[] = Array.from({ length: grid.width * grid.height });
  const regions: Region[] = [];
  for (const origin of listSpaces(getGridArea(grid))) {
    if (bySpace[index.toIndex(origin)]) continue;
    const region = { floorCount: 0, doorCount: 0, touchesEdge: false };
    regions.push(region);
    for (const space of listReachable(terrain, origin)) {
      bySpace[index.toIndex(space)] = region;
      if (hasSpace(floor, space)) region.floorCount++;
      region.touchesEdge ||= space.x % (grid.width - 1) === 0 || space.y % (grid.height - 1) === 0;
    }
  }
  for (const { beside } of index.doors) if (beside[0] !== undefined) (bySpace[beside[0]] as Region).doorCount++;
  const getWeight = ({ floorCount, touchesEdge }: Region) => floorCount * (grid.map && touchesEdge ? MARGIN_WEIGHT : 1);
  regions.sort((first, second) => second.doorCount - first.doorCount || getWeight(second) - getWeight(first));
  const maxFloorCount = regions.reduce((max, { floorCount }) => Math.max(max, floorCount), 0);
  return { bySpace, floor, main: regions[0] as Region, maxFloorCount };
}

const regionsByGrid = new WeakMap<Grid, Regions>();

function getRegions(grid: Grid): Regions {
  const regions = regionsByGrid.get(grid) ?? computeRegions(grid);
  regionsByGrid.set(grid, regions);
  return regions;
}

const getRegionAt = (grid: Grid, { x, y }: Space) => getRegions(grid).bySpace[y * grid.width + x];

/** Whether a path joins two spaces once every door is open. */
export const isConnected = (grid: Grid, first: Space, second: Space) =>
  getRegionAt(grid, first) === getRegionAt(grid, second);

/** Returns the floor space nearest to `target` in the region with the most doors, or else the largest. */
export function findMainSpace(grid: Grid, target: Space): Space {
  const { floor, main } = getRegions(grid);
  const terrain = getTerrain(grid);
  let [nearest, minDistance] = [target, Number.POSITIVE_INFINITY];
  for (const space of listSpaces(getGridArea(grid))) {
    const distance = Math.hypot(space.x - target.x, space.y - target.y);
    if (distance < minDistance && getRegionAt(grid, space) === main && hasSpace(floor, space) && terrain.hasRoom(space))
      [nearest, minDistance] = [space, distance];
  }
  return nearest;
}

/** Returns where the party arrives: the grid's `start`, or else near the middle of the bottom edge. */
export function getPartyStart(grid: Grid): Space {
  const bottom = { x: Math.floor((grid.width - 1) / 2), y: grid.height - 2 };
  return grid.start ?? (hasBarriers(grid) ? findMainSpace(grid, bottom) : bottom);
}

/**
 * Returns why a character at `at` could not explore the map. It is sealed in if its region has no door, and the map
 * has a door or a region more than twice as large.
 */
export function findPlacementProblem(grid: Grid, at: Space, span = 1): "insideWall" | "sealedIn" | undefined {
  const region = hasBarriers(grid) ? getRegionAt(grid, at) : undefined;
  if (!region) return undefined;
  const { floor, main, maxFloorCount } = getRegions(grid);
  if (!getTerrain(grid).hasRoom(at, span) || !hasSpace(floor, at)) return "insideWall";
  const isSealed = region.doorCount === 0 && (main.doorCount > 0 || 2 * region.floorCount < maxFloorCount);
  return isSealed ? "sealedIn" : undefined;
}
