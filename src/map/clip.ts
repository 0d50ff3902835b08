import type { Area, Segment } from "./grid.ts";

/**
 * Returns the part of `segment` inside `area`, as fractions of its length (Liang–Barsky), or undefined if there is none.
 * A segment along the border counts only if `includesBorder`.
 */
export function findClipFractions({ from, to }: Segment, area: Area, includesBorder: boolean) {
  let [start, end] = [0, 1];
  for (const [axis, side] of [
    ["x", "width"],
    ["y", "height"],
  ] as const) {
    const delta = to[axis] - from[axis];
    const [low, high] = [area[axis] - from[axis], area[axis] + area[side] - from[axis]];
    if (delta !== 0) {
      start = Math.max(start, Math.min(low / delta, high / delta));
      end = Math.min(end, Math.max(low / delta, high / delta));
    } else if (includesBorder ? low > 0 || high < 0 : low >= 0 || high <= 0) return undefined;
  }
  return start < end ? { start, end } : undefined;
}
