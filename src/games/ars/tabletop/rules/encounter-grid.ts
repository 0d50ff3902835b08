import type { Encounter } from "../../../../engine/fights.ts";
import { DistanceField, StepGraph } from "../../../../map/distance-field.ts";
import { clampToGrid, type Grid, hasBarriers, MAX_GRID_SIZE, type Space } from "../../../../map/grid.ts";
import { getFloor, getPartyStart } from "../../../../map/regions.ts";
import { hasSpace } from "../../../../map/space-set.ts";
import { getTerrainWith } from "../../../../map/terrain.ts";

export type ArsEncounter = Encounter & { grid?: Grid };

/** Spaces added beyond the furthest position when the grid size is inferred. */
const GRID_MARGIN = 6;

const listPositions = ({ members }: Encounter["sides"][number]) =>
  (members as { at?: Space }[]).flatMap(({ at }) => at ?? []);

/** A simulation has no players to conceal anything from, and draws nothing. */
export const omitFogAndImage = ({ fog: _fog, map: _map, ...grid }: Grid): Grid => grid;

export function getEncounterGrid({ grid, sides }: ArsEncounter): Grid | undefined {
  if (grid) return omitFogAndImage(grid);
  const positions = sides.flatMap(listPositions);
  const getAxisLength = (axis: keyof Space) =>
    Math.min(MAX_GRID_SIZE, Math.max(...positions.map((at) => at[axis])) + 1 + GRID_MARGIN);
  return positions.length > 0 ? { width: getAxisLength("x"), height: getAxisLength("y") } : undefined;
}

/** Sides start at the bottom, top, left and right edges, in that order. */
function getEdgeSpace({ width, height }: Grid, sideIndex: number): Space {
  const [x, y] = [Math.floor((width - 1) / 2), Math.floor((height - 1) / 2)];
  return [
    { x, y: height - 1 },
    { x, y: 0 },
    { x: 0, y },
    { x: width - 1, y },
  ][sideIndex % 4] as Space;
}

/** Returns the floor space with the longest path from the nearest of `others`, among those that the first reaches. */
function findFurthestSpace(grid: Grid, others: readonly Space[]): Space {
  const graph = new StepGraph(
    getTerrainWith(grid, ({ secret }) => !secret),
    1,
  );
  const { index } = graph.terrain;
  const goals = others.map((space) => index.toIndex(clampToGrid(grid, space)));
  const region = graph.getRegion(goals[0] as number);
  const field = new DistanceField(graph, region, goals);
  const floor = getFloor(grid);
  const getDistance = (space: number) => field.getDistance(space, region.spaces.length);
  return index.toSpace(
    region.spaces.reduce((furthest, space) =>
      getDistance(space) > getDistance(furthest) && hasSpace(floor, index.toSpace(space)) ? space : furthest,
    ),
  );
}

/**
 * Returns where the members of a side start that have no position. On a grid with barriers or a `start`, that is beside
 * a member that has one. Failing that, the first side starts where a party would, and each other far from the rest.
 */
export function getStartingSpace(encounter: ArsEncounter, sideIndex: number): Space | undefined {
  const grid = getEncounterGrid(encounter);
  if (!grid || !(hasBarriers(grid) || grid.start)) return grid && getEdgeSpace(grid, sideIndex);
  const spaces = encounter.sides.map((side): Space | undefined => listPositions(side)[0]);
  // An imported map's image tells its margin from its rooms.
  spaces[0] ??= getPartyStart(encounter.grid ?? grid);
  for (let index = 1; index <= sideIndex; index++)
    spaces[index] ??= findFurthestSpace(
      grid,
      spaces.filter((space) => space !== undefined),
    );
  return spaces[sideIndex];
}
