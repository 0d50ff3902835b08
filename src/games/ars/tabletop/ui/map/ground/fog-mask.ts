import type { GridSize } from "../../../../../../map/grid.ts";
import { listRuns, type SpaceSet } from "../../../../../../map/space-set.ts";

/** In spaces. It is under half a space, so that the middle of a narrow corridor is clear. */
const FADE_WIDTH = 0.45;

/** The offsets of a space's neighbours: the sides, then the corners. Their indexes are the bits of an edge mask. */
const NEIGHBOURS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;

/** Returns the coverage, from 0 to 1, of each pixel of a space that fades toward the neighbours in `edgeMask`. */
function createStamp(edgeMask: number, resolution: number): Float32Array {
  const getDistance = (offset: number, pixel: number) => offset && (offset < 0 ? pixel : resolution - 1 - pixel);
  return Float32Array.from({ length: resolution ** 2 }, (_, index) =>
    NEIGHBOURS.reduce((coverage, [dx, dy], bit) => {
      if (!(edgeMask & (1 << bit))) return coverage;
      const distance = Math.hypot(getDistance(dx, index % resolution), getDistance(dy, Math.floor(index / resolution)));
      const ratio = Math.min(1, distance / (FADE_WIDTH * resolution));
      return coverage * ratio * (2 - ratio);
    }, 1),
  );
}

/**
 * Subtracts `amount` from the alpha of the RGBA `pixels` over `spaces`, at `resolution` pixels per space. The amount
 * fades to zero at the outermost pixels inside `spaces`, so that scaling the bitmap up uncovers nothing outside them.
 */
export function clearFog(
  pixels: Uint8ClampedArray,
  { width, height }: GridSize,
  resolution: number,
  spaces: SpaceSet,
  amount: number,
): void {
  const runs = listRuns(spaces).filter(({ y }) => y < height);
  const isIncluded = new Uint8Array(width * height);
  for (const run of runs) isIncluded.fill(1, run.y * width + run.x, run.y * width + Math.min(width, run.x + run.width));
  const isOutside = (x: number, y: number) => x >= 0 && x < width && isIncluded[y * width + x] === 0;
  const stamps: Float32Array[] = [];
  for (const { y, ...run } of runs)
    for (let x = run.x; x < Math.min(width, run.x + run.width); x++) {
      // A corner counts only if neither side next to it does, or a straight edge would be scalloped.
      const edgeMask = NEIGHBOURS.reduce(
        (mask, [dx, dy], bit) =>
          isOutside(x + dx, y + dy) && !(dx && dy && (isOutside(x + dx, y) || isOutside(x, y + dy)))
            ? mask | (1 << bit)
            : mask,
        0,
      );
      stamps[edgeMask] ??= createStamp(edgeMask, resolution);
      const stamp = stamps[edgeMask];
      for (let row = 0; row < resolution; row++) {
        let offset = 4 * resolution * ((y * resolution + row) * width + x) + 3;
        for (let column = 0; column < resolution; column++, offset += 4)
          pixels[offset] = (pixels[offset] as number) - amount * (stamp[row * resolution + column] as number);
      }
    }
}
