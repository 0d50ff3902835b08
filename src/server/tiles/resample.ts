import { type Bitmap, CHANNEL_COUNT } from "./bitmap.ts";

/** The position of an image on one axis of a grid. `offset` and `length` are in spaces. */
export interface ImageAxis {
  offset: number;
  length: number;
  pixelCount: number;
}

/** One output pixel on one axis: a weighted sum of the source pixels from `start`. It is blank without weights. */
export interface Kernel {
  start: number;
  weights: number[];
}

/** In pixels. Absorbs the rounding error at a border that is exactly between two pixels. */
const BORDER_TOLERANCE = 1e-9;

/**
 * Returns a box filter for each output pixel of `spaceCount` spaces from `firstSpace`. A kernel reads only pixels that
 * lie wholly inside its space: the weight of one that crosses a border goes to the nearest pixel inside.
 */
export function buildKernels(axis: ImageAxis, firstSpace: number, spaceCount: number, pixelsPerSpace: number) {
  const toSourcePosition = (spaces: number) => ((spaces - axis.offset) * axis.pixelCount) / axis.length;
  return Array.from({ length: spaceCount * pixelsPerSpace }, (_, index): Kernel => {
    const space = firstSpace + Math.floor(index / pixelsPerSpace);
    const minPixel = Math.max(0, Math.ceil(toSourcePosition(space) - BORDER_TOLERANCE));
    const maxPixel = Math.min(axis.pixelCount, Math.floor(toSourcePosition(space + 1) + BORDER_TOLERANCE)) - 1;
    const from = Math.max(0, toSourcePosition(firstSpace + index / pixelsPerSpace));
    const to = Math.min(axis.pixelCount, toSourcePosition(firstSpace + (index + 1) / pixelsPerSpace));
    if (minPixel > maxPixel || from >= to) return { start: 0, weights: [] };
    const clampPixel = (pixel: number) => Math.max(minPixel, Math.min(maxPixel, pixel));
    const start = clampPixel(Math.floor(from));
    const weights: number[] = [];
    for (let pixel = Math.floor(from); pixel < to; pixel++) {
      const weightIndex = clampPixel(pixel) - start;
      const overlap = Math.min(to, pixel + 1) - Math.max(from, pixel);
      weights[weightIndex] = (weights[weightIndex] ?? 0) + overlap / (to - from);
    }
    return { start, weights };
  });
}

/** Returns the source pixels that `kernels` read, with `end` exclusive. It is empty if they are all blank. */
export function getKernelRange(kernels: readonly Kernel[]): { start: number; end: number } {
  const last = kernels.findLast(({ weights }) => weights.length > 0);
  const first = kernels.find(({ weights }) => weights.length > 0);
  return first && last ? { start: first.start, end: last.start + last.weights.length } : { start: 0, end: 0 };
}

/** Full-width rows of the source image, from row `top`. */
export interface Band extends Bitmap {
  top: number;
}

/** Writes to `target` the pixels that `columns` and `rows` define. `band` must have every row that they read. */
export function resampleBand(band: Band, columns: readonly Kernel[], rows: readonly Kernel[], target: Bitmap): void {
  const { start: left, end: right } = getKernelRange(columns);
  const line = new Float32Array((right - left) * CHANNEL_COUNT);
  for (const [y, { start, weights }] of rows.entries()) {
    if (weights.length === 0) continue;
    line.fill(0);
    for (const [index, weight] of weights.entries())
      addWeightedRow(line, band.pixels, ((start + index - band.top) * band.width + left) * CHANNEL_COUNT, weight);
    resampleLine(line, left, columns, target.pixels, y * target.width * CHANNEL_COUNT);
  }
}

function addWeightedRow(line: Float32Array, pixels: Uint8Array, offset: number, weight: number): void {
  for (let index = 0; index < line.length; index++)
    line[index] = (line[index] as number) + weight * (pixels[offset + index] as number);
}

function resampleLine(
  line: Float32Array,
  left: number,
  columns: readonly Kernel[],
  pixels: Uint8Array,
  offset: number,
) {
  for (let x = 0; x < columns.length; x++) {
    const { start, weights } = columns[x] as Kernel;
    if (weights.length === 0) continue;
    // Storing a byte truncates, so 0.5 rounds the sum.
    let red = 0.5;
    let green = 0.5;
    let blue = 0.5;
    for (let index = 0; index < weights.length; index++) {
      const weight = weights[index] as number;
      const sourceOffset = (start - left + index) * CHANNEL_COUNT;
      red += weight * (line[sourceOffset] as number);
      green += weight * (line[sourceOffset + 1] as number);
      blue += weight * (line[sourceOffset + 2] as number);
    }
    pixels[offset + x * CHANNEL_COUNT] = red;
    pixels[offset + x * CHANNEL_COUNT + 1] = green;
    pixels[offset + x * CHANNEL_COUNT + 2] = blue;
  }
}

/**
 * Writes `source` at half size to `target`, with its corner at (`left`, `top`). A space has an even number of pixels
 * on a side, so no average crosses a border.
 */
export function halveBitmap({ width, height, pixels }: Bitmap, target: Bitmap, left: number, top: number): void {
  const stride = width * CHANNEL_COUNT;
  for (let y = 0; y < height / 2; y++) {
    let targetOffset = ((top + y) * target.width + left) * CHANNEL_COUNT;
    for (let x = 0; x < width; x += 2)
      for (let channel = 0; channel < CHANNEL_COUNT; channel++) {
        const upper = 2 * y * stride + x * CHANNEL_COUNT + channel;
        const upperSum = (pixels[upper] as number) + (pixels[upper + CHANNEL_COUNT] as number);
        const lowerSum = (pixels[upper + stride] as number) + (pixels[upper + stride + CHANNEL_COUNT] as number);
        target.pixels[targetOffset++] = (upperSum + lowerSum + 2) >> 2;
      }
  }
}
