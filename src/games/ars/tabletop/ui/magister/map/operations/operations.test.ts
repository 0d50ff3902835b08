import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Area, getSegmentLength, isWithinArea, listSpaces } from "../../../../../../../map/grid.ts";
import { findNearestReachable } from "../../../../../../../map/paths.ts";
import { isConnected } from "../../../../../../../map/regions.ts";
import { gridSchema } from "../../../../../../../map/schemas.ts";
import { getTerrain } from "../../../../../../../map/terrain.ts";
import { createSegment, createTwoRooms } from "../../../../testing/dungeon.ts";
import { applyStroke, trimLayout, validateLimits } from "./apply-stroke.ts";
import { listUnchangedDoorIds, rebaseEdit } from "./layout.ts";
import { addCorridor, addRoom, eraseArea, listCorridorSpaces } from "./rooms.ts";
import { getDistance, isOverlappingSegment, sliceSegment } from "./segments.ts";
import { addDoor, addWall, findDoorPosition, snapPoint } from "./walls.ts";
import { listWarnings } from "./warnings.ts";

const RUNS = { numRuns: 60 * Number(process.env.PROPERTY_EFFORT ?? 1), seed: Number(process.env.PROPERTY_SEED ?? 1) };
const BLANK = { width: 14, height: 14 };
const IMAGE = { picture: "0".repeat(32), x: 0, y: 0, ...BLANK };

const createArea = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });
const drawRooms = (...areas: Area[]) => areas.reduce(addRoom, BLANK);

const coordinate = fc.integer({ min: 0, max: 9 });
const length = fc.integer({ min: 1, max: 5 });
const spaceArbitrary = fc.record({ x: coordinate, y: coordinate });
const areaArbitrary = fc.tuple(coordinate, coordinate, length, length).map((numbers) => createArea(...numbers));
const pathArbitrary = fc
  .tuple(spaceArbitrary, spaceArbitrary, fc.constantFrom("x", "y"))
  .map((parameters) => listCorridorSpaces(...parameters));
const dungeonArbitrary = fc
  .array(
    fc.oneof(
      areaArbitrary.map((area) => (grid) => addRoom(grid, area)),
      pathArbitrary.map((path) => (grid) => addCorridor(grid, path)),
      areaArbitrary.map((area) => (grid) => eraseArea(grid, area)),
    ),
    { maxLength: 8, size: "max" },
  )
  .map((edits) => edits.reduce((grid, applyEdit) => applyEdit(grid), BLANK));

function listReachableSpaces(grid, origin) {
  const spaces = [];
  findNearestReachable(getTerrain(grid), origin, (space) => spaces.push(space) < 0);
  return spaces;
}

function applyTool(layout, tool, [x0, y0, x1 = x0, y1 = y0]: number[], isOriginFixed = false) {
  const options = { propKind: "chest", trap: {}, npc: { character: { name: "Rat" } }, snapsToCorners: true };
  const context = { layout, pieces: { tokens: [], things: [] }, options };
  return applyStroke(context, tool, { ...createSegment(x0, y0, x1, y1), firstAxis: "x" }, isOriginFixed);
}

describe("rooms and corridors", () => {
  it("encloses exactly the spaces of a room with four walls, also over an image", async () => {
    await fc.assert(
      fc.property(areaArbitrary, fc.constantFrom(BLANK, { ...BLANK, map: IMAGE }), (area, blank) => {
        const grid = addRoom(blank, area);
        expect(grid.walls).toHaveLength(4);
        expect(new Set(listReachableSpaces(grid, area).map(({ x, y }) => ({ x, y })))).toEqual(
          new Set(listSpaces(area)),
        );
      }),
      RUNS,
    );
  });

  it("keeps any floor closed, with valid walls of which no two could be merged", async () => {
    await fc.assert(
      fc.property(dungeonArbitrary, (grid) => {
        const { floors = [], walls = [] } = gridSchema.parse(grid);
        const isFloor = (space) => floors.some((area) => isWithinArea(area, space));
        expect(floors.flatMap((area) => listReachableSpaces(grid, area)).every(isFloor)).toBe(true);
        expect(walls.length > 0).toBe(floors.length > 0);
        for (const wall of walls) {
          const extended = sliceSegment(wall, [-0.5, getSegmentLength(wall) + 0.5]);
          expect(walls.filter((other) => isOverlappingSegment(extended, other))).toEqual([wall]);
        }
      }),
      RUNS,
    );
  });

  it("leaves every step of a new corridor free, and every step inside a new room", async () => {
    await fc.assert(
      fc.property(dungeonArbitrary, pathArbitrary, areaArbitrary, (grid, path, area) => {
        const terrain = getTerrain(addCorridor(grid, path));
        expect(path.slice(1).every((space, index) => terrain.isFreeStep(path[index], space))).toBe(true);
        const withRoom = addRoom(grid, area);
        expect(listSpaces(area).every((space) => isConnected(withRoom, area, space))).toBe(true);
      }),
      RUNS,
    );
  });

  it.each([BLANK, { ...BLANK, map: IMAGE }])("merges overlapping rooms into one outline", (blank) => {
    const grid = [createArea(1, 1, 4, 4), createArea(3, 3, 4, 4)].reduce(addRoom, blank);
    expect(grid.walls).toHaveLength(8);
    expect(listReachableSpaces(grid, { x: 1, y: 1 })).toHaveLength(28);
  });

  it("walls in a room that is drawn inside another", () => {
    const grid = drawRooms(createArea(1, 1, 8, 8), createArea(3, 3, 2, 2));
    expect(listReachableSpaces(grid, { x: 3, y: 3 })).toHaveLength(4);
  });

  it("opens a corridor into a room that it ends at, in either order, but not into one that it passes", () => {
    const [room, passedRoom] = [createArea(6, 1, 3, 3), createArea(2, 3, 3, 3)];
    const path = listCorridorSpaces({ x: 1, y: 2 }, { x: 5, y: 2 }, "x");
    const grids = [
      addCorridor(drawRooms(room, passedRoom), path),
      [room, passedRoom].reduce(addRoom, addCorridor(BLANK, path)),
    ];
    for (const grid of grids) expect(listReachableSpaces(grid, room)).toHaveLength(9 + 5);
  });
});

describe("walls and doors", () => {
  it("joins two rooms by a door that is tapped near their shared wall", async () => {
    const offset = fc.integer({ min: -45, max: 45 }).map((hundredths) => hundredths / 100);
    await fc.assert(
      fc.property(
        areaArbitrary.filter(({ height }) => height > 1),
        fc.nat(4),
        offset,
        offset,
        (area, row, dx, dy) => {
          const neighbour = { ...area, x: area.x + area.width, width: 3 };
          const grid = [area, neighbour].reduce(addRoom, { width: 20, height: 20 });
          const y = area.y + (row % area.height);
          const withDoor = addDoor(grid, findDoorPosition(grid, { x: neighbour.x + dx, y: y + 0.5 + dy }));
          expect(withDoor.doors).toMatchObject([createSegment(neighbour.x, y, neighbour.x, y + 1)]);
          expect([grid, withDoor].map((each) => isConnected(each, area, neighbour))).toEqual([false, true]);
          expect(listReachableSpaces(withDoor, area)).toHaveLength(area.width * area.height);
        },
      ),
      RUNS,
    );
  });

  it("leaves no gap beside a door in a wall at any angle", async () => {
    const point = fc.record({ x: fc.nat(14_000), y: fc.nat(14_000) }).map(({ x, y }) => ({ x: x / 1000, y: y / 1000 }));
    await fc.assert(
      fc.property(point, point, fc.nat(10), (from, to, tenths) => {
        const wallLength = getDistance(from, to);
        fc.pre(wallLength > 0.1);
        const grid = addWall(BLANK, { from, to });
        const tap = sliceSegment({ from, to }, [0, (wallLength * tenths) / 10]).to;
        const { walls, doors } = addDoor(grid, findDoorPosition(grid, tap));
        const ends = [...walls, ...doors].flatMap((segment) => [segment.from, segment.to]);
        const looseEnds = ends.filter((end) => ends.filter((other) => getDistance(end, other) === 0).length === 1);
        expect(new Set(looseEnds)).toEqual(new Set([from, to]));
      }),
      { ...RUNS, numRuns: 10 * RUNS.numRuns },
    );
  });

  it("puts a door across the mouth of a corridor rather than in its side", () => {
    const grid = addCorridor(
      drawRooms(createArea(6, 1, 3, 3)),
      listCorridorSpaces({ x: 1, y: 2 }, { x: 7, y: 2 }, "x"),
    );
    expect(findDoorPosition(grid, { x: 5.7, y: 2.1 })).toEqual(createSegment(6, 2, 6, 3));
  });

  it("keeps a door and a window when a room is drawn against them", () => {
    const window = { ...createSegment(4, 1, 4, 2), window: true };
    const grid = addWall(addDoor(drawRooms(createArea(1, 1, 3, 3)), createSegment(4, 2, 4, 3)), window);
    const { walls, doors } = addRoom(grid, createArea(4, 1, 3, 3));
    expect(walls.filter((wall) => isOverlappingSegment(wall, createSegment(4, 1, 4, 3)))).toEqual([window]);
    expect(doors).toHaveLength(1);
  });

  it("snaps to a corner, or to the nearer end of a wall that is off the grid's lines", () => {
    const grid = { ...BLANK, walls: [createSegment(2.4, 2.4, 5, 5)] };
    expect(snapPoint(grid, { x: 2.3, y: 2.3 })).toEqual({ x: 2.4, y: 2.4 });
    expect(snapPoint(grid, { x: 2.9, y: 2.2 })).toEqual({ x: 3, y: 2 });
  });
});

describe("strokes", () => {
  const { layout: firstRoom } = applyTool({ grid: BLANK }, "room", [5.5, 5.5, 8.5, 7.5]);

  it("fits a blank grid to its first room, with fog and a start", () => {
    expect(firstRoom.grid).toMatchObject({ width: 6, height: 5, fog: true, start: { x: 3, y: 2 } });
    expect(applyTool({ grid: { ...BLANK, fog: false } }, "room", [1, 1, 3, 3]).layout.grid.fog).toBe(false);
  });

  it("grows the grid up and left by moving its contents, and trims it back", () => {
    const furnished = applyTool(firstRoom, "npc", [1.5, 1.5]).layout;
    const { layout, shift } = applyTool(furnished, "room", [-4.5, -2.5, -2.5, -0.5]);
    expect(shift).toEqual({ x: 6, y: 4 });
    expect(layout).toMatchObject({ grid: { width: 12, height: 9 }, npcs: [{ at: { x: 7, y: 5 }, hidden: false }] });
    const erased = applyTool(layout, "erase", [-1, -1, 4.5, 4.5]).layout;
    expect(trimLayout(erased).layout).toEqual(furnished);
  });

  it("moves nothing of a scene in play", () => {
    const { grid } = applyTool(firstRoom, "room", [0.5, 6.5, 2.5, 8.5], true).layout;
    expect(grid).toMatchObject({ width: 6, height: 10, start: firstRoom.grid.start });
  });

  it("reports a grid that has outgrown the limit", () => {
    expect(validateLimits(applyTool(firstRoom, "room", [198, 1, 199, 2]).layout)).toBeUndefined();
    expect(validateLimits(applyTool(firstRoom, "room", [198, 1, 200, 2]).layout)).toBeDefined();
  });
});

it("warns of an unreachable room, a gap, and a start that is in a wall or sealed in", () => {
  const grid = {
    ...drawRooms(createArea(1, 1, 3, 3), createArea(4, 1, 3, 3), createArea(9, 9, 2, 2)),
    start: { x: 1, y: 1 },
  };
  const joined = addDoor(grid, createSegment(4, 2, 4, 3));
  expect(listWarnings(joined)).toEqual([{ kind: "unreachable", at: { x: 9, y: 9 } }]);
  expect(listWarnings({ ...joined, start: { x: 0, y: 0 } })).toMatchObject([{ kind: "insideWall" }]);
  expect(listWarnings({ ...joined, start: { x: 9, y: 9 } })).toMatchObject([{ kind: "sealedIn" }]);
  const { layout } = applyTool({ grid: eraseArea(joined, createArea(9, 9, 2, 2)) }, "erase", [2.5, 1]);
  expect(listWarnings(layout.grid)).toEqual([{ kind: "gap", at: { x: 2, y: 1 } }]);
});

it("rebases an edit of a door onto a scene in which a player has opened it", () => {
  const [before, after, current] = [{}, { name: "Gate" }, { state: "open" }].map((door) => ({
    grid: createTwoRooms(door),
  }));
  expect(rebaseEdit(before, after, current).grid.doors).toMatchObject([{ name: "Gate", state: "open" }]);
  expect(listUnchangedDoorIds(after.grid, before.grid)).toEqual(["4,2:4,3"]);
  expect(listUnchangedDoorIds(current.grid, before.grid)).toEqual([]);
});
