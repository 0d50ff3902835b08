import {
  type Door,
  type Grid,
  getSegmentLength,
  type Point,
  type Segment,
  type Wall,
} from "../../../../../../../map/grid.ts";
import { findNearestSegment, getDistanceToSegment } from "../../../../../../../map/nearest-segment.ts";
import { hasSpace } from "../../../../../../../map/space-set.ts";
import { getDrawnFloor } from "./floors.ts";
import {
  addPoints,
  cutWalls,
  getContainingSpace,
  getDistance,
  getPointAlong,
  getSharedEdge,
  isOverlappingSegment,
  listNeighbours,
  mergeWalls,
  projectPoint,
  sliceSegment,
  TOLERANCE,
} from "./segments.ts";

/** In spaces. The end of a barrier that is this close to a point attracts it more than a grid corner does. */
const END_SNAP_DISTANCE = 0.3;
/** In spaces. The maximum score of a position for a door: its distance from the tap, plus any penalty. */
const MAX_DOOR_SCORE = 1.1;
/** Added to the distance of an unlikely position for a door, so that an imprecise tap picks the likely one. */
const UNLIKELY_DOOR_PENALTY = 0.55;
/** In spaces. A wall up to this length is selected whole, since the rest would be a stub. */
const MAX_WHOLE_WALL_LENGTH = 1.4;

const listBarriers = ({ walls = [], doors = [] }: Grid): Segment[] => [...walls, ...doors];

/** Snaps `point` to the end of a nearby barrier, or else to the nearest `1 / subdivisions` of a space. */
export function snapPoint(grid: Grid, point: Point, subdivisions = 1): Point {
  const snap = (value: number) => Math.round(value * subdivisions) / subdivisions || 0;
  let nearest = { x: snap(point.x), y: snap(point.y) };
  let minDistance = subdivisions > 1 ? END_SNAP_DISTANCE : Math.min(END_SNAP_DISTANCE, getDistance(nearest, point));
  for (const { from, to } of listBarriers(grid))
    for (const end of [from, to]) {
      const distance = getDistance(end, point);
      if (distance < minDistance) [nearest, minDistance] = [{ ...end }, distance];
    }
  return nearest;
}

/** Adds walls along `edges`, except where there is a door or a window. */
export function sealEdges(grid: Grid, edges: readonly Segment[]): Grid {
  const { walls = [], doors = [] } = grid;
  const openings = [...doors, ...walls.filter(({ window }) => window)];
  return { ...grid, walls: mergeWalls(walls, cutWalls(mergeWalls([], edges), openings)) };
}

/** Removes the walls along `segment`, and the doors that overlap it. */
function clearSegment(grid: Grid, segment: Segment): Grid {
  const [removedDoors, doors] = [true, false].map((isRemoved) =>
    grid.doors?.filter((door) => isOverlappingSegment(door, segment) === isRemoved),
  );
  // The rest of a removed door becomes a wall, so that no gap opens beside `segment`.
  const remainders = (removedDoors ?? []).map(({ from, to }) => ({ from, to }));
  return { ...grid, walls: cutWalls(mergeWalls(grid.walls ?? [], remainders), [segment]), doors };
}

/** Adds a wall or a window, which replaces whatever lies along it. */
export function addWall(grid: Grid, wall: Wall): Grid {
  const cleared = clearSegment(grid, wall);
  return { ...cleared, walls: mergeWalls(cleared.walls ?? [], [wall]) };
}

/** Adds a closed door, which replaces whatever lies along it. */
export function addDoor(grid: Grid, segment: Segment): Grid {
  const cleared = clearSegment(grid, segment);
  const door: Door = { ...segment, state: "closed", secret: false };
  return { ...cleared, doors: [...(cleared.doors ?? []), door] };
}

/** Returns the part of `wall`, about one space long, that is nearest to `point`. It follows the grid if `wall` does. */
export function selectWallSection(wall: Segment, point: Point): Segment {
  const { from, to } = wall;
  const length = getSegmentLength(wall);
  if (length <= MAX_WHOLE_WALL_LENGTH) return { from, to };
  const along = Math.max(TOLERANCE, Math.min(length - TOLERANCE, projectPoint(wall, point).along));
  const centre = addPoints(getContainingSpace(getPointAlong(wall, along)), { x: 0.5, y: 0.5 });
  const middle = from.x === to.x || from.y === to.y ? projectPoint(wall, centre).along : along;
  const start = Math.max(0, Math.min(length - 1, middle - 0.5));
  return sliceSegment(wall, [start, start + 1]);
}

/** Whether `grid` has solid ground on a side of `segment`. */
export function bordersSolidGround(grid: Grid, { from, to }: Segment): boolean {
  const floor = getDrawnFloor(grid);
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const normal = { x: (to.y - from.y) / 10, y: (from.x - to.x) / 10 };
  const sides = [addPoints(middle, normal), addPoints(middle, { x: -normal.x, y: -normal.y })];
  return floor.length > 0 && sides.some((side) => !hasSpace(floor, getContainingSpace(side)));
}

/** Returns where a tap at `point` puts a door: in a wall, or across an opening that is one space wide. */
export function findDoorPosition(grid: Grid, point: Point): Segment | undefined {
  const isNearby = (segment: Segment) => getDistanceToSegment(segment, point) <= 2;
  const [walls, barriers] = [(grid.walls ?? []).filter(isNearby), listBarriers(grid).filter(isNearby)];
  const space = getContainingSpace(point);
  const openings = listNeighbours(space)
    .map((next) => getSharedEdge(space, next))
    .filter(
      (edge) =>
        [edge.from, edge.to].every((end) => findNearestSegment(barriers, end, TOLERANCE)) &&
        !barriers.some((barrier) => isOverlappingSegment(barrier, edge)),
    );
  // An opening in line with a wall is a doorway. Any other crosses a corridor.
  const isDoorway = (edge: Segment) =>
    walls.some((wall) => isOverlappingSegment(sliceSegment(edge, [-0.5, 1.5]), wall));
  const candidates = [
    ...openings.map((segment) => ({ segment, isLikely: isDoorway(segment) })),
    ...walls
      .map((wall) => selectWallSection(wall, point))
      .map((segment) => ({ segment, isLikely: !bordersSolidGround(grid, segment) })),
  ];
  return candidates
    .map(({ segment, isLikely }) => ({
      segment,
      score: getDistanceToSegment(segment, point) + (isLikely ? 0 : UNLIKELY_DOOR_PENALTY),
    }))
    .filter(({ score }) => score <= MAX_DOOR_SCORE)
    .sort((first, second) => first.score - second.score)[0]?.segment;
}
