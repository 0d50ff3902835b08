import * as fc from "fast-check";
import { expect, test } from "vitest";
import { catchRefusal, isRefusal } from "../../engine/refusal.ts";
import { translatorFor } from "../../index.ts";
import { MAP_LIMITS } from "../../map/limits.ts";
import { gridSchema } from "../../map/schemas.ts";
import { buildUniversalVtt } from "../testing/universal-vtt.ts";
import { readUniversalVtt } from "./read.ts";

const t = await translatorFor("en");
const PNG = Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10]);

const toPoints = (...coordinates: number[]) =>
  Array.from({ length: coordinates.length / 2 }, (_, index) => ({
    x: coordinates[2 * index],
    y: coordinates[2 * index + 1],
  }));
function toSegment(...coordinates: number[]) {
  const [from, to] = toPoints(...coordinates);
  return { from, to };
}
const formatFile = (keys: object) => JSON.stringify({ ...buildUniversalVtt({ width: 8, height: 6 }, PNG), ...keys });
const readText = (text: string) => readUniversalVtt(new TextEncoder().encode(text));
const readFile = (keys: object) => readText(formatFile(keys));
function getError(text: string) {
  const result = catchRefusal(() => readText(text));
  return isRefusal(result) ? t.tell(result.refused) : undefined;
}

test("walls of both lists are moved by the origin, clipped and rounded, and those of no length are dropped", () => {
  const { grid } = readFile({
    resolution: { map_origin: { x: 10, y: 20.1 }, map_size: { x: 8, y: 6 } },
    line_of_sight: [toPoints(6, 21.1, 14.00049, 21.1, 14, 21.1, 14, 99), toPoints(0, 0, 5, 5), toPoints(11, 22)],
    objects_line_of_sight: [toPoints(10, 26.1, 30, 26.1), toPoints(9, 21.1, 11, 19.1)],
  });
  expect(grid.walls).toEqual([toSegment(0, 1, 4, 1), toSegment(4, 1, 4, 6), toSegment(0, 6, 8, 6)]);
});

test("portals become doors by their bounds, and duplicates are merged", () => {
  const portals = [
    { position: { x: 0, y: 0 }, bounds: toPoints(4, 2, 4, 3), closed: false },
    { bounds: toPoints(4, 3, 4, 2), closed: true },
    { bounds: toPoints(7, 1, 9, 1), closed: false },
    { bounds: toPoints(50, 1, 51, 1), closed: true },
    { bounds: toPoints(1, 1, 1, 1.002), closed: true },
  ];
  expect(readFile({ portals }).grid.doors).toEqual([
    { ...toSegment(4, 2, 4, 3), state: "closed", secret: false },
    { ...toSegment(7, 1, 8, 1), state: "open", secret: false },
  ]);
});

test("a fractional size gives the spaces whose centres are on the image, which keeps its size", () => {
  expect(readFile({ resolution: { map_size: { x: 8.25, y: 5.5 } } })).toMatchObject({
    grid: { width: 8, height: 6 },
    image: { width: 8.25, height: 5.5, mediaType: "image/png", bytes: PNG },
  });
});

test.each([undefined, null, ""])("a file whose image is %j has only a grid", (image) => {
  expect(readFile({ image })).toEqual({ grid: { width: 8, height: 6, walls: [], doors: [] } });
});

const WALL_FILE = formatFile({ line_of_sight: [toPoints(1, 1, 777, 2)] });
const createZigzag = (count: number) => Array.from({ length: count + 1 }, (_, index) => ({ x: index % 2, y: 0 }));

test.each([
  ["nothing", " \n", /empty/],
  ["another format", "game: espresso", /not a Universal VTT file/],
  ["other JSON", '{"walls": []}', /^At resolution: resolution is missing/],
  ["a syntax error", '{\n  "format": 0.3\n  "image": ""}', /^Line 3, column 3: “"image"” is not valid JSON/],
  ["NaN", WALL_FILE.replace("777", "NaN"), /^Line 1, column 1\d\d: NaN is not a finite number/],
  ["-inf", WALL_FILE.replace("777", "-inf"), /^Line 1, column 1\d\d: -inf is not a finite number/],
  ["an overflow", WALL_FILE.replace("777", "1e999"), /^At line_of_sight\[0\]\[1\]\.x: .*not Infinity/],
  ["a quoted number", WALL_FILE.replace("777", '"7"'), /x must be a number, not "7"/],
  ["null", WALL_FILE.replace("777", "null"), /^At line_of_sight\[0\]\[1\]\.x: x is missing/],
  ["deep nesting", `{"a":${"[".repeat(100_000)}`, /not a Universal VTT file/],
  ["a large grid", formatFile({ resolution: { map_size: { x: 201, y: 9 } } }), /map_size: .*201 × 9.*limit is 200/],
  [
    "too many walls",
    formatFile({ line_of_sight: [createZigzag(MAP_LIMITS.walls)], objects_line_of_sight: [createZigzag(1)] }),
    /^At objects_line_of_sight\[0\]\[1\]: .*limit of 6,000 wall segments/,
  ],
  ["bad base64", formatFile({ image: "iVBO*" }), /^At image: .*base64/],
  ["a GIF", formatFile({ image: btoa("GIF89a") }), /^At image: .*not a PNG/],
])("%s is refused with the cause and its location", (_name, text, expected) => {
  expect(getError(text)).toMatch(expected);
});

test("a file that is cut at any offset is refused as cut", () => {
  for (let length = 1; length < WALL_FILE.length; length++)
    expect(getError(WALL_FILE.slice(0, length)), WALL_FILE.slice(0, length)).toMatch(/cut short.*line 1, column \d+/);
});

test("any geometry gives a valid grid", async () => {
  const coordinate = fc.oneof(fc.integer({ min: -3, max: 15 }), fc.double({ min: -30, max: 30, noNaN: true }));
  const point = fc.record({ x: coordinate, y: coordinate });
  const length = fc.double({ min: 1, max: 12, noNaN: true });
  const file = fc.record({
    resolution: fc.record({ map_origin: point, map_size: fc.record({ x: length, y: length }) }),
    line_of_sight: fc.array(fc.array(point)),
    portals: fc.array(fc.record({ bounds: fc.tuple(point, point), closed: fc.boolean() })),
  });
  const assertValidGrid = (keys: object) => {
    const { grid } = readFile(keys);
    expect(gridSchema.parse(grid)).toEqual(grid);
    const points = [...grid.walls, ...grid.doors].flatMap(({ from, to }) => [from, to]);
    expect(points.filter(({ x, y }) => x > grid.width || y > grid.height)).toEqual([]);
  };
  await fc.assert(fc.property(file, assertValidGrid), { seed: 1 });
});
