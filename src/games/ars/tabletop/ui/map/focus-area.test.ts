import { expect, it } from "vitest";
import { isWithinArea } from "../../../../../map/grid.ts";
import { toSpaceSet } from "../../../../../map/space-set.ts";
import { getExploredArea, getFocusArea } from "./focus-area.ts";

const grid = { width: 100, height: 100 };
const MAX_SIZE = { width: 32, height: 20 };
const createPiece = (x: number, y: number) => ({ at: { x, y } });

it("shows a small grid whole", () => {
  const smallGrid = { width: 24, height: 6 };
  expect(getFocusArea({ grid: smallGrid }, [createPiece(0, 0)], MAX_SIZE)).toEqual({ x: 0, y: 0, ...smallGrid });
});

it("shows the explored spaces with a margin of one space", () => {
  const explored = toSpaceSet({ x: 40, y: 60, width: 14, height: 10 });
  const area = getFocusArea({ grid, fog: { explored, visible: explored } }, [createPiece(41, 61)], MAX_SIZE);
  expect(area).toEqual({ x: 39, y: 59, width: 16, height: 12 });
});

it("keeps the margin of the explored area on the grid", () => {
  const explored = toSpaceSet({ x: 0, y: 95, width: 7, height: 5 });
  expect(getExploredArea({ grid, fog: { explored, visible: [] } })).toEqual({ x: 0, y: 94, width: 8, height: 6 });
  expect(getExploredArea({ grid, fog: { explored: [], visible: [] } })).toBeUndefined();
});

it("follows the first piece anywhere on a large grid, and includes a nearby one", () => {
  for (let offset = 0; offset < 90; offset++) {
    const [first, near, far] = [
      createPiece(offset, 99 - offset),
      createPiece(offset + 10, 89 - offset),
      createPiece(50, 50),
    ];
    const area = getFocusArea({ grid }, [first, near], MAX_SIZE);
    expect([area.width, isWithinArea(area, first.at), isWithinArea(area, near.at)]).toEqual([32, true, true]);
    expect(isWithinArea(getFocusArea({ grid }, [first, far], MAX_SIZE), first.at)).toBe(true);
  }
});

it("skips a piece that does not fit, and still includes a later one", () => {
  const [first, far, near] = [createPiece(50, 50), createPiece(5, 50), createPiece(60, 55)];
  const area = getFocusArea({ grid }, [first, far, near], { width: 16, height: 10 });
  expect([first, far, near].map(({ at }) => isWithinArea(area, at))).toEqual([true, false, true]);
});
