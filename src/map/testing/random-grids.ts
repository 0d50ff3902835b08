import * as fc from "fast-check";
import { DOOR_STATES, type Grid, getDoorId, getSegmentLength } from "../grid.ts";

/** Small grids whose barriers often lie on grid lines, end on centres or pass through them. */
export const gridArbitrary: fc.Arbitrary<Grid> = fc
  .record({ width: fc.integer({ min: 2, max: 9 }), height: fc.integer({ min: 2, max: 9 }) })
  .chain(({ width, height }) => {
    const coordinate = (length: number) =>
      fc.oneof(
        ...[1, 1, 2, 1000].map((perSpace) => fc.integer({ min: 0, max: length * perSpace }).map((n) => n / perSpace)),
      );
    const point = fc.record({ x: coordinate(width), y: coordinate(height) });
    const segment = fc.tuple(point, point, fc.constantFrom("x", "y", "free")).map(([from, to, axis]) => ({
      from: { ...from },
      to: { ...to, ...(axis !== "free" && { [axis]: from[axis] }) },
    }));
    const wall = fc.tuple(segment, fc.nat(4)).map(([ends, draw]) => ({ ...ends, ...(draw === 0 && { window: true }) }));
    const door = fc
      .tuple(segment, fc.constantFrom(...DOOR_STATES), fc.nat(4))
      .map(([ends, state, draw]) => ({ ...ends, state, secret: draw === 0 }))
      .filter((candidate) => getSegmentLength(candidate) > 0.1);
    return fc.record({
      width: fc.constant(width),
      height: fc.constant(height),
      walls: fc.array(wall, { maxLength: 7 }),
      doors: fc.uniqueArray(door, { maxLength: 2, selector: getDoorId }),
    });
  });
