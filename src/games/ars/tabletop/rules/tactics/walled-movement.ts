import { type BarrierIndex, DIRECTIONS } from "../../../../../map/barrier-index.ts";
import type { DistanceField } from "../../../../../map/distance-field.ts";
import { DoorCache } from "../../../../../map/door-cache.ts";
import { type Door, type Grid, getDoorId, isOverlapping, MAX_SPAN, type Space } from "../../../../../map/grid.ts";
import { listReachable } from "../../../../../map/paths.ts";
import { getTerrain, MAX_CACHE_SIZE, SPACE_COUNT, type Terrain } from "../../../../../map/terrain.ts";
import { isBesideDoor } from "../doors.ts";
import { isSafeDestination } from "../obstacles.ts";
import { canSee, listCoveredSpaces } from "../reach.ts";
import { getDerivedValue, type Ruleset } from "../ruleset.ts";
import type { ArsCommand } from "../schemas.ts";
import type { ArsState, Character } from "../state.ts";
import { canOpen, findRouteMap, isInContact, type RouteMap } from "./route-map.ts";
import { computeNearestGap, NO_SCORE } from "./targets.ts";

// Among walls a move is chosen by the same costs and ties as in the open, but only from the spaces that a path reaches.

/** For each geometry, by Movement, span and space. */
const destinationCaches = new WeakMap<BarrierIndex, DoorCache<Terrain, readonly Space[]>>();

function computeDestinations(terrain: Terrain, key: number): Space[] {
  const from = terrain.index.toSpace(key % SPACE_COUNT);
  const moverKey = Math.floor(key / SPACE_COUNT);
  const options = { span: 1 + (moverKey % MAX_SPAN), maxSteps: Math.floor(moverKey / MAX_SPAN) };
  const getSquaredDistance = ({ x, y }: Space) => (x - from.x) ** 2 + (y - from.y) ** 2;
  return listReachable(terrain, from, options)
    .slice(1)
    .sort((a, b) => getSquaredDistance(a) - getSquaredDistance(b) || a.y - b.y || a.x - b.x);
}

/** Lists the other spaces within Movement: the nearest first, and then in row-major order. */
function listDestinations(ruleset: Ruleset, terrain: Terrain, character: Character): readonly Space[] {
  const { index } = terrain;
  let cache = destinationCaches.get(index);
  if (!cache) {
    cache = new DoorCache(2 * MAX_CACHE_SIZE, computeDestinations);
    destinationCaches.set(index, cache);
  }
  const moverKey = Math.max(0, getDerivedValue(ruleset, character, "movement")) * MAX_SPAN + character.span - 1;
  return cache.get(terrain, moverKey * SPACE_COUNT + index.toIndex(character.at as Space));
}

const costs = new Int32Array(SPACE_COUNT);

/** Returns the move to the free space with the lowest cost below `maxCost` that satisfies `isAllowed`. */
export function findCheapestMove(
  ruleset: Ruleset,
  state: ArsState,
  character: Character,
  maxCost: number,
  getCost: (at: Space) => number,
  isAllowed?: (at: Space) => boolean,
): ArsCommand | undefined {
  const destinations = listDestinations(ruleset, getTerrain(state.scene.grid as Grid), character);
  let minCost = maxCost;
  for (let index = 0; index < destinations.length; index++) {
    const cost = getCost(destinations[index] as Space);
    costs[index] = cost;
    if (cost < minCost) minCost = cost;
  }
  // Checking a space is dearer than its cost, so they are checked in order of cost, one pass for each value.
  while (minCost < maxCost) {
    let nextCost = maxCost;
    for (let index = 0; index < destinations.length; index++) {
      const [to, cost] = [destinations[index] as Space, costs[index] as number];
      if (cost > minCost && cost < nextCost) nextCost = cost;
      if (cost === minCost && isSafeDestination(state, character, to) && isAllowed?.(to) !== false)
        return { type: "move", who: character.id, to };
    }
    minCost = nextCost;
  }
  return undefined;
}

/** A way across a `RouteMap`. */
interface Route {
  routeMap: RouteMap;
  field: DistanceField;
  /** Defined if the route ends in contact with this character. */
  target?: Character;
  /** Returns the command that gets through a door on the way, if there is one. */
  passDoor(door: Door): ArsCommand | undefined;
}

export const createOpenCommand = (character: Character, door: Door): ArsCommand | undefined =>
  canOpen(character, door) ? { type: "openDoor", who: character.id, door: getDoorId(door) } : undefined;

/** Returns the command for a door beside `character` that blocks its next step, and whether another step is free. */
function findDoorCommand(grid: Grid, character: Character, route: Route, distance: number) {
  const { routeMap, field, target } = route;
  const terrain = getTerrain(grid);
  const { index } = terrain;
  const { span } = character;
  const from = index.toIndex(character.at as Space);
  const contacts = (
    span === 1
      ? index.doorContacts[from]
      : listCoveredSpaces(grid, character).flatMap((space) => index.doorContacts[index.toIndex(space)] ?? [])
  )?.filter(({ doorIndex }) => !terrain.isOpen(doorIndex));
  if (!contacts?.length) return undefined;

  // At the end of the route, the last step is the one to the target.
  const isNearer = (space: number) =>
    distance > 0
      ? field.getDistance(space, distance) < distance
      : target !== undefined && isOverlapping({ at: index.toSpace(space), span }, target);
  const plannedSteps = distance > 0 ? routeMap.graph.terrain.getSteps(from, span) : 255;
  let nextSteps = 0;
  for (const [bit, step] of DIRECTIONS.entries())
    if (plannedSteps & (1 << bit) && isNearer(from + index.toIndex(step))) nextSteps |= 1 << bit;

  for (const { doorIndex, blockedSteps, linkedSpace } of contacts) {
    const door = grid.doors?.[doorIndex] as Door;
    const isInTheWay = (blockedSteps & nextSteps) !== 0 || (linkedSpace >= 0 && span === 1 && isNearer(linkedSpace));
    const command = isInTheWay && isBesideDoor(grid, door, character) && route.passDoor(door);
    if (command) return { command, hasFreeStep: distance > 0 && (terrain.getSteps(from, span) & nextSteps) !== 0 };
  }
  return undefined;
}

/** Returns the next command on `route`: for a door in the way, or else the move that gets furthest. */
export function followRoute(ruleset: Ruleset, state: ArsState, character: Character, route: Route) {
  const { field, target } = route;
  const grid = state.scene.grid as Grid;
  const { index } = getTerrain(grid);
  const { span } = character;
  const distance = field.getDistance(index.toIndex(character.at as Space), NO_SCORE);
  if (distance === NO_SCORE || (target && distance === 0 && isInContact(grid, character, target))) return undefined;
  const door = findDoorCommand(grid, character, route, distance);
  if (door && !door.hasFreeStep) return door.command;
  const getCost = (at: Space) => {
    const remainingSteps = field.getDistance(index.toIndex(at), distance + 1);
    return remainingSteps === 0 && target && isInContact(grid, { at, span }, target) ? -1 : remainingSteps;
  };
  return findCheapestMove(ruleset, state, character, distance, getCost) ?? door?.command;
}

/** Returns the next command on the shortest route to `target` through the doors that `character` can open. */
export function findRouteCommand(ruleset: Ruleset, state: ArsState, character: Character, target: Character) {
  const routeMap = findRouteMap(state, character) as RouteMap;
  const field = routeMap.getContactField(character, target);
  const passDoor = (door: Door) => createOpenCommand(character, door);
  return followRoute(ruleset, state, character, { routeMap, field, target, passDoor });
}

const getRange = (ruleset: Ruleset, character: Character) => Math.max(1, getDerivedValue(ruleset, character, "range"));

/** Returns the move that puts the nearest of `enemies` closest to exactly Range, with one of them in sight. */
export function findSightedStandoffMove(
  ruleset: Ruleset,
  state: ArsState,
  character: Character,
  enemies: readonly Character[],
): ArsCommand | undefined {
  const { at: from, span } = character;
  const range = getRange(ruleset, character);
  const getCost = ({ x, y }: Space) => Math.abs(computeNearestGap(enemies, x, y, span, 0) - range);
  const seesEnemy = (at: Space) => enemies.some((enemy) => canSee(state.scene.grid, { at, span }, enemy));
  const maxCost = seesEnemy(from as Space) ? getCost(from as Space) : NO_SCORE;
  return maxCost === 0 ? undefined : findCheapestMove(ruleset, state, character, maxCost, getCost, seesEnemy);
}

/** Returns a move to a space with sight of `enemy` once that is near, or else the next command on the route to it. */
export function findVantageCommand(ruleset: Ruleset, state: ArsState, character: Character, enemy: Character) {
  const limit = getDerivedValue(ruleset, character, "movement") + getRange(ruleset, character);
  const isNear = (findRouteMap(state, character) as RouteMap).getDistance(character, enemy, limit) < limit;
  return (
    (isNear ? findSightedStandoffMove(ruleset, state, character, [enemy]) : undefined) ??
    findRouteCommand(ruleset, state, character, enemy)
  );
}
