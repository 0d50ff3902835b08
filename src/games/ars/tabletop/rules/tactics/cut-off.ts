import { computeGap, type Door, type Grid, getDoorId, type Space } from "../../../../../map/grid.ts";
import { getTerrain } from "../../../../../map/terrain.ts";
import { canSee } from "../reach.ts";
import type { TableRuleset } from "../ruleset.ts";
import type { ArsCommand } from "../schemas.ts";
import type { ArsState, Character } from "../state.ts";
import { createEndTurnCommand, findBestAttack } from "./attacks.ts";
import { findRouteMap, getRouteMap, type RouteMap } from "./route-map.ts";
import { findEnemyByMin, findEnemyByRoute, findNearestVisibleEnemy, getSeparation, NO_SCORE } from "./targets.ts";
import { createOpenCommand, findCheapestMove, followRoute } from "./walled-movement.ts";

/** Returns the move that minimizes the gap to the nearest visible enemy and keeps it in sight, as toward a window. */
function findCloserMove(ruleset: TableRuleset, state: ArsState, character: Character, enemy: Character) {
  const { span } = character;
  const getGap = (at: Space) => computeGap({ at, span }, enemy) ?? 1;
  const seesEnemy = (at: Space) => canSee(state.scene.grid, { at, span }, enemy);
  return findCheapestMove(ruleset, state, character, getSeparation(character, enemy), getGap, seesEnemy);
}

/** Returns the next command toward the nearest space from which an enemy is visible. */
function findLookoutCommand(ruleset: TableRuleset, state: ArsState, character: Character) {
  const routeMap = findRouteMap(state, character) as RouteMap;
  const terrain = getTerrain(state.scene.grid as Grid);
  const from = terrain.index.toIndex(character.at as Space);
  const getField = (enemy: Character) => routeMap.getSightField(terrain, character, enemy);
  const enemy = findEnemyByMin(state, character, (_, other, minScore) =>
    other.at ? getField(other).getDistance(from, minScore) : NO_SCORE,
  );
  const passDoor = (door: Door) => createOpenCommand(character, door);
  return enemy && followRoute(ruleset, state, character, { routeMap, field: getField(enemy), passDoor });
}

/** Returns the next command on the shortest route to an enemy through locked doors, which `character` breaks. */
function findBreachCommand(ruleset: TableRuleset, state: ArsState, character: Character): ArsCommand | undefined {
  const routeMap = getRouteMap(state.scene.grid as Grid, character.span, ({ secret }) => !secret);
  const target = findEnemyByRoute(state, character, routeMap);
  if (!target) return undefined;
  const passDoor = (door: Door): ArsCommand =>
    createOpenCommand(character, door) ?? { type: "attack", who: character.id, target: getDoorId(door), kind: "melee" };
  const field = routeMap.getContactField(character, target);
  return (
    followRoute(ruleset, state, character, { routeMap, field, target, passDoor }) ?? createEndTurnCommand(character)
  );
}

/** Chooses for a character among walls that has no route to any enemy, and can damage none from where it stands. */
export function findCutOffCommand(
  ruleset: TableRuleset,
  state: ArsState,
  character: Character,
): ArsCommand | undefined {
  // A large character that was put across a wall has no route until it steps clear.
  if (!getTerrain(state.scene.grid as Grid).hasRoom(character.at as Space, character.span))
    return findCheapestMove(ruleset, state, character, 1, () => 0);
  const visibleEnemy = findNearestVisibleEnemy(state, character);
  // One that would hurt a visible enemy, but for this action's penalty, stays with it.
  const mayBreach =
    ruleset.hasBreakableDoors &&
    !(visibleEnemy && findBestAttack(ruleset, { ...state, fight: null }, character, visibleEnemy)?.damage);
  return (
    (mayBreach ? findBreachCommand(ruleset, state, character) : undefined) ??
    (visibleEnemy
      ? findCloserMove(ruleset, state, character, visibleEnemy)
      : findLookoutCommand(ruleset, state, character))
  );
}
