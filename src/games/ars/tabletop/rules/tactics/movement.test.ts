import * as fc from "fast-check";
import { expect, it } from "vitest";
import { computeGap, getSpaceDistance, isOnGrid, listSpaces } from "../../../../../map/grid.ts";
import { findObstacle } from "../obstacles.ts";
import { findApproachMove, findStandoffMove } from "./movement.ts";

const grid = { width: 9, height: 7 };
const ruleset = { computeDerived: (character) => character };
const characterArbitrary = fc.record({
  at: fc.record({ x: fc.nat(6), y: fc.nat(4) }),
  span: fc.constantFrom(1, 1, 2, 3),
  side: fc.constantFrom("A", "B"),
  movement: fc.nat(5),
  range: fc.integer({ min: 1, max: 8 }),
});

/** Tries every space: the lowest cost wins, then the shortest straight line, then row-major order. */
function findBestSpace(state, mover, getCost) {
  const getLength = ({ x, y }) => (x - mover.at.x) ** 2 + (y - mover.at.y) ** 2;
  return listSpaces({ x: 0, y: 0, ...grid })
    .filter((at) => getSpaceDistance(at, mover.at) <= mover.movement && isOnGrid(grid, at, mover.span))
    .filter((at) => getCost(at) < getCost(mover.at) && !findObstacle(state, mover, at))
    .sort((a, b) => getCost(a) - getCost(b) || getLength(a) - getLength(b))[0];
}

it("chooses the same space as an exhaustive search", async () => {
  await fc.assert(
    fc.property(fc.array(characterArbitrary, { minLength: 2, maxLength: 8 }), (designs) => {
      const characters = designs.map((design, index) => ({ ...design, id: `${index}`, overrides: {} }));
      const [mover, target] = characters;
      target.side = "C";
      const state = { scene: { grid }, characters, things: [] };
      const getGap = (at, other) => computeGap({ at, span: mover.span }, other);
      const enemies = characters.filter(({ side }) => side !== mover.side);
      const getStandoffCost = (at) => Math.abs(Math.min(...enemies.map((enemy) => getGap(at, enemy))) - mover.range);

      expect(findApproachMove(ruleset, state, mover, target)?.to).toEqual(
        findBestSpace(state, mover, (at) => getGap(at, target)),
      );
      expect(findStandoffMove(ruleset, state, mover)?.to).toEqual(findBestSpace(state, mover, getStandoffCost));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
