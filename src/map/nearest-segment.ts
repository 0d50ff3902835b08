import type { Point, Segment } from "./grid.ts";

export function getDistanceToSegment({ from, to }: Segment, { x, y }: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = Math.max(0, Math.min(1, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(x - from.x - share * dx, y - from.y - share * dy);
}

/** Returns the segment nearest to `point`, if any is within `maxDistance`. */
export function findNearestSegment<Item extends Segment>(items: readonly Item[], point: Point, maxDistance: number) {
  let [nearest, minDistance] = [undefined as Item | undefined, maxDistance];
  for (const item of items) {
    const distance = getDistanceToSegment(item, point);
    if (distance <= minDistance) [nearest, minDistance] = [item, distance];
  }
  return nearest;
}
