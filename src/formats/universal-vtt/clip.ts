import { findClipFractions } from "../../map/clip.ts";
import { roundPoint } from "../../map/geometry.ts";
import { type GridSize, getGridArea, getSegmentLength, type Segment } from "../../map/grid.ts";

/** Returns the part of `segment` on the grid or its border, with rounded ends, or undefined if it has no length. */
export function clipSegment(segment: Segment, size: GridSize): Segment | undefined {
  const fractions = findClipFractions(segment, getGridArea(size), true);
  if (!fractions) return undefined;
  const { from, to } = segment;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  // `Math.max` replaces −0.
  const getPointAt = (fraction: number) =>
    roundPoint({ x: Math.max(0, from.x + fraction * dx), y: Math.max(0, from.y + fraction * dy) });
  const clipped = { from: getPointAt(fractions.start), to: getPointAt(fractions.end) };
  return getSegmentLength(clipped) > 0 ? clipped : undefined;
}
