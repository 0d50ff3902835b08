import { type Area, MAX_GRID_SIZE, type Space } from "./grid.ts";

/**
 * An immutable set of spaces, as ascending keys that alternately start a run and end it, exclusively. Equal sets have
 * equal arrays, whatever the size of the grid.
 */
export type SpaceSet = readonly number[];

export const NO_SPACES: SpaceSet = [];

/** One more than the widest grid, so that a run never continues on the next row. */
const ROW_STRIDE = MAX_GRID_SIZE + 1;

export const toSetKey = (x: number, y: number) => y * ROW_STRIDE + x;

/** Returns the number of boundaries of `set` that are at most `key`. It is odd if `key` is in the set. */
function countBoundaries(set: SpaceSet, key: number): number {
  let [low, high] = [0, set.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((set[middle] as number) <= key) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const hasSpace = (set: SpaceSet, { x, y }: Space) => countBoundaries(set, toSetKey(x, y)) % 2 === 1;

/** Whether `set` has any of the `span` × `span` spaces whose top left is `at`. */
export function hasAnySpace(set: SpaceSet, at: Space, span = 1): boolean {
  for (let y = at.y; y < at.y + span; y++) {
    const count = countBoundaries(set, toSetKey(at.x, y));
    if (count % 2 === 1 || (set[count] ?? Number.POSITIVE_INFINITY) < toSetKey(at.x + span, y)) return true;
  }
  return false;
}

function combineSets(first: SpaceSet, second: SpaceSet, includes: (inFirst: boolean, inSecond: boolean) => boolean) {
  const result: number[] = [];
  for (let firstIndex = 0, secondIndex = 0; firstIndex < first.length || secondIndex < second.length;) {
    const key = Math.min(first[firstIndex] ?? 2 ** 30, second[secondIndex] ?? 2 ** 30);
    if (first[firstIndex] === key) firstIndex++;
    if (second[secondIndex] === key) secondIndex++;
    if (includes(firstIndex % 2 === 1, secondIndex % 2 === 1) !== (result.length % 2 === 1)) result.push(key);
  }
  return result;
}

export const intersectSets = (first: SpaceSet, second: SpaceSet): SpaceSet =>
  combineSets(first, second, (inFirst, inSecond) => inFirst && inSecond);

export const subtractSet = (first: SpaceSet, second: SpaceSet): SpaceSet =>
  combineSets(first, second, (inFirst, inSecond) => inFirst && !inSecond);

export function uniteSets(sets: readonly SpaceSet[]): SpaceSet {
  if (sets.length <= 1) return sets[0] ?? NO_SPACES;
  const middle = sets.length >> 1;
  const [first, second] = [uniteSets(sets.slice(0, middle)), uniteSets(sets.slice(middle))];
  return combineSets(first, second, (inFirst, inSecond) => inFirst || inSecond);
}

/** Returns the spaces of `area`, without any beyond the widest grid. */
export function toSpaceSet({ x, y, width, height }: Area): SpaceSet {
  const right = Math.min(MAX_GRID_SIZE, x + width);
  return Array.from({ length: 2 * height }, (_, index) => toSetKey(index % 2 ? right : x, y + (index >> 1)));
}

/** Returns the spaces of `area` that satisfy `includes`. */
export function filterArea(area: Area, includes: (x: number, y: number) => boolean): SpaceSet {
  const set: number[] = [];
  const right = area.x + area.width;
  for (let y = area.y; y < area.y + area.height; y++)
    for (let x = area.x; x <= right; x++)
      if ((x < right && includes(x, y)) !== (set.length % 2 === 1)) set.push(toSetKey(x, y));
  return set;
}

/** Lists the runs of `set` as areas one space high, in row-major order. */
export function listRuns(set: SpaceSet): Area[] {
  return Array.from({ length: set.length / 2 }, (_, index) => {
    const start = set[2 * index] as number;
    const width = (set[2 * index + 1] as number) - start;
    return { x: start % ROW_STRIDE, y: Math.floor(start / ROW_STRIDE), width, height: 1 };
  });
}
