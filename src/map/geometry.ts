import type { GridSize, Point, Segment, Space } from "./grid.ts";

/** Coordinates are rounded to integers at this many per space, so that every test for touching is exact. */
export const UNITS_PER_SPACE = 1000;

/** A segment in units. */
export interface Edge {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

const toUnits = (spaces: number) => Math.round(spaces * UNITS_PER_SPACE);

export const roundPoint = ({ x, y }: Point): Point => ({
  x: toUnits(x) / UNITS_PER_SPACE,
  y: toUnits(y) / UNITS_PER_SPACE,
});

export const toEdge = ({ from, to }: Segment): Edge => ({
  x0: toUnits(from.x),
  y0: toUnits(from.y),
  x1: toUnits(to.x),
  y1: toUnits(to.y),
});

/** Returns the coordinate, in units, of the centre of a column or row. */
export const toCentre = (coordinate: number) => coordinate * UNITS_PER_SPACE + UNITS_PER_SPACE / 2;

export const joinCentres = (from: Space, to: Space): Edge => ({
  x0: toCentre(from.x),
  y0: toCentre(from.y),
  x1: toCentre(to.x),
  y1: toCentre(to.y),
});

/** Returns 1 or −1 by the side of the line through `edge` on which (`x`, `y`) lies, and 0 if it is on the line. */
export const getSide = ({ x0, y0, x1, y1 }: Edge, x: number, y: number) =>
  Math.sign((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0));

/** Whether two edges have a point in common, their ends included. */
export function isTouching(a: Edge, b: Edge): boolean {
  return (
    Math.max(a.x0, a.x1) >= Math.min(b.x0, b.x1) &&
    Math.max(b.x0, b.x1) >= Math.min(a.x0, a.x1) &&
    Math.max(a.y0, a.y1) >= Math.min(b.y0, b.y1) &&
    Math.max(b.y0, b.y1) >= Math.min(a.y0, a.y1) &&
    getSide(a, b.x0, b.y0) * getSide(a, b.x1, b.y1) <= 0 &&
    getSide(b, a.x0, a.y0) * getSide(b, a.x1, a.y1) <= 0
  );
}

/** Calls `visit` with each space of a grid that `edge` touches, and possibly some that it passes within a unit of. */
export function forEachTouchedSpace(
  { x0, y0, x1, y1 }: Edge,
  { width, height }: GridSize,
  visit: (x: number, y: number) => void,
): void {
  const getFirst = (units: number) => Math.max(0, Math.floor((units - 1) / UNITS_PER_SPACE));
  const getLast = (units: number, count: number) => Math.min(count - 1, Math.floor((units + 1) / UNITS_PER_SPACE));
  const [left, right] = [Math.min(x0, x1), Math.max(x0, x1)];
  const getY = (x: number) => y0 + ((Math.max(left, Math.min(right, x)) - x0) * (y1 - y0)) / (x1 - x0);
  for (let x = getFirst(left); x <= getLast(right, width); x++) {
    const leftY = x0 === x1 ? y0 : getY(x * UNITS_PER_SPACE);
    const rightY = x0 === x1 ? y1 : getY((x + 1) * UNITS_PER_SPACE);
    const lastRow = getLast(Math.max(leftY, rightY), height);
    for (let y = getFirst(Math.min(leftY, rightY)); y <= lastRow; y++) visit(x, y);
  }
}
