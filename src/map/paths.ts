import { type BarrierIndex, DIRECTIONS } from "./barrier-index.ts";
import { DoorCache } from "./door-cache.ts";
import { getAreaAround, isOnGrid, MAX_GRID_SIZE, type Space } from "./grid.ts";
import { filterArea, type SpaceSet } from "./space-set.ts";
import { MAX_CACHE_SIZE, SPACE_COUNT, type Terrain } from "./terrain.ts";

export interface PathOptions {
  span?: number | undefined;
  maxSteps?: number | undefined;
  /** Whether a path may enter this top left space. Defaults to true. */
  canEnter?: ((space: Space) => boolean) | undefined;
}

// Every search reuses these buffers, and clears only the entries that the previous one set.
const UNVISITED = -1;
const distances = new Int32Array(SPACE_COUNT).fill(UNVISITED);
const queue = new Int32Array(distances.length);
let visitedCount = 0;

/** Fills `distances` and `queue` breadth first, until `isGoal` accepts a space. Returns its index, or −1. */
function searchBreadthFirst(
  terrain: Terrain,
  from: Space,
  options: PathOptions,
  isGoal?: (space: number) => boolean,
): number {
  const { span = 1, maxSteps = distances.length, canEnter } = options;
  const { index } = terrain;
  for (let position = 0; position < visitedCount; position++) distances[queue[position] as number] = UNVISITED;
  visitedCount = 0;
  function visit(space: number, distance: number): void {
    if (distances[space] !== UNVISITED || (distance > 0 && canEnter?.(index.toSpace(space)) === false)) return;
    distances[space] = distance;
    queue[visitedCount++] = space;
  }
  const offsets = DIRECTIONS.map((step) => index.toIndex(step));
  visit(index.toIndex(from), 0);
  for (let position = 0; position < visitedCount; position++) {
    const space = queue[position] as number;
    if (isGoal?.(space)) return space;
    const distance = (distances[space] as number) + 1;
    if (distance > maxSteps) continue;
    const steps = terrain.getSteps(space, span);
    for (let bit = 0; bit < 8; bit++) if (steps & (1 << bit)) visit(space + (offsets[bit] as number), distance);
    if (span === 1) for (const linked of terrain.listLinks(space)) visit(linked, distance);
  }
  return -1;
}

/** Lists the spaces from which one step leads to `space`. */
function listPredecessors(terrain: Terrain, space: Space, span: number): Space[] {
  const { index } = terrain;
  const neighbours = DIRECTIONS.map(({ x, y }) => ({ x: space.x - x, y: space.y - y })).filter(
    (from, bit) => isOnGrid(index, from) && terrain.getSteps(index.toIndex(from), span) & (1 << bit),
  );
  const linked = span === 1 ? terrain.listLinks(index.toIndex(space)) : [];
  return [...neighbours, ...linked.map((from) => index.toSpace(from))];
}

function computePath(terrain: Terrain, from: Space, to: Space, options: PathOptions): Space[] | undefined {
  const { index } = terrain;
  const goal = index.toIndex(to);
  if (searchBreadthFirst(terrain, from, options, (space) => space === goal) < 0) return undefined;
  const length = distances[goal] as number;
  const path = length === 0 ? [] : [to];
  for (let distance = length - 1; distance > 0; distance--) {
    const share = distance / length;
    const getDeviation = ({ x, y }: Space) =>
      Math.hypot(x - from.x - (to.x - from.x) * share, y - from.y - (to.y - from.y) * share);
    const previous = listPredecessors(terrain, path.at(-1) as Space, options.span ?? 1)
      .filter((space) => distances[index.toIndex(space)] === distance)
      .reduce((best, space) => (getDeviation(space) < getDeviation(best) ? space : best));
    path.push(previous);
  }
  return path.reverse();
}

type PathCache = DoorCache<Terrain, readonly Space[] | undefined>;

/** For each geometry, one cache for each span, by pair of spaces. */
const pathCaches = new WeakMap<BarrierIndex, PathCache[]>();

const createPathCache = (span: number): PathCache =>
  new DoorCache(MAX_CACHE_SIZE, (terrain: Terrain, key) => {
    const { index } = terrain;
    return computePath(terrain, index.toSpace(Math.floor(key / SPACE_COUNT)), index.toSpace(key % SPACE_COUNT), {
      span,
    });
  });

/** Returns the spaces of a shortest path, without `from`, or undefined if there is none. It prefers a straight line. */
export function findPath(terrain: Terrain, from: Space, to: Space, options: PathOptions = {}): Space[] | undefined {
  const { span = 1, maxSteps, canEnter } = options;
  if (canEnter || maxSteps !== undefined) return computePath(terrain, from, to, options);
  const { index } = terrain;
  const caches = pathCaches.get(index) ?? [];
  if (caches.length === 0) pathCaches.set(index, caches);
  caches[span] ??= createPathCache(span);
  return caches[span].get(terrain, index.toIndex(from) * SPACE_COUNT + index.toIndex(to))?.slice();
}

/** Lists the top left spaces that a path from `from` reaches, `from` included, by ascending length. */
export function listReachable(terrain: Terrain, from: Space, options: PathOptions = {}): Space[] {
  searchBreadthFirst(terrain, from, options);
  return Array.from(queue.subarray(0, visitedCount), (space) => terrain.index.toSpace(space));
}

/** Returns the top left spaces that a path from `from` reaches, `from` included. */
export function findReachable(terrain: Terrain, from: Space, options: PathOptions = {}): SpaceSet {
  searchBreadthFirst(terrain, from, options);
  const { index } = terrain;
  return filterArea(getAreaAround(index, from, MAX_GRID_SIZE), (x, y) => distances[y * index.width + x] !== UNVISITED);
}

/** Returns the space that satisfies `isGoal` and is the fewest steps from `from`. `isGoal` must not search. */
export function findNearestReachable(
  terrain: Terrain,
  from: Space,
  isGoal: (space: Space) => boolean,
): Space | undefined {
  const { index } = terrain;
  const goal = searchBreadthFirst(terrain, from, {}, (space) => isGoal(index.toSpace(space)));
  return goal < 0 ? undefined : index.toSpace(goal);
}
