import type { Barrier } from "./barrier-index.ts";
import { isTouching, joinCentres, toCentre, UNITS_PER_SPACE } from "./geometry.ts";
import { getAreaAround, type Space } from "./grid.ts";
import { filterArea, type SpaceSet } from "./space-set.ts";
import { SPACE_COUNT, type Terrain } from "./terrain.ts";

// Shadow casting. Each quarter of the view is swept outward, one line of spaces at a time, with the open intervals of
// slopes that no barrier has touched yet. A slope is one division of exact integers, so comparisons are exact too.

/** The direction of increasing depth in each quarter. */
const QUARTERS = [
  { isVertical: false, sign: 1 },
  { isVertical: false, sign: -1 },
  { isVertical: true, sign: 1 },
  { isVertical: true, sign: -1 },
];

/** Slightly more than a diagonal's slope, since the intervals are open. */
const MAX_SLOPE = 1.001;

/** The sweeps mark spaces here, and `computeFieldOfView` clears them again. */
const isSeen = new Uint8Array(SPACE_COUNT);

/** Removes the closed interval from `low` to `high` from `beams`, a flat list of open intervals. */
function castShadow(beams: number[], low: number, high: number): void {
  for (let index = beams.length - 2; index >= 0; index -= 2) {
    const [start, end] = [beams[index] as number, beams[index + 1] as number];
    if (high <= start || low >= end) continue;
    if (low > start && high < end) beams.splice(index + 1, 0, low, high);
    else if (low > start) beams[index + 1] = low;
    else if (high < end) beams[index] = high;
    else beams.splice(index, 2);
  }
}

/** Marks the visible spaces of one quarter, and returns the greatest depth that it reached. */
function sweepQuarter(terrain: Terrain, from: Space, { isVertical, sign }: (typeof QUARTERS)[number]): number {
  const { width, height, barriers } = terrain.index;
  const [origin, lateralOrigin] = isVertical ? [from.y, from.x] : [from.x, from.y];
  const [lineCount, lateralCount] = isVertical ? [height, width] : [width, height];
  const [lineStride, lateralStride] = isVertical ? [width, 1] : [1, width];
  const beams = [-MAX_SLOPE, MAX_SLOPE];

  /** Casts the shadow of the part of `barrier` between the centres of the lines `depth - 1` and `depth`. */
  function castBarrier({ x0, y0, x1, y1 }: Barrier, depth: number): void {
    const depth0 = sign * ((isVertical ? y0 : x0) - toCentre(origin));
    const depth1 = sign * ((isVertical ? y1 : x1) - toCentre(origin));
    const lateral0 = (isVertical ? x0 : y0) - toCentre(lateralOrigin);
    const lateral1 = (isVertical ? x1 : y1) - toCentre(lateralOrigin);
    const near = Math.max(Math.min(depth0, depth1), (depth - 1) * UNITS_PER_SPACE);
    const far = Math.min(Math.max(depth0, depth1), depth * UNITS_PER_SPACE);
    if (near > far || far === 0) return;
    const run = Math.abs(depth1 - depth0);
    const rise = (lateral1 - lateral0) * Math.sign(depth1 - depth0);
    // `Math.abs` turns a depth of −0 into 0, which gives an infinite slope the right sign.
    const nearSlope = run === 0 ? lateral0 / far : (lateral0 * run + (near - depth0) * rise) / Math.abs(run * near);
    const farSlope = run === 0 ? lateral1 / far : (lateral0 * run + (far - depth0) * rise) / (run * far);
    castShadow(beams, Math.min(nearSlope, farSlope), Math.max(nearSlope, farSlope));
  }

  let depth = 1;
  for (let line = origin + sign; line >= 0 && line < lineCount && beams.length > 0; line += sign, depth++) {
    const openBeams = beams.slice();
    for (let index = 0; index < openBeams.length; index += 2) {
      const first = Math.max(0, lateralOrigin + Math.floor((openBeams[index] as number) * depth) - 1);
      const last = Math.min(lateralCount - 1, lateralOrigin + Math.ceil((openBeams[index + 1] as number) * depth) + 1);
      for (let lateral = first; lateral <= last; lateral++) {
        const space = line * lineStride + lateral * lateralStride;
        const [nearer, further] = [barriers[space - sign * lineStride], barriers[space]];
        if (nearer) for (const barrier of nearer) if (terrain.blocksSight(barrier)) castBarrier(barrier, depth);
        if (further) for (const barrier of further) if (terrain.blocksSight(barrier)) castBarrier(barrier, depth);
      }
    }
    for (let index = 0; index < beams.length; index += 2) {
      const [start, end] = [beams[index] as number, beams[index + 1] as number];
      const last = Math.min(lateralCount - 1 - lateralOrigin, Math.ceil(end * depth));
      for (let offset = Math.max(-lateralOrigin, Math.floor(start * depth)); offset <= last; offset++)
        if (offset / depth > start && offset / depth < end)
          isSeen[line * lineStride + (lateralOrigin + offset) * lateralStride] = 1;
    }
  }
  return depth;
}

/** Returns the spaces that `from` sees, itself included. */
export function computeFieldOfView(terrain: Terrain, from: Space): SpaceSet {
  const { width, height, barriers } = terrain.index;
  const centre = joinCentres(from, from);
  const isInsideWall = barriers[from.y * width + from.x]?.some(
    (barrier) => terrain.blocksSight(barrier) && isTouching(barrier, centre),
  );
  const radius = isInsideWall ? 0 : Math.max(...QUARTERS.map((quarter) => sweepQuarter(terrain, from, quarter)));
  isSeen[from.y * width + from.x] = 1;
  const spaces = filterArea(getAreaAround(terrain.index, from, radius), (x, y) => isSeen[y * width + x] === 1);
  isSeen.fill(0, 0, width * height);
  return spaces;
}
