import { type Area, type Grid, getGridArea, hasBarriers } from "../../../../../../../map/grid.ts";
import { listReachable } from "../../../../../../../map/paths.ts";
import { getFloor } from "../../../../../../../map/regions.ts";
import { filterArea, listRuns, NO_SPACES, type SpaceSet, toSetKey } from "../../../../../../../map/space-set.ts";
import { getTerrainWith } from "../../../../../../../map/terrain.ts";
import { cutWalls, getBorderEdge, listBorders } from "./segments.ts";

/** Whether nothing has been drawn on `grid` yet. */
export const isBlank = (grid: Grid) => !grid.map && !grid.floors?.length && !hasBarriers(grid);

/** Unlike `getFloor`, returns no spaces for a grid without `floors`. */
export const getDrawnFloor = (grid: Grid): SpaceSet => (grid.floors?.length ? getFloor(grid) : NO_SPACES);

/** Returns the spaces that count as rooms: the `floors` of `grid`, or else those that its barriers enclose. */
export function getRoomSpaces(grid: Grid): SpaceSet {
  if (grid.floors?.length || !hasBarriers(grid)) return getDrawnFloor(grid);
  const terrain = getTerrainWith(grid, () => false);
  const barriers = [...(grid.walls ?? []), ...(grid.doors ?? [])];
  const outdoorKeys = new Set<number>();
  for (const border of listBorders(getGridArea(grid))) {
    const isVisited = outdoorKeys.has(toSetKey(border.inside.x, border.inside.y));
    if (isVisited || cutWalls([getBorderEdge(border)], barriers).length === 0) continue;
    for (const { x, y } of listReachable(terrain, border.inside)) outdoorKeys.add(toSetKey(x, y));
  }
  return filterArea(getGridArea(grid), (x, y) => !outdoorKeys.has(toSetKey(x, y)));
}

/** Replaces the floors of `grid` with rectangles that cover `floor`. Equal runs of adjacent rows share one. */
export function setFloor(grid: Grid, floor: SpaceSet): Grid {
  // A first rectangle would turn the rest of an image, or of a grid with walls, into solid ground.
  if (!grid.floors?.length && !isBlank(grid)) return grid;
  const floors: Area[] = [];
  const areasByNextRun = new Map<string, Area>();
  for (const run of listRuns(floor)) {
    const above = areasByNextRun.get(`${run.x},${run.y},${run.width}`);
    if (above) above.height++;
    else floors.push(run);
    areasByNextRun.set(`${run.x},${run.y + 1},${run.width}`, above ?? run);
  }
  return { ...grid, floors: floors.length > 0 ? floors : undefined };
}
