import { type Barrier, BarrierIndex, DIRECTIONS, type DoorLayout, getStepMask } from "./barrier-index.ts";
import { DoorCache } from "./door-cache.ts";
import { joinCentres } from "./geometry.ts";
import { type Door, type Grid, isDoorOpen, isOnGrid, MAX_GRID_SIZE, type Space } from "./grid.ts";

const NONE: readonly never[] = [];

/** The maximum size of each `DoorCache` of a grid. A unit takes about 80 bytes. */
export const MAX_CACHE_SIZE = 200_000;

/** Exceeds every space index, so `first * SPACE_COUNT + second` identifies a pair of numbers. */
export const SPACE_COUNT = MAX_GRID_SIZE * MAX_GRID_SIZE;

/** What the grids share that differ only in the state of their doors. */
interface SharedGeometry {
  index: BarrierIndex;
  /** By pair of spaces. */
  sight: DoorCache<Terrain, boolean>;
  /** By pair of span and space. */
  largeSteps: DoorCache<Terrain, number>;
}

/** The steps and sight of a grid, with one set of its doors open. It is created in constant time. */
export class Terrain {
  readonly index: BarrierIndex;
  /** For `DoorCache`. */
  queriedDoors: Set<number> | undefined = undefined;
  readonly #shared: SharedGeometry;
  readonly #doors: readonly Door[];
  readonly #isDoorOpen: (door: Door) => boolean;

  constructor(grid: Grid, isOpen: (door: Door) => boolean) {
    this.#shared = getSharedGeometry(grid);
    this.index = this.#shared.index;
    this.#doors = grid.doors ?? NONE;
    this.#isDoorOpen = isOpen;
  }

  isOpen(doorIndex: number): boolean {
    this.queriedDoors?.add(doorIndex);
    return this.#isDoorOpen(this.#doors[doorIndex] as Door);
  }

  /** Whether `barrier` is a wall, a window or a door that is not open. */
  blocksSteps({ doorIndex }: Barrier): boolean {
    return doorIndex < 0 || !this.isOpen(doorIndex);
  }

  blocksSight(barrier: Barrier): boolean {
    return !barrier.isWindow && this.blocksSteps(barrier);
  }

  /** Returns the mask of the steps that a character can take from the space with this index, as its top left. */
  getSteps(space: number, span = 1): number {
    if (span > 1) return this.#shared.largeSteps.get(this, span * SPACE_COUNT + space);
    let steps = this.index.steps[space] as number;
    const contacts = this.index.doorContacts[space];
    if (contacts)
      for (const { doorIndex, blockedSteps } of contacts) if (!this.isOpen(doorIndex)) steps &= ~blockedSteps;
    return steps;
  }

  /** Lists the spaces that an open door joins to this one. A character of one space reaches them in one step. */
  listLinks(space: number): readonly number[] {
    return (
      this.index.doorContacts[space]
        ?.filter(({ doorIndex, linkedSpace }) => linkedSpace >= 0 && this.isOpen(doorIndex))
        .map(({ linkedSpace }) => linkedSpace) ?? NONE
    );
  }

  isFreeStep(from: Space, to: Space): boolean {
    const space = this.index.toIndex(from);
    return (
      (this.getSteps(space) & getStepMask(from, to)) !== 0 || this.listLinks(space).includes(this.index.toIndex(to))
    );
  }

  hasSight(from: Space, to: Space): boolean {
    const [first, second] = [this.index.toIndex(from), this.index.toIndex(to)];
    const key = Math.min(first, second) * SPACE_COUNT + Math.max(first, second);
    return first === second || this.#shared.sight.get(this, key);
  }

  /** Whether no barrier passes through a character of `span` whose top left is `at`. */
  hasRoom(at: Space, span = 1): boolean {
    if (span === 1) return !this.index.isBlocked(joinCentres(at, at), (barrier) => this.blocksSteps(barrier));
    const [right, bottom] = [Math.min(this.index.width, at.x + span) - 1, Math.min(this.index.height, at.y + span) - 1];
    for (let y = at.y; y <= bottom; y++) {
      for (let x = at.x; x <= right; x++) {
        const canGoDown = y < bottom;
        const innerSteps =
          (x < right ? 0b10000 : 0) |
          (canGoDown ? 0b1000000 : 0) |
          (canGoDown && x > at.x ? 0b100000 : 0) |
          (canGoDown && x < right ? 0b10000000 : 0);
        if ((this.getSteps(y * this.index.width + x) & innerSteps) !== innerSteps) return false;
      }
    }
    return true;
  }
}

function computeSight(terrain: Terrain, key: number): boolean {
  const { index } = terrain;
  const line = joinCentres(index.toSpace(Math.floor(key / SPACE_COUNT)), index.toSpace(key % SPACE_COUNT));
  // Walls come first, so that a line through rock depends on no door.
  let touchesDoor = false;
  const touchesWall = index.isBlocked(line, ({ doorIndex, isWindow }) => {
    touchesDoor ||= doorIndex >= 0;
    return doorIndex < 0 && !isWindow;
  });
  return !touchesWall && !(touchesDoor && index.isBlocked(line, (barrier) => terrain.blocksSight(barrier)));
}

function computeLargeSteps(terrain: Terrain, key: number): number {
  const { index } = terrain;
  const [span, at] = [Math.floor(key / SPACE_COUNT), index.toSpace(key % SPACE_COUNT)];
  if (at.x + span > index.width || at.y + span > index.height) return 0;
  let mask = 255;
  for (let y = at.y; y < at.y + span; y++)
    for (let x = at.x; x < at.x + span; x++) mask &= terrain.getSteps(y * index.width + x);
  for (const [bit, { x, y }] of DIRECTIONS.entries()) {
    const to = { x: at.x + x, y: at.y + y };
    if (mask & (1 << bit) && !(isOnGrid(index, to, span) && terrain.hasRoom(to, span))) mask &= ~(1 << bit);
  }
  return mask;
}

const createGeometry = (grid: Grid): SharedGeometry => ({
  index: new BarrierIndex(grid),
  sight: new DoorCache(MAX_CACHE_SIZE, computeSight),
  largeSteps: new DoorCache(MAX_CACHE_SIZE, computeLargeSteps),
});

/** Bounds the memory of the keys of `geometriesByContent`, to about 25 KB each. */
const MAX_KEYED_BARRIERS = 500;
const MAX_CONTENT_KEYS = 100;

/** Opening a scene copies its grid, and a playtest opens the same ones in every run. */
const geometriesByContent = new Map<string, WeakRef<SharedGeometry>>();

function getGeometryByContent(grid: Grid): SharedGeometry {
  const { width, height, walls = NONE, doors = NONE } = grid;
  if (walls.length + doors.length > MAX_KEYED_BARRIERS) return createGeometry(grid);
  const key = JSON.stringify([width, height, walls, doors.map(({ from, to }) => [from, to])]);
  const cached = geometriesByContent.get(key)?.deref();
  if (cached) return cached;
  if (geometriesByContent.size >= MAX_CONTENT_KEYS) geometriesByContent.clear();
  const created = createGeometry(grid);
  geometriesByContent.set(key, new WeakRef(created));
  return created;
}

const geometriesByWalls = new WeakMap<object, { geometry: SharedGeometry; doors: readonly Door[] }>();

function getSharedGeometry(grid: Grid): SharedGeometry {
  const { width, height, walls = NONE, doors = NONE } = grid;
  const cacheKey = walls.length > 0 ? walls : (doors[0]?.from ?? NONE);
  const cached = geometriesByWalls.get(cacheKey);
  const isCurrent =
    cached?.geometry.index.width === width &&
    cached.geometry.index.height === height &&
    cached.doors.length === doors.length &&
    cached.doors.every(({ from, to }, index) => from === doors[index]?.from && to === doors[index].to);
  if (isCurrent) return cached.geometry;
  const geometry = getGeometryByContent(grid);
  geometriesByWalls.set(cacheKey, { geometry, doors });
  return geometry;
}

/** Returns the terrain of `grid` as it would be if exactly the doors that satisfy `isOpen` were open. */
export const getTerrainWith = (grid: Grid, isOpen: (door: Door) => boolean) => new Terrain(grid, isOpen);

const terrainsByGrid = new WeakMap<Grid, Terrain>();
/** A command asks for the same grid many times, and a comparison is cheaper than a lookup. */
let recent: { grid: Grid; terrain: Terrain } | undefined;

export function getTerrain(grid: Grid): Terrain {
  if (recent?.grid === grid) return recent.terrain;
  let terrain = terrainsByGrid.get(grid);
  if (!terrain) {
    terrain = new Terrain(grid, isDoorOpen);
    terrainsByGrid.set(grid, terrain);
  }
  recent = { grid, terrain };
  return terrain;
}

/** Lists the spaces from which a character can work the door with this index in the grid's `doors`. */
export function listSpacesBesideDoor(grid: Grid, doorIndex: number): Space[] {
  const { index } = getTerrain(grid);
  return (index.doors[doorIndex] as DoorLayout).beside.map((space) => index.toSpace(space));
}
