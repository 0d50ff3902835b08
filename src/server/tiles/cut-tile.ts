import type { Area } from "../../map/grid.ts";
import { listRuns, type SpaceSet } from "../../map/space-set.ts";
import { TILE_PIXELS } from "../../map/tiles.ts";
import { CHANNEL_COUNT, createBitmap, decodeBitmap, encodeBitmap } from "./bitmap.ts";
import type { Pyramid } from "./pyramid.ts";

/**
 * Returns the JPEG of the tile of `span` that covers `area`. It starts blank and receives only the pixels of `spaces`,
 * which must be inside `area`. If `pyramid` has no level that fine, the tile is a part of one of its finest level.
 */
export async function cutTile(pyramid: Pyramid, span: number, area: Area, spaces: SpaceSet): Promise<Buffer> {
  const level = pyramid.find((candidate) => candidate.span >= span);
  const jpeg = level?.rows[Math.floor(area.y / level.span)]?.[Math.floor(area.x / level.span)];
  if (!level || !jpeg) throw new RangeError(`The pyramid has no tile of span=${span} at x=${area.x}, y=${area.y}`);
  const resolution = TILE_PIXELS / level.span;
  const source = await decodeBitmap(jpeg);
  const target = createBitmap(area.width * resolution, area.height * resolution);
  for (const { x, y, width } of listRuns(spaces))
    for (let line = 0; line < resolution; line++) {
      const sourceIndex = ((y % level.span) * resolution + line) * source.width + (x % level.span) * resolution;
      const targetIndex = ((y - area.y) * resolution + line) * target.width + (x - area.x) * resolution;
      target.pixels.set(
        source.pixels.subarray(sourceIndex * CHANNEL_COUNT, (sourceIndex + width * resolution) * CHANNEL_COUNT),
        targetIndex * CHANNEL_COUNT,
      );
    }
  return encodeBitmap(target);
}
