import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DistanceField, StepGraph } from "./distance-field.ts";
import { listSpaces } from "./grid.ts";
import { findPath } from "./paths.ts";
import { getTerrain } from "./terrain.ts";
import { gridArbitrary } from "./testing/random-grids.ts";

const RUNS = { numRuns: 30 * Number(process.env.PROPERTY_EFFORT ?? 1), seed: Number(process.env.PROPERTY_SEED ?? 1) };

const listAllSpaces = ({ width, height }) => listSpaces({ x: 0, y: 0, width, height });

test("cached paths and sight equal those of a new grid, in every state of the doors", async () => {
  await fc.assert(
    fc.property(gridArbitrary, fc.nat(), fc.constantFrom(1, 2), (grid, startIndex, span) => {
      const spaces = listAllSpaces(grid);
      const from = spaces[startIndex % spaces.length];
      const queryTerrain = (terrain) =>
        spaces.map((to) => [terrain.hasSight(from, to), findPath(terrain, from, to, { span })]);
      for (const openMask of [0, 3, 1, 2, 0]) {
        const doors = grid.doors.map((door, index) => ({
          ...door,
          secret: false,
          state: openMask & (1 << index) ? "open" : "closed",
        }));
        const changedGrid = { ...grid, doors };
        expect(queryTerrain(getTerrain(changedGrid))).toEqual(queryTerrain(getTerrain(structuredClone(changedGrid))));
      }
    }),
    RUNS,
  );
});

test("a distance field gives the length of each shortest path, up to any limit", async () => {
  await fc.assert(
    fc.property(gridArbitrary, fc.nat(), fc.constantFrom(1, 2), (grid, goalIndex, span) => {
      const terrain = getTerrain(grid);
      const spaces = listAllSpaces(grid).filter((space) => terrain.hasRoom(space, span));
      fc.pre(spaces.length > 0);
      const goal = spaces[goalIndex % spaces.length];
      const graph = new StepGraph(terrain, span);
      const goalSpace = terrain.index.toIndex(goal);
      const field = new DistanceField(graph, graph.getRegion(goalSpace), [goalSpace]);
      for (const limit of [2, 99, 3])
        expect(spaces.map((space) => field.getDistance(terrain.index.toIndex(space), limit))).toEqual(
          spaces.map((space) => Math.min(limit, findPath(terrain, space, goal, { span })?.length ?? limit)),
        );
    }),
    RUNS,
  );
});
