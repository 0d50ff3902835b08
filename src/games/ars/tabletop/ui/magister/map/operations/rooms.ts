import { type Area, type Grid, isSameSpace, type Segment, type Space, toArea } from "../../../../../../../map/grid.ts";
import { hasSpace, type SpaceSet, subtractSet, toSpaceSet, uniteSets } from "../../../../../../../map/space-set.ts";
import { getDrawnFloor, getRoomSpaces, setFloor } from "./floors.ts";
import {
  type Border,
  clearArea,
  clipToArea,
  cutWalls,
  getBorderEdge,
  getSharedEdge,
  isOverlappingSegment,
  listBorders,
  listNeighbours,
  mergeWalls,
} from "./segments.ts";
import { sealEdges } from "./walls.ts";

/** Returns the space that follows `to` on the straight line from `from`. */
const getNextSpace = (from: Space, to: Space): Space => ({ x: 2 * to.x - from.x, y: 2 * to.y - from.y });

/** Whether `outside` is the end of a corridor that points at `inside`: it is walled on every side but the far one. */
function isDeadEnd({ walls = [] }: Grid, { inside, outside }: Border): boolean {
  const far = getNextSpace(inside, outside);
  const isWalled = (edge: Segment) => walls.some((wall) => isOverlappingSegment(edge, wall));
  return listNeighbours(outside).every((next) => isWalled(getSharedEdge(outside, next)) !== isSameSpace(next, far));
}

function clearInterior(grid: Grid, area: Area, includesBorder: boolean): Grid {
  const doors = grid.doors?.filter((door) => !clipToArea(door, area, includesBorder));
  // The part of a removed door outside `area` becomes a wall.
  const remainders = (grid.doors ?? []).filter((door) => !doors?.includes(door)).map(({ from, to }) => ({ from, to }));
  return { ...grid, walls: clearArea(mergeWalls(grid.walls ?? [], remainders), area, includesBorder), doors };
}

const openEdges = (grid: Grid, edges: Segment[]): Grid => ({
  ...grid,
  walls: cutWalls(grid.walls ?? [], mergeWalls([], edges)),
});

/**
 * Adds a room. It merges with the rooms that it overlaps, shares a wall with those that it touches, and opens to a
 * corridor that ends at it. Drawn wholly inside one room, it is an inner room.
 */
export function addRoom(grid: Grid, area: Area): Grid {
  const floor = getRoomSpaces(grid);
  const borders = listBorders(area);
  const isInnerRoom =
    subtractSet(toSpaceSet(area), floor).length === 0 &&
    ![...(grid.walls ?? []), ...(grid.doors ?? [])].some((barrier) => clipToArea(barrier, area, false));
  const outline = borders.filter(
    ({ inside, outside }) => isInnerRoom || !(hasSpace(floor, inside) && hasSpace(floor, outside)),
  );
  const entrances = outline.filter(
    (border) => !hasSpace(floor, border.inside) && hasSpace(floor, border.outside) && isDeadEnd(grid, border),
  );
  const cleared = clearInterior(setFloor(grid, uniteSets([floor, toSpaceSet(area)])), area, false);
  return openEdges(sealEdges(cleared, outline.map(getBorderEdge)), entrances.map(getBorderEdge));
}

/** Lists the spaces from `from` to `to`, with at most one bend. The first leg follows `firstAxis`. */
export function listCorridorSpaces(from: Space, to: Space, firstAxis: keyof Space): Space[] {
  const path = [from];
  let last = from;
  for (const axis of [firstAxis, firstAxis === "x" ? "y" : "x"] as const)
    while (last[axis] !== to[axis]) {
      last = { ...last, [axis]: last[axis] + Math.sign(to[axis] - last[axis]) };
      path.push(last);
    }
  return path;
}

/** Returns the floor spaces that a corridor opens into at its `end`, which follows `previous`. */
function listExits(floor: SpaceSet, end: Space, previous: Space | undefined): Space[] {
  if (hasSpace(floor, end)) return [];
  return (previous ? [getNextSpace(previous, end)] : listNeighbours(end)).filter((next) => hasSpace(floor, next));
}

/** Adds a corridor along `path`. It opens every wall that it crosses, and the room that either end points at. */
export function addCorridor(grid: Grid, path: readonly Space[]): Grid {
  const floor = getRoomSpaces(grid);
  const sides = path
    .filter((space) => !hasSpace(floor, space))
    .flatMap((space) => listNeighbours(space).map((next) => getSharedEdge(space, next)));
  const passages = path.slice(1).map((space, index) => getSharedEdge(path[index] as Space, space));
  const exits = [path, path.toReversed()].flatMap(([end, previous]) =>
    end ? listExits(floor, end, previous).map((exit) => getSharedEdge(end, exit)) : [],
  );
  const spaces = path.map((space) => toSpaceSet(toArea(space)));
  return openEdges(sealEdges(setFloor(grid, uniteSets([floor, ...spaces])), sides), [...passages, ...exits]);
}

/** Removes the floor and the barriers of `area`, and closes the rooms that it cuts. */
export function eraseArea(grid: Grid, area: Area): Grid {
  const floor = getDrawnFloor(grid);
  const outline = listBorders(area).filter(({ outside }) => hasSpace(floor, outside));
  const remaining = floor.length > 0 ? setFloor(grid, subtractSet(floor, toSpaceSet(area))) : grid;
  return sealEdges(clearInterior(remaining, area, true), outline.map(getBorderEdge));
}
