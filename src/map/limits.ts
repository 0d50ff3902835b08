/** The limits of one grid. Lengths are in spaces. docs/maps.md lists them, and the `fault` messages repeat the lengths. */
export const MAP_LIMITS = {
  walls: 6000,
  /** Bounds the time and memory that indexing the walls takes. */
  totalWallLength: 40_000,
  doors: 1000,
  minDoorLength: 0.01,
  maxDoorLength: 40,
  floors: 2000,
  props: 2000,
} as const;
