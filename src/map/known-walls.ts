import { computeGcd } from "../util/gcd.ts";
import type { Barrier } from "./barrier-index.ts";
import { UNITS_PER_SPACE } from "./geometry.ts";
import { type Area, type Grid, listSpaces, type Point, type Space, type Wall } from "./grid.ts";
import { hasSpace, type SpaceSet } from "./space-set.ts";
import { getTerrain } from "./terrain.ts";

/**
 * The line `rise × u − run × v = offset`, in lowest terms. `u` is the axis along which it changes most, which is y if
 * it is steep. All barriers on one line give the same numbers.
 */
interface Line {
  isSteep: boolean;
  run: number;
  rise: number;
  offset: number;
  isWindow: boolean;
}

type Interval = [start: number, end: number];

/** Returns the line of `barrier` and the interval that it covers, or undefined if it has no length. */
function toLine({ x0, y0, x1, y1, isWindow }: Barrier): { line: Line; extent: Interval } | undefined {
  const isSteep = Math.abs(y1 - y0) > Math.abs(x1 - x0);
  const [u0, v0, u1, v1] = isSteep ? [y0, x0, y1, x1] : [x0, y0, x1, y1];
  if (u0 === u1) return undefined;
  const divisor = Math.sign(u1 - u0) * computeGcd(Math.abs(u1 - u0), Math.abs(v1 - v0));
  const [run, rise] = [(u1 - u0) / divisor, (v1 - v0) / divisor];
  const line = { isSteep, run, rise, offset: rise * u0 - run * v0, isWindow };
  return { line, extent: [Math.min(u0, u1), Math.max(u0, u1)] };
}

/** Returns the part of `extent` that lies on `space` or its border. */
function clipToSpace({ isSteep, run, rise, offset }: Line, extent: Interval, { x, y }: Space): Interval | undefined {
  const [u, v] = isSteep ? [y * UNITS_PER_SPACE, x * UNITS_PER_SPACE] : [x * UNITS_PER_SPACE, y * UNITS_PER_SPACE];
  let [start, end] = [Math.max(extent[0], u), Math.min(extent[1], u + UNITS_PER_SPACE)];
  if (rise === 0) return start < end && -offset >= v && -offset <= v + UNITS_PER_SPACE ? [start, end] : undefined;
  const crossings = [v, v + UNITS_PER_SPACE].map((border) => Math.round((offset + run * border) / rise));
  start = Math.max(start, Math.min(...crossings));
  end = Math.min(end, Math.max(...crossings));
  return start < end ? [start, end] : undefined;
}

function mergeIntervals(intervals: Interval[]): Interval[] {
  const merged: Interval[] = [];
  for (const [start, end] of intervals.sort((first, second) => first[0] - second[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

function toPoint({ isSteep, run, rise, offset }: Line, u: number): Point {
  const [along, across] = [u / UNITS_PER_SPACE, Math.abs(Math.round((rise * u - offset) / run)) / UNITS_PER_SPACE];
  return isSteep ? { x: across, y: along } : { x: along, y: across };
}

const compareWalls = (first: Wall, second: Wall) =>
  first.from.y - second.from.y ||
  first.from.x - second.from.x ||
  first.to.y - second.to.y ||
  first.to.x - second.to.x ||
  Number(first.window ?? false) - Number(second.window ?? false);

/**
 * Returns the walls and secret doors on the `explored` spaces of `area`, as walls in a canonical form: clipped, merged
 * and sorted. The result does not depend on how they were divided or ordered, nor on where they go on to.
 */
export function listKnownWalls(grid: Grid, area: Area, explored?: SpaceSet): Wall[] {
  const { index } = getTerrain(grid);
  const piecesByLine = new Map<string, { line: Line; intervals: Interval[] }>();
  for (const space of listSpaces(area)) {
    const barriers = index.barriers[index.toIndex(space)];
    if (!barriers || (explored && !hasSpace(explored, space))) continue;
    for (const barrier of barriers) {
      const located = barrier.doorIndex < 0 || grid.doors?.[barrier.doorIndex]?.secret ? toLine(barrier) : undefined;
      const interval = located && clipToSpace(located.line, located.extent, space);
      if (!interval) continue;
      const { line } = located;
      const key = Object.values(line).join();
      const pieces = piecesByLine.get(key) ?? { line, intervals: [] };
      pieces.intervals.push(interval);
      piecesByLine.set(key, pieces);
    }
  }
  return [...piecesByLine.values()]
    .flatMap(({ line, intervals }) =>
      mergeIntervals(intervals).map(
        ([start, end]): Wall => ({
          from: toPoint(line, start),
          to: toPoint(line, end),
          ...(line.isWindow && { window: true }),
        }),
      ),
    )
    .sort(compareWalls);
}
