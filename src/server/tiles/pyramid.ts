import type { Area, GridSize } from "../../map/grid.ts";
import { getTileArea, TILE_PIXELS, TILE_SPANS } from "../../map/tiles.ts";
import { loadSharp } from "../images/load-sharp.ts";
import { BACKGROUND_LEVEL, type Bitmap, CHANNEL_COUNT, createBitmap, encodeBitmap } from "./bitmap.ts";
import { type Band, buildKernels, getKernelRange, halveBitmap, type ImageAxis, resampleBand } from "./resample.ts";

/** The unmasked tiles of one span as JPEG, by row and then column. */
interface PyramidLevel {
  span: number;
  rows: Uint8Array[][];
}

/**
 * An image at each zoom level, finest first. The pixels of a space depend only on the source pixels wholly inside it,
 * so omitting a space here equals masking it in the source.
 */
export type Pyramid = PyramidLevel[];

export interface PyramidSource {
  /** A PNG, JPEG or WebP that `parseImage` has accepted. */
  image: Uint8Array;
  /** The image's position on the grid. */
  bounds: Area;
  size: GridSize;
  /** Overrides `BAND_BYTES`. */
  bandBytes?: number;
}

/** The decoded rows in memory at a time. A decoder cannot seek, so each band also decodes the rows above it. */
const BAND_BYTES = 128 * 1024 * 1024;
/** The maximum pixels of the finest level. */
const MAX_LEVEL_PIXELS = 128_000_000;

/** Returns the spans of the levels. The finest has the resolution that is nearest to the image's own. */
function listLevelSpans(horizontal: ImageAxis, vertical: ImageAxis, { width, height }: GridSize): number[] {
  const sourceResolution = Math.max(horizontal.pixelCount / horizontal.length, vertical.pixelCount / vertical.length);
  const maxResolution = Math.min(Math.SQRT2 * sourceResolution, Math.sqrt(MAX_LEVEL_PIXELS / (width * height)));
  return TILE_SPANS.filter((span) => TILE_PIXELS / span <= maxResolution || span === TILE_SPANS.at(-1));
}

/** Decodes and resamples an image. It takes seconds for a large one, so the server calls it on a worker thread. */
export async function buildPyramid({ image, bounds, size, bandBytes = BAND_BYTES }: PyramidSource): Promise<Pyramid> {
  const sharp = await loadSharp();
  const openImage = () => sharp(image, { limitInputPixels: false, failOn: "error", autoOrient: true });
  const { width, height } = (await openImage().metadata()).autoOrient;
  const horizontal = { offset: bounds.x, length: bounds.width, pixelCount: width };
  const vertical = { offset: bounds.y, length: bounds.height, pixelCount: height };
  const pyramid: Pyramid = listLevelSpans(horizontal, vertical, size).map((span) => ({ span, rows: [] }));

  async function decodeBand(top: number, minBottom: number): Promise<Band> {
    const bottom = Math.max(minBottom, Math.min(height, top + Math.floor(bandBytes / (width * CHANNEL_COUNT))));
    const pixels = await openImage()
      .extract({ left: 0, top, width, height: bottom - top })
      .flatten({ background: { r: BACKGROUND_LEVEL, g: BACKGROUND_LEVEL, b: BACKGROUND_LEVEL } })
      .toColourspace("srgb")
      .raw()
      .toBuffer();
    return { top, width, height: bottom - top, pixels };
  }

  let band: Band | undefined;
  async function resampleRow(bitmaps: Bitmap[], span: number, row: number): Promise<void> {
    const resolution = TILE_PIXELS / span;
    const { y, height: spaceCount } = getTileArea(size, { span, column: 0, row });
    const rowKernels = buildKernels(vertical, y, spaceCount, resolution);
    const { start, end } = getKernelRange(rowKernels);
    if (start === end) return;
    if (!band || end > band.top + band.height) {
      // Lets the previous band be collected while the next is decoded.
      band = undefined;
      band = await decodeBand(start, end);
    }
    for (const [column, bitmap] of bitmaps.entries()) {
      const columnKernels = buildKernels(horizontal, column * span, bitmap.width / resolution, resolution);
      resampleBand(band, columnKernels, rowKernels, bitmap);
    }
  }

  /** Builds one row of a level from the two finer rows below it, so that each level has one row in memory. */
  async function buildRow(levelIndex: number, row: number): Promise<Bitmap[]> {
    const { span, rows } = pyramid[levelIndex] as PyramidLevel;
    if (row * span >= size.height) return [];
    const bitmaps = Array.from({ length: Math.ceil(size.width / span) }, (_, column) => {
      const area = getTileArea(size, { span, column, row });
      return createBitmap((area.width * TILE_PIXELS) / span, (area.height * TILE_PIXELS) / span);
    });
    if (levelIndex === 0) await resampleRow(bitmaps, span, row);
    else
      for (const half of [0, 1])
        for (const [column, finer] of (await buildRow(levelIndex - 1, 2 * row + half)).entries())
          halveBitmap(
            finer,
            bitmaps[column >> 1] as Bitmap,
            ((column % 2) * TILE_PIXELS) / 2,
            (half * TILE_PIXELS) / 2,
          );
    const encodedTiles: Uint8Array[] = [];
    // One at a time, since the thread pool also serves other tables' tiles and compression.
    for (const bitmap of bitmaps) encodedTiles.push(await encodeBitmap(bitmap));
    rows[row] = encodedTiles;
    return bitmaps;
  }

  for (let row = 0; (await buildRow(pyramid.length - 1, row)).length > 0;) row++;
  return pyramid;
}
