import { expect, test } from "vitest";
import { computeEdgeDelta, computeRevealDelta } from "./scroll-deltas.ts";

const view = { x: 10, y: 20, width: 300, height: 200 };

test.each([
  ["inside", { x: 50, y: 50, width: 40, height: 40 }, { x: 0, y: 0 }],
  ["past the right and above the top", { x: 300, y: 0, width: 40, height: 40 }, { x: 30, y: -20 }],
  ["larger than the view", { x: 100, y: 100, width: 900, height: 900 }, { x: 90, y: 80 }],
])("computeRevealDelta scrolls the least for a target %s", (_title, target, expected) => {
  expect(computeRevealDelta(target, view)).toEqual(expected);
});

test.each([
  ["in the middle", { x: 150, y: 100 }, { x: 0, y: 0 }],
  ["near the left and the bottom", { x: 18, y: 212 }, { x: -10, y: 10 }],
  ["far outside", { x: 900, y: -900 }, { x: 14, y: -14 }],
])("computeEdgeDelta gives a bounded step for a pointer %s", (_title, pointer, expected) => {
  expect(computeEdgeDelta(pointer, view)).toEqual(expected);
});
