import { type Grid, hasBarriers, isOnGrid, listSpaces, type Space } from "../../../../../../../map/grid.ts";
import { findPlacementProblem, getPartyStart, isConnected } from "../../../../../../../map/regions.ts";
import { hasSpace, listRuns } from "../../../../../../../map/space-set.ts";
import { getTerrain } from "../../../../../../../map/terrain.ts";
import { getDrawnFloor } from "./floors.ts";
import { listNeighbours } from "./segments.ts";

export interface MapWarning {
  kind: "insideWall" | "sealedIn" | "unreachable" | "gap";
  at: Space;
}

const MAX_WARNINGS_PER_KIND = 12;

/**
 * Lists what would spoil play: a start that the party cannot leave, one space of each room that it cannot reach, and
 * gaps through which it could walk onto solid ground.
 */
export function listWarnings(grid: Grid): MapWarning[] {
  if (!hasBarriers(grid)) return [];
  const start = getPartyStart(grid);
  const problem = findPlacementProblem(grid, start);
  if (problem) return [{ kind: problem, at: start }];
  const [floor, terrain] = [getDrawnFloor(grid), getTerrain(grid)];
  const [unreachable, gaps]: [Space[], Space[]] = [[], []];
  for (const space of listRuns(floor).flatMap(listSpaces)) {
    if (!isOnGrid(grid, space)) continue;
    const isNewRegion = ![start, ...unreachable].some((other) => isConnected(grid, other, space));
    if (isNewRegion && unreachable.length < MAX_WARNINGS_PER_KIND && terrain.hasRoom(space)) unreachable.push(space);
    const isGap = (next: Space) => !hasSpace(floor, next) && terrain.isFreeStep(space, next);
    if (gaps.length < MAX_WARNINGS_PER_KIND && listNeighbours(space).some(isGap)) gaps.push(space);
  }
  return [
    ...unreachable.map((at): MapWarning => ({ kind: "unreachable", at })),
    ...gaps.map((at): MapWarning => ({ kind: "gap", at })),
  ];
}
