import * as fc from "fast-check";
import sharp from "sharp";
import { expect, test } from "vitest";
import { filterArea, hasSpace } from "../../map/space-set.ts";
import { getTileArea, getTileSpaces, TILE_SPANS } from "../../map/tiles.ts";
import { createNoiseImage } from "../testing/images.ts";
import { BACKGROUND_LEVEL, decodeBitmap } from "./bitmap.ts";
import { cutTile } from "./cut-tile.ts";
import { buildPyramid } from "./pyramid.ts";

/** Returns the bytes of every tile of every span. */
async function cutAllTiles(source, mask): Promise<string[]> {
  const pyramid = await buildPyramid(source);
  const tiles = [];
  for (const span of TILE_SPANS)
    for (let row = 0; row * span < source.size.height; row++)
      for (let column = 0; column * span < source.size.width; column++) {
        const area = getTileArea(source.size, { span, column, row });
        tiles.push(cutTile(pyramid, span, area, getTileSpaces(area, mask)));
      }
  return (await Promise.all(tiles)).map((bytes) => bytes.toString("base64"));
}

/** A multiple of 1/16, which keeps the test's own arithmetic exact. */
const createFraction = (min: number, max: number) => fc.integer({ min: 16 * min, max: 16 * max }).map((n) => n / 16);

test("images that differ in every pixel that touches an unexplored space give identical tiles", async () => {
  const size = { width: 6, height: 5 };
  const scenario = fc.record({
    width: fc.integer({ min: 20, max: 260 }),
    height: fc.integer({ min: 20, max: 260 }),
    bounds: fc.record({
      x: createFraction(-1, 1),
      y: createFraction(-1, 1),
      width: createFraction(4, 8),
      height: createFraction(4, 8),
    }),
    channels: fc.constantFrom(1, 3, 4),
    isRotated: fc.boolean(),
    isExplored: fc.array(fc.boolean(), { minLength: 30, maxLength: 30 }),
  });
  const property = fc.asyncProperty(scenario, async ({ width, height, bounds, channels, isRotated, isExplored }) => {
    // The space (2, 2) is always covered, and is unexplored.
    const mask = filterArea({ x: 0, y: 0, ...size }, (x, y) => isExplored[y * 6 + x] && !(x === 2 && y === 2));
    function isPublicPixel(pixelX: number, pixelY: number) {
      for (let y = Math.floor(bounds.y + (pixelY * bounds.height) / height); ; y++) {
        if (y >= bounds.y + ((pixelY + 1) * bounds.height) / height) return true;
        const right = bounds.x + ((pixelX + 1) * bounds.width) / width;
        for (let x = Math.floor(bounds.x + (pixelX * bounds.width) / width); x < right; x++)
          if (x < 0 || !hasSpace(mask, { x, y })) return false;
      }
    }
    const pixels = Uint8Array.from({ length: width * height * channels }, (_, index) => Math.imul(index, index) >> 3);
    const twinPixels = pixels.map((value, index) => {
      const pixelIndex = Math.floor(index / channels);
      return isPublicPixel(pixelIndex % width, Math.floor(pixelIndex / width)) ? value : value ^ 0xa5;
    });
    const [source, twin] = await Array.fromAsync([pixels, twinPixels], async (data) => {
      const upright = sharp(data, { raw: { width, height, channels } });
      const image = isRotated ? upright.rotate(270).withMetadata({ orientation: 6 }) : upright;
      return { image: await image.png().toBuffer(), bounds, size };
    });
    expect(await cutAllTiles(twin, mask)).toEqual(await cutAllTiles(source, mask));
    expect(await cutAllTiles(twin, undefined)).not.toEqual(await cutAllTiles(source, undefined));
  });
  const { PROPERTY_SEED = 1, PROPERTY_EFFORT = 1 } = process.env;
  await fc.assert(property, { seed: Number(PROPERTY_SEED), numRuns: 6 * Number(PROPERTY_EFFORT), endOnFailure: true });
});

test("each explored space has its own colour at every span, and the others are blank", async () => {
  const size = { width: 21, height: 9 };
  const bounds = { x: 1, y: -1, width: 20, height: 10 };
  const getColour = (x: number, y: number) => [12 * x, 25 * (y + 1), 200];
  const pixels = Array.from({ length: 200 }, (_, index) => getColour((index % 20) + 1, Math.floor(index / 20) - 1));
  const image = await sharp(Uint8Array.from(pixels.flat()), { raw: { width: 20, height: 10, channels: 3 } })
    .resize(1400, 700, { kernel: "nearest" })
    .png()
    .toBuffer();
  const mask = filterArea({ x: 0, y: 0, ...size }, (x, y) => (x + 2 * y) % 3 > 0);
  const pyramid = await buildPyramid({ image, bounds, size });
  for (const span of TILE_SPANS) {
    const area = getTileArea(size, { span, column: Math.floor(20 / span), row: Math.floor(7 / span) });
    const tile = await decodeBitmap(await cutTile(pyramid, span, area, getTileSpaces(area, mask)));
    const resolution = Math.min(64, 512 / span);
    expect([tile.width, tile.height]).toEqual([area.width * resolution, area.height * resolution]);
    let maxError = 0;
    for (const [index, value] of tile.pixels.entries()) {
      const x = area.x + Math.floor((Math.floor(index / 3) % tile.width) / resolution);
      const y = area.y + Math.floor(index / 3 / tile.width / resolution);
      const expected = x > 0 && hasSpace(mask, { x, y }) ? getColour(x, y)[index % 3] : BACKGROUND_LEVEL;
      maxError = Math.max(maxError, Math.abs(value - expected));
    }
    expect(maxError, `span=${span}`).toBeLessThan(4);
  }
});

test("decoding in bands gives the same pyramid", async () => {
  const image = await createNoiseImage(70, 1300).png().toBuffer();
  const source = { image, bounds: { x: 0, y: 0.3, width: 2, height: 38 }, size: { width: 2, height: 40 } };
  expect(await cutAllTiles({ ...source, bandBytes: 1 }, undefined)).toEqual(await cutAllTiles(source, undefined));
});
