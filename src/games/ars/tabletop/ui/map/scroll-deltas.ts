import type { Box, Point } from "./geometry.ts";

// Every argument and result is in window pixels.

/** Distance from the view's edge at which a drag starts to scroll. */
const EDGE_MARGIN_PX = 28;

/** Returns the shortest scroll that brings `target` into `view`. If it does not fit, its top left corner has priority. */
export function computeRevealDelta(target: Box, view: Box): Point {
  const computeDelta = (offset: number, spareLength: number) => Math.min(offset, Math.max(0, offset - spareLength));
  return {
    x: computeDelta(target.x - view.x, view.width - target.width),
    y: computeDelta(target.y - view.y, view.height - target.height),
  };
}

/** Returns one step of scrolling toward `pointer`, which is zero unless it is near or beyond an edge of `view`. */
export function computeEdgeDelta(pointer: Point, view: Box): Point {
  const clampToMargin = (depth: number) => Math.min(EDGE_MARGIN_PX, Math.max(0, depth + EDGE_MARGIN_PX));
  const computeDelta = (offset: number, length: number) =>
    (clampToMargin(offset - length) - clampToMargin(-offset)) / 2;
  return { x: computeDelta(pointer.x - view.x, view.width), y: computeDelta(pointer.y - view.y, view.height) };
}
