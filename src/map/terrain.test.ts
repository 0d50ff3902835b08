import * as fc from "fast-check";
import { expect, test } from "vitest";
import { computeFieldOfView } from "./field-of-view.ts";
import { getSpaceDistance, isDoorOpen, isSameSpace, listSpaces } from "./grid.ts";
import { findPath, findReachable } from "./paths.ts";
import { hasSpace } from "./space-set.ts";
import { getTerrain, listSpacesBesideDoor } from "./terrain.ts";
import { gridArbitrary } from "./testing/random-grids.ts";

const RUNS = { numRuns: 60 * Number(process.env.PROPERTY_EFFORT ?? 1), seed: Number(process.env.PROPERTY_SEED ?? 1) };

/** Solves for the crossing of two segments, by another method than the code under test. */
function touchesLine(barrier, from, to) {
  const scale = ({ x, y }, offset = 0) => [Math.round((x + offset) * 1000), Math.round((y + offset) * 1000)];
  const [p, p2, q, q2] = [scale(from, 0.5), scale(to, 0.5), scale(barrier.from), scale(barrier.to)];
  const subtract = (a, b) => [a[0] - b[0], a[1] - b[1]];
  const cross = (a, b) => a[0] * b[1] - a[1] * b[0];
  const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
  const [r, s, gap] = [subtract(p2, p), subtract(q2, q), subtract(q, p)];
  if (cross(r, s) !== 0)
    return [cross(gap, s), cross(gap, r)].every((n) => n / cross(r, s) >= 0 && n / cross(r, s) <= 1);
  const ends = [dot(gap, r), dot(subtract(q2, p), r)];
  return cross(gap, r) === 0 && Math.max(...ends) >= 0 && Math.min(...ends) <= dot(r, r);
}

const listBarriers = (grid) => [...grid.walls, ...grid.doors.filter((door) => !isDoorOpen(door))];
const listAllSpaces = ({ width, height }) => listSpaces({ x: 0, y: 0, width, height });

test("sight and the field of view equal brute force", async () => {
  await fc.assert(
    fc.property(gridArbitrary, (grid) => {
      const terrain = getTerrain(grid);
      const opaque = listBarriers(grid).filter((barrier) => !barrier.window);
      const spaces = listAllSpaces(grid);
      for (const from of spaces) {
        const field = computeFieldOfView(terrain, from);
        const mismatches = spaces.filter((to) => {
          const expected = isSameSpace(from, to) || !opaque.some((barrier) => touchesLine(barrier, from, to));
          return terrain.hasSight(from, to) !== expected || hasSpace(field, to) !== expected;
        });
        expect(mismatches, JSON.stringify(from)).toEqual([]);
      }
    }),
    RUNS,
  );
});

test("paths are as short as brute force finds, for characters of one and two spaces", async () => {
  await fc.assert(
    fc.property(gridArbitrary, fc.nat(), fc.constantFrom(1, 1, 2), (grid, startIndex, span) => {
      const terrain = getTerrain(grid);
      const barriers = listBarriers(grid);
      const isFree = (from, to) => !barriers.some((barrier) => touchesLine(barrier, from, to));
      const listCovered = (at) => listSpaces({ ...at, width: span, height: span });
      const links = terrain.index.doors
        .filter(({ link }, index) => link && span === 1 && isDoorOpen(grid.doors[index]))
        .map(({ link }) => link.map((space) => terrain.index.toSpace(space)));
      const isStep = (from, to) =>
        links.some((link) => [from, to].every((end) => link.some((space) => isSameSpace(space, end)))) ||
        (getSpaceDistance(from, to) === 1 &&
          listCovered(from).every(({ x, y }) => isFree({ x, y }, { x: x + to.x - from.x, y: y + to.y - from.y })) &&
          listCovered(to).every((a, i, all) => all.slice(0, i).every((b) => isFree(a, b))));

      const spaces = listAllSpaces({ width: grid.width - span + 1, height: grid.height - span + 1 });
      const start = spaces[startIndex % spaces.length];
      const distances = new Map([[start, 0]]);
      for (const [from, distance] of distances)
        for (const to of spaces) if (!distances.has(to) && isStep(from, to)) distances.set(to, distance + 1);

      const withinThree = findReachable(terrain, start, { span, maxSteps: 3 });
      for (const to of spaces) {
        const path = findPath(terrain, start, to, { span });
        expect(path?.length).toBe(distances.get(to));
        expect(path?.every((space, index) => isStep(path[index - 1] ?? start, space)) ?? true).toBe(true);
        expect(hasSpace(withinThree, to)).toBe(distances.get(to) <= 3);
      }
    }),
    RUNS,
  );
});

const createDoorway = (top, bottom, state = "open") => ({
  width: 8,
  height: 6,
  walls: [
    { from: { x: 4, y: 0 }, to: { x: 4, y: top } },
    { from: { x: 4, y: bottom }, to: { x: 4, y: 6 } },
  ],
  doors: [{ from: { x: 4, y: top }, to: { x: 4, y: bottom }, state, secret: false }],
});

test("an open door that no step fits through joins the nearest space on each side", () => {
  const [from, to] = [3, 4].map((x) => ({ x, y: 2 }));
  expect(findPath(getTerrain(createDoorway(2.6, 2.9)), from, to)).toEqual([to]);
  expect(findPath(getTerrain(createDoorway(2.6, 2.9, "closed")), from, to)).toBeUndefined();
  expect(listSpacesBesideDoor(createDoorway(2.6, 2.9), 0)).toEqual([from, to]);
});

test("a door drawn over a wall still opens a way through it", () => {
  const grid = { ...createDoorway(2, 3), walls: [{ from: { x: 4, y: 0 }, to: { x: 4, y: 6 } }] };
  expect(findPath(getTerrain(grid), { x: 3, y: 2 }, { x: 4, y: 2 })).toHaveLength(1);
});

test("a character of two spaces needs a doorway of two", () => {
  const findLargePath = (grid) => findPath(getTerrain(grid), { x: 0, y: 0 }, { x: 6, y: 0 }, { span: 2 });
  expect(findLargePath(createDoorway(2, 3))).toBeUndefined();
  expect(findLargePath(createDoorway(2, 4))).toHaveLength(6);
});
