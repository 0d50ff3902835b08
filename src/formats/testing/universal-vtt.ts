import type { Grid } from "../../map/grid.ts";

/** Returns the content of a Universal VTT file with the walls and doors of `grid`, as Dungeondraft exports it. */
export function buildUniversalVtt({ width, height, walls = [], doors = [] }: Grid, image?: Uint8Array) {
  return {
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: width, y: height }, pixels_per_grid: 128 },
    line_of_sight: walls.map(({ from, to }) => [from, to]),
    portals: doors.map(({ from, to, state }) => ({ position: from, bounds: [from, to], closed: state !== "open" })),
    lights: [],
    image: image?.toBase64(),
  };
}
