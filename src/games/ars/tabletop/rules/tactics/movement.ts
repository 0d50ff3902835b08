import { computeGap, type Grid, getAreaAround, hasBarriers, isOnGrid, type Space } from "../../../../../map/grid.ts";
import { isSafeDestination } from "../obstacles.ts";
import { canSee } from "../reach.ts";
import { getDerivedValue, type Ruleset } from "../ruleset.ts";
import type { ArsCommand } from "../schemas.ts";
import type { ArsState, Character } from "../state.ts";
import { computeNearestGap, isEnemy } from "./targets.ts";
import { findRouteCommand, findSightedStandoffMove } from "./walled-movement.ts";

// Both tactics move to the free space within Movement that has the lowest cost, if that beats staying. Ties go to the
// nearest space, and then to the first in row-major order.

const computeSquaredDistance = (from: Space, x: number, y: number) =>
  Math.imul(x - from.x, x - from.x) + Math.imul(y - from.y, y - from.y);

const canEndMove = (state: ArsState, grid: Grid, character: Character, at: Space) =>
  isOnGrid(grid, at, character.span) && isSafeDestination(state, character, at);

/** Returns the move that minimizes the gap to `target` or, among walls, the next command on the route to it. */
export function findApproachMove(
  ruleset: Ruleset,
  state: ArsState,
  character: Character,
  target: Character,
): ArsCommand | undefined {
  const { grid } = state.scene;
  const { at: from, span } = character;
  if (!grid || !from || !target.at) return undefined;
  if (hasBarriers(grid)) return findRouteCommand(ruleset, state, character, target);
  const currentGap = computeGap(character, target) as number;
  const movement = getDerivedValue(ruleset, character, "movement");
  const area = getAreaAround(grid, from, movement);
  // The spaces within `gap` of the target form a rectangle, which grows until it includes a free one.
  for (let gap = Math.max(1, currentGap - movement); gap < currentGap; gap++) {
    const left = Math.max(area.x, target.at.x - span + 1 - gap);
    const top = Math.max(area.y, target.at.y - span + 1 - gap);
    const right = Math.min(area.x + area.width, target.at.x + target.span + gap);
    const bottom = Math.min(area.y + area.height, target.at.y + target.span + gap);
    let to: Space | undefined;
    let minSquaredDistance = 0;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const squaredDistance = computeSquaredDistance(from, x, y);
        if ((to && squaredDistance >= minSquaredDistance) || !canEndMove(state, grid, character, { x, y })) continue;
        to = { x, y };
        minSquaredDistance = squaredDistance;
      }
    }
    if (to) return { type: "move", who: character.id, to };
  }
  return undefined;
}

/** Returns the move that puts the nearest enemy closest to exactly Range. */
export function findStandoffMove(ruleset: Ruleset, state: ArsState, character: Character): ArsCommand | undefined {
  const { grid } = state.scene;
  const { at: from, span } = character;
  if (!grid || !from) return undefined;
  const enemies = state.characters.filter((other) => isEnemy(character, other));
  if (hasBarriers(grid)) {
    const visibleEnemies = enemies.filter((enemy) => canSee(grid, character, enemy));
    return findSightedStandoffMove(ruleset, state, character, visibleEnemies);
  }
  const range = Math.max(1, getDerivedValue(ruleset, character, "range"));
  const area = getAreaAround(grid, from, getDerivedValue(ruleset, character, "movement"));
  let to: Space | undefined;
  let minCost = Math.abs(computeNearestGap(enemies, from.x, from.y, span, 0) - range);
  let minSquaredDistance = 0;
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width;) {
      const cost = Math.abs(computeNearestGap(enemies, x, y, span, range - minCost) - range);
      const squaredDistance = computeSquaredDistance(from, x, y);
      const isBetter = cost < minCost || (cost === minCost && squaredDistance < minSquaredDistance);
      if (isBetter && canEndMove(state, grid, character, { x, y })) {
        to = { x, y };
        minCost = cost;
        minSquaredDistance = squaredDistance;
      }
      // One step changes the cost by at most 1, so the spaces skipped cost more than `minCost`, or tie and are further.
      const losesTies = x >= from.x && squaredDistance >= minSquaredDistance;
      x += Math.max(1, cost - minCost + (losesTies ? 1 : 0));
    }
  }
  return to && { type: "move", who: character.id, to };
}
