import { getStepMask } from "../../../../../map/barrier-index.ts";
import type { DistanceField } from "../../../../../map/distance-field.ts";
import type { Door, Grid, Space } from "../../../../../map/grid.ts";
import { getTerrain, SPACE_COUNT } from "../../../../../map/terrain.ts";
import { isBesideDoor } from "../doors.ts";
import { getFog, isExplorer } from "../fog/state.ts";
import { isSafeDestination } from "../obstacles.ts";
import { isFullyExplored } from "../routes.ts";
import type { ArsState, Character } from "../state.ts";
import type { RouteMap } from "../tactics/route-map.ts";

// Movement outside rounds, where a move may be of any length.

/** A character's way to a goal. `distance` is its value in `field`. */
export interface Walk {
  walker: Character;
  routeMap: RouteMap;
  field: DistanceField;
  distance: number;
}

/** Returns undefined if `field` has no goal that `walker` can reach. */
export function createWalk(walker: Character, routeMap: RouteMap, field: DistanceField): Walk | undefined {
  const distance = field.getDistance(routeMap.graph.terrain.index.toIndex(walker.at as Space), SPACE_COUNT);
  return distance < SPACE_COUNT ? { walker, routeMap, field, distance } : undefined;
}

/** Lists the indexes of the neighbours of `spaceIndex` whose distance is below `distance`. */
function listNearerSpaces({ routeMap: { graph }, field }: Walk, spaceIndex: number, distance: number): number[] {
  const { spaces, offsets, neighbours } = graph.getRegion(spaceIndex);
  const node = graph.nodeBySpace[spaceIndex] as number;
  const nearerSpaces: number[] = [];
  for (let edge = offsets[node] as number; edge < (offsets[node + 1] as number); edge++) {
    const neighbour = spaces[neighbours[edge] as number] as number;
    if (field.getDistance(neighbour, distance) < distance) nearerSpaces.push(neighbour);
  }
  return nearerSpaces;
}

/** Returns the last free space that `walk` reaches before its goal, a closed door or an unexplored space. */
export function findDestination(state: ArsState, walk: Walk): Space | undefined {
  const { walker } = walk;
  const terrain = getTerrain(state.scene.grid as Grid);
  const explored = isExplorer(walker) ? getFog(state.scene)?.explored : undefined;
  let from = walker.at as Space;
  let destination: Space | undefined;
  for (let distance = walk.distance; distance > 0; distance--) {
    const fromIndex = terrain.index.toIndex(from);
    const steps = terrain.getSteps(fromIndex, walker.span);
    const nextSpaces = listNearerSpaces(walk, fromIndex, distance)
      .map((spaceIndex) => terrain.index.toSpace(spaceIndex))
      .filter((at) => (walker.span === 1 ? terrain.isFreeStep(from, at) : steps & getStepMask(from, at)))
      .filter((at) => isFullyExplored(explored, at, walker.span));
    const freeSpace = nextSpaces.find((at) => isSafeDestination(state, walker, at));
    const next = freeSpace ?? nextSpaces[0];
    if (!next) break;
    destination = freeSpace ?? destination;
    from = next;
  }
  return destination;
}

/** Returns the door beside the walker that blocks its next step. */
export function findBlockingDoor(state: ArsState, walk: Walk): Door | undefined {
  const { walker } = walk;
  const grid = state.scene.grid as Grid;
  const terrain = getTerrain(grid);
  const from = walker.at as Space;
  const fromIndex = terrain.index.toIndex(from);
  const nearerSpaces = listNearerSpaces(walk, fromIndex, walk.distance);
  const nextSteps = nearerSpaces.reduce((mask, next) => mask | getStepMask(from, terrain.index.toSpace(next)), 0);
  return terrain.index.doorContacts[fromIndex]
    ?.filter(({ blockedSteps, linkedSpace }) => blockedSteps & nextSteps || nearerSpaces.includes(linkedSpace))
    .flatMap(({ doorIndex }) => (terrain.isOpen(doorIndex) ? [] : (grid.doors?.[doorIndex] as Door)))
    .find((door) => isBesideDoor(grid, door, walker));
}
