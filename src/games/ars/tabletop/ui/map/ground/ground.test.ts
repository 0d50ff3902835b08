import * as fc from "fast-check";
import { expect, it } from "vitest";
import { getGridArea, getSegmentLength, listSpaces } from "../../../../../../map/grid.ts";
import { filterArea, hasSpace, toSpaceSet } from "../../../../../../map/space-set.ts";
import { createSegment } from "../../../testing/dungeon.ts";
import { clearFog } from "./fog-mask.ts";
import { formatSectors, listDoorLeaves } from "./path-data.ts";

const size = { width: 5, height: 4 };

function createAlphaReader(spaces, resolution) {
  const pixels = new Uint8ClampedArray(4 * size.width * size.height * resolution ** 2).fill(255);
  clearFog(pixels, size, resolution, spaces, 255);
  return (x, y) => pixels[4 * (y * size.width * resolution + x) + 3];
}

it("keeps the fog opaque on and next to every unexplored pixel, and clear at the centre of an explored space", async () => {
  const flags = fc.array(fc.boolean(), { minLength: 20, maxLength: 20 });
  const property = fc.property(flags, fc.constantFrom(4, 9), (isExplored, resolution) => {
    const explored = filterArea(getGridArea(size), (x, y) => isExplored[y * size.width + x]);
    const getAlpha = createAlphaReader(explored, resolution);
    const bitmapArea = getGridArea({ width: size.width * resolution, height: size.height * resolution });
    const isUnexplored = ({ x, y }) =>
      x >= 0 &&
      x < bitmapArea.width &&
      isExplored[Math.floor(y / resolution) * size.width + Math.floor(x / resolution)] === false;
    const translucentPixels = listSpaces(bitmapArea).filter(({ x, y }) => getAlpha(x, y) < 255);
    expect(
      translucentPixels.filter(({ x, y }) =>
        listSpaces({ x: x - 1, y: y - 1, width: 3, height: 3 }).some(isUnexplored),
      ),
    ).toEqual([]);
    const centreOffset = resolution >> 1;
    for (const space of listSpaces(getGridArea(size)).filter((at) => hasSpace(explored, at)))
      expect(getAlpha(space.x * resolution + centreOffset, space.y * resolution + centreOffset)).toBeLessThan(128);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

it("does not fade the fog at the edge of the grid, and ignores spaces beyond it", () => {
  const getAlpha = createAlphaReader(toSpaceSet({ x: 3, y: 0, width: 9, height: 9 }), 4);
  expect([getAlpha(19, 0), getAlpha(19, 15), getAlpha(1, 6)]).toEqual([0, 0, 255]);
});

it("groups walls into one path for each sector", () => {
  const walls = [createSegment(0, 0, 2, 0), createSegment(2, 0, 40, 0), createSegment(40, 0, 40, 1)];
  expect(formatSectors(walls).map(([, pathData]) => pathData)).toEqual(["M0 0L2 0M2 0L40 0", "M40 0L40 1"]);
});

it("spans a closed door with its leaves, and swings them aside when it opens", () => {
  const [narrow, wide] = [createSegment(2, 3, 3, 3), createSegment(0, 3, 20, 3)];
  expect(listDoorLeaves(narrow, 0)).toEqual([narrow]);
  expect(listDoorLeaves(wide, 0).map(({ to }) => Math.round(to.x))).toEqual([10, 10]);
  for (const leaf of [narrow, wide].flatMap((door) => listDoorLeaves(door, 1))) {
    expect(leaf.to.y).toBeLessThan(2.1);
    expect(getSegmentLength(leaf)).toBeLessThan(1.5);
  }
});
