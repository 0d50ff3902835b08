import { findClipFractions } from "../../../../../../../map/clip.ts";
import {
  type Area,
  getSegmentLength,
  isWithinArea,
  listSpaces,
  type Point,
  type Segment,
  type Space,
  type Wall,
} from "../../../../../../../map/grid.ts";

/** In spaces. Points that are closer than this coincide. It exceeds the error of `roundCoordinate`. */
export const TOLERANCE = 0.001;

/** A range of distances from the start of a segment, in spaces. */
export type Interval = readonly [start: number, end: number];

export const roundCoordinate = (value: number) => Math.round(value * 10_000) / 10_000 || 0;

export const getDistance = (first: Point, second: Point) => Math.hypot(first.x - second.x, first.y - second.y);

/** Returns the point at `distance` along `segment`. Its own ends are returned unrounded, so that joints stay closed. */
export function getPointAlong(segment: Segment, distance: number): Point {
  const { from, to } = segment;
  const length = getSegmentLength(segment);
  if (Math.abs(distance) < TOLERANCE) return from;
  if (Math.abs(distance - length) < TOLERANCE) return to;
  const interpolate = (start: number, end: number) =>
    start === end ? start : roundCoordinate(start + ((end - start) * distance) / length);
  return { x: interpolate(from.x, to.x), y: interpolate(from.y, to.y) };
}

export const sliceSegment = (segment: Segment, [start, end]: Interval): Segment => ({
  from: getPointAlong(segment, start),
  to: getPointAlong(segment, end),
});

/** Returns the position of `point` along the line of `segment`, and its distance from that line. */
export function projectPoint({ from, to }: Segment, point: Point): { along: number; across: number } {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.sqrt(dx * dx + dy * dy);
  const [x, y] = [point.x - from.x, point.y - from.y];
  return { along: (x * dx + y * dy) / length, across: Math.abs(x * dy - y * dx) / length };
}

/** Returns the interval of `other` on the line of `segment`, or undefined unless they are collinear and touch. */
function findCollinearInterval(segment: Segment, other: Segment): Interval | undefined {
  const first = projectPoint(segment, other.from);
  if (!(first.across < TOLERANCE)) return undefined;
  const second = projectPoint(segment, other.to);
  const [start, end] = [Math.min(first.along, second.along), Math.max(first.along, second.along)];
  const isTouching = end > -TOLERANCE && start < getSegmentLength(segment) + TOLERANCE;
  return second.across < TOLERANCE && isTouching ? [start, end] : undefined;
}

/**
 * Returns the parts of `wall` outside `interval`. If `cut` is given, the parts end exactly on its ends, since a rounding
 * error would leave a crack that sight can pass.
 */
function removeInterval(wall: Wall, interval: Interval | undefined, cut?: Segment): Wall[] {
  if (!interval) return [wall];
  const length = getSegmentLength(wall);
  const [start, end] = [Math.max(0, interval[0]), Math.min(length, interval[1])];
  if (end - start < TOLERANCE) return [wall];
  function getCutPoint(distance: number): Point {
    const cutEnd = [cut?.from, cut?.to].find((point) => point && projectPoint(wall, point).along === distance);
    return cutEnd ?? getPointAlong(wall, distance);
  }
  return [
    ...(start >= TOLERANCE ? [{ ...wall, to: getCutPoint(start) }] : []),
    ...(length - end >= TOLERANCE ? [{ ...wall, from: getCutPoint(end) }] : []),
  ];
}

/** Whether two segments share more than a point. */
export const isOverlappingSegment = (segment: Segment, other: Segment) =>
  removeInterval(segment, findCollinearInterval(segment, other))[0] !== segment;

/** Removes from `walls` the parts that lie along any of `cuts`. */
export const cutWalls = (walls: Wall[], cuts: readonly Segment[]): Wall[] =>
  cuts.reduce<Wall[]>(
    (remaining, cut) =>
      remaining.some((wall) => findCollinearInterval(wall, cut))
        ? remaining.flatMap((wall) => removeInterval(wall, findCollinearInterval(wall, cut), cut))
        : remaining,
    walls,
  );

/** Adds `added` to `walls`. Each is merged with the collinear walls of its kind that it touches. */
export function mergeWalls(walls: Wall[], added: readonly Wall[]): Wall[] {
  return added.reduce<Wall[]>((existing, wall) => {
    const ends = [wall.from, wall.to];
    const others = existing.filter((other) => {
      const isAbsorbed = !other.window === !wall.window && findCollinearInterval(wall, other);
      if (isAbsorbed) ends.push(other.from, other.to);
      return !isAbsorbed;
    });
    ends.sort((first, second) => projectPoint(wall, first).along - projectPoint(wall, second).along);
    return [...others, { ...wall, from: ends[0] as Point, to: ends.at(-1) as Point }];
  }, walls);
}

/** Returns the interval of `segment` inside `area`. One along its border counts only if `includesBorder`. */
export function clipToArea(segment: Segment, area: Area, includesBorder: boolean): Interval | undefined {
  const { start = 0, end = 0 } = findClipFractions(segment, area, includesBorder) ?? {};
  const length = getSegmentLength(segment);
  return (end - start) * length >= TOLERANCE ? [start * length, end * length] : undefined;
}

export const clearArea = (walls: Wall[], area: Area, includesBorder: boolean): Wall[] =>
  walls.flatMap((wall) => removeInterval(wall, clipToArea(wall, area, includesBorder)));

const SIDE_DIRECTIONS: readonly Space[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export const addPoints = (first: Point, second: Point): Point => ({ x: first.x + second.x, y: first.y + second.y });

export const getContainingSpace = ({ x, y }: Point): Space => ({ x: Math.floor(x), y: Math.floor(y) });

/** Returns the edge between two spaces that share a side. */
export function getSharedEdge(first: Space, second: Space): Segment {
  const from = { x: Math.max(first.x, second.x), y: Math.max(first.y, second.y) };
  return { from, to: addPoints(from, first.x === second.x ? { x: 1, y: 0 } : { x: 0, y: 1 }) };
}

export const listNeighbours = (space: Space) => SIDE_DIRECTIONS.map((direction) => addPoints(space, direction));

/** Two spaces that share a side on the outline of an area. */
export interface Border {
  inside: Space;
  outside: Space;
}

export const getBorderEdge = ({ inside, outside }: Border) => getSharedEdge(inside, outside);

export const listBorders = (area: Area): Border[] =>
  listSpaces(area).flatMap((inside) =>
    listNeighbours(inside)
      .filter((outside) => !isWithinArea(area, outside))
      .map((outside) => ({ inside, outside })),
  );
