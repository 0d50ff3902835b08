import { type Area, getGridArea, type Placed } from "../../../../../map/grid.ts";
import type { KnownMap } from "../../../../../map/known-map.ts";
import { listRuns } from "../../../../../map/space-set.ts";

/** In spaces. A smaller explored area is not enlarged further. */
const MIN_SIZE = { width: 12, height: 8 };
/** The area moves by multiples of this many spaces, so that most moves leave it still. */
const PAN_STEP = 2;

type Range = [start: number, end: number];

const getBounds = (ranges: Range[]): Range =>
  ranges.reduce(([start, end], range) => [Math.min(start, range[0]), Math.max(end, range[1])]);

/** Returns the bounds of the explored spaces plus `margin` spaces, or undefined if there are none. */
export function getExploredArea({ grid, fog }: KnownMap, margin = 1): Area | undefined {
  const runs = fog ? listRuns(fog.explored) : [];
  if (runs.length === 0) return undefined;
  const [left, right] = getBounds(
    runs.map(({ x, width }) => [Math.max(0, x - margin), Math.min(grid.width, x + width + margin)]),
  );
  const [top, bottom] = getBounds(
    runs.map(({ y }) => [Math.max(0, y - margin), Math.min(grid.height, y + 1 + margin)]),
  );
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/**
 * Returns the area that the shared screen displays: the explored spaces or, without fog, the grid. If that exceeds
 * `maxSize`, it is the part around the first of `pieces`, with as many of the later ones as fit.
 */
export function getFocusArea(map: KnownMap, pieces: readonly Placed[], maxSize: Pick<Area, "width" | "height">): Area {
  const { grid } = map;
  const knownArea = getExploredArea(map) ?? getGridArea(grid);
  const isWithinLimit = ([start, end]: Range, dimension: "width" | "height") =>
    end - start <= maxSize[dimension] - 2 * PAN_STEP;
  let bounds: Record<"x" | "y", Range> | undefined;
  for (const { at, span = 1 } of pieces) {
    if (!at) continue;
    const extendRange = (axis: "x" | "y") =>
      getBounds([[at[axis], at[axis] + span], ...(bounds ? [bounds[axis]] : [])]);
    const [x, y] = [extendRange("x"), extendRange("y")];
    if (!bounds || (isWithinLimit(x, "width") && isWithinLimit(y, "height"))) bounds = { x, y };
  }
  function getRange(axis: "x" | "y", dimension: "width" | "height"): [start: number, length: number] {
    const [knownStart, knownLength] = [knownArea[axis], knownArea[dimension]];
    const knownEnd = knownStart + knownLength;
    const length = Math.min(grid[dimension], maxSize[dimension], Math.max(MIN_SIZE[dimension], knownLength));
    let start = knownStart + (knownLength - length) / 2;
    if (knownLength > length && bounds) {
      const [first, last] = bounds[axis];
      const centredStart = PAN_STEP * Math.round((first + last - length) / 2 / PAN_STEP);
      start = Math.max(knownStart, Math.min(knownEnd - length, centredStart));
    }
    return [Math.max(0, Math.min(grid[dimension] - length, start)), length];
  }
  const [[x, width], [y, height]] = [getRange("x", "width"), getRange("y", "height")];
  return { x, y, width, height };
}
