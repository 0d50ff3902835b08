import type { Grid, GridMap } from "../../../../../../map/grid.ts";
import { MAX_GRID_SIZE } from "../../../../../../map/grid.ts";
import type { Size } from "../../map/geometry.ts";

/** A grid in image pixels: any one intersection (`x`, `y`), and the distance between lines. */
export interface Lattice {
  x: number;
  y: number;
  step: number;
}

/** Clamps `step` so that the resulting grid has a valid size. */
export function clampStep({ width, height }: Size, step: number): number {
  return Math.max(Math.max(width, height) / MAX_GRID_SIZE, Math.min(Math.min(width, height) / 2, step));
}

/** Returns the offset of the first line. It is negative if more than half of the first space is inside the image. */
export const computeFirstLine = (crossing: number, step: number) => crossing - Math.round(crossing / step) * step;

/**
 * Multiplies the step by `factor`, starting from the image's first lines. Returns undefined if the grid size would be
 * invalid.
 */
export function scaleLattice(size: Size, { x, y, step }: Lattice, factor: number): Lattice | undefined {
  const scaled = { x: computeFirstLine(x, step), y: computeFirstLine(y, step), step: step * factor };
  return clampStep(size, scaled.step) === scaled.step ? scaled : undefined;
}

export function buildGridFromLattice(
  size: Size,
  { x, y, step }: Lattice,
  appearance: Pick<GridMap, "picture" | "lines">,
): Grid {
  const [left, top] = [computeFirstLine(x, step), computeFirstLine(y, step)];
  const countSpaces = (pixels: number) => Math.max(2, Math.min(MAX_GRID_SIZE, Math.round(pixels / step)));
  const toSpaces = (pixels: number) => Math.round((10_000 * pixels) / step) / 10_000 || 0;
  return {
    width: countSpaces(size.width - left),
    height: countSpaces(size.height - top),
    map: {
      ...appearance,
      x: toSpaces(-left),
      y: toSpaces(-top),
      width: toSpaces(size.width),
      height: toSpaces(size.height),
    },
  };
}

export function toLattice(size: Size, map: GridMap): Lattice {
  const step = size.width / map.width;
  return { x: -map.x * step, y: -map.y * step, step };
}
