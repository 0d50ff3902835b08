import { computeGap, computeSquareGap, MAX_GRID_SIZE } from "../../../../../map/grid.ts";
import { canSee } from "../reach.ts";
import type { ArsState, Character } from "../state.ts";
import { isInTurnOrder } from "../turn-order.ts";
import { findRouteMap, isInContact, type RouteMap } from "./route-map.ts";

/** Exceeds every score, and rules an enemy out. Unlike infinity, it keeps the arithmetic in integers. */
export const NO_SCORE = 2 ** 30 - 1;

/** Returns the gap in spaces, or 1 (adjacent) if there is no grid. */
export const getSeparation = (character: Character, other: Character) => computeGap(character, other) ?? 1;

export const isEnemy = (character: Character, other: Character) =>
  other.side !== character.side && isInTurnOrder(other);

/**
 * Returns the enemy with the lowest `getScore`. Ties go to the first listed. `minScore` is the lowest so far, so a score
 * that cannot be below it need not be exact.
 */
export function findEnemyByMin(
  state: ArsState,
  character: Character,
  getScore: (character: Character, enemy: Character, minScore: number) => number,
): Character | undefined {
  let enemy: Character | undefined;
  let minScore = NO_SCORE;
  for (const other of state.characters) {
    if (!isEnemy(character, other)) continue;
    const score = getScore(character, other, minScore);
    if (score >= minScore) continue;
    enemy = other;
    minScore = score;
  }
  return enemy;
}

/** Returns the enemy with the shortest route on `routeMap`. One in contact precedes one behind a closed door. */
export const findEnemyByRoute = (state: ArsState, character: Character, routeMap: RouteMap) =>
  findEnemyByMin(state, character, (_, enemy, minScore) =>
    isInContact(state.scene.grid, character, enemy) ? -1 : routeMap.getDistance(character, enemy, minScore),
  );

/** Among walls, the nearest is by route, and there is none if no enemy has a route to it. */
export function findNearestEnemy(state: ArsState, character: Character): Character | undefined {
  const routeMap = findRouteMap(state, character);
  return routeMap ? findEnemyByRoute(state, character, routeMap) : findEnemyByMin(state, character, getSeparation);
}

export function findNearestVisibleEnemy(state: ArsState, character: Character): Character | undefined {
  if (!findRouteMap(state, character)) return findEnemyByMin(state, character, getSeparation);
  return findEnemyByMin(state, character, (_, enemy, minScore) => {
    const gap = getSeparation(character, enemy);
    return gap < minScore && canSee(state.scene.grid, character, enemy) ? gap : NO_SCORE;
  });
}

/** Returns the gap to the nearest of `enemies`, or the first gap below `minGap`, which rules the space out anyway. */
export function computeNearestGap(
  enemies: readonly Character[],
  x: number,
  y: number,
  span: number,
  minGap: number,
): number {
  const space = { x, y };
  let nearestGap = MAX_GRID_SIZE;
  for (let index = 0; index < enemies.length && nearestGap >= minGap; index++) {
    const enemy = enemies[index] as Character;
    nearestGap = Math.min(nearestGap, enemy.at ? computeSquareGap(space, span, enemy.at, enemy.span) : 1);
  }
  return nearestGap;
}
