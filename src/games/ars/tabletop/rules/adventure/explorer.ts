import type { Trigger } from "../../../../../engine/adventure/design.ts";
import { type Door, type Grid, getDoorId, isSameSpace, type Space } from "../../../../../map/grid.ts";
import { listReachable } from "../../../../../map/paths.ts";
import { getTerrain } from "../../../../../map/terrain.ts";
import { hasKey } from "../commands/doors.ts";
import { getFog } from "../fog/state.ts";
import { validateLoad } from "../guards.ts";
import { isSafeDestination } from "../obstacles.ts";
import { computeProspect } from "../offers.ts";
import { isFullyExplored } from "../routes.ts";
import type { TableRuleset, Task } from "../ruleset.ts";
import type { ArsCommand } from "../schemas.ts";
import type { ArsState, Character } from "../state.ts";
import { getRouteMap, type RouteMap } from "../tactics/route-map.ts";
import { createOpenCommand } from "../tactics/walled-movement.ts";
import { findFollowCommand, findShortestWalk, getWalkingMap, isFollowing } from "./followers.ts";
import { createThingGoal, findThing, type Goal, listGoals, needsSearch } from "./goals.ts";
import { isStandingHero } from "./triggers.ts";
import { createWalk, findBlockingDoor, findDestination, type Walk } from "./walking.ts";

// A playtest's explorer. It knows where its goal is, and gets there by the commands that a player would send.

const SEARCH_TASK: Task = { kind: "search", attitude: "animus", distance: 1 };

/** Whether a search by `hero` can examine a space. Outside rounds it can be repeated until it does. */
function canSearch(ruleset: TableRuleset, state: ArsState, hero: Character): boolean {
  const means = ruleset.chooseMeans(hero, SEARCH_TASK, undefined, {});
  const conditions = { task: SEARCH_TASK, means, action: null };
  return Boolean(ruleset.searchesByRadius) || computeProspect(ruleset, state, hero, conditions).mean > 0;
}

function createDoorCommand(hero: Character, door: Door): ArsCommand {
  if (door.secret) return { type: "search", who: hero.id };
  return createOpenCommand(hero, door) ?? { type: "pickLock", who: hero.id, door: getDoorId(door) };
}

/** Returns the command of a hero who has arrived at the thing of `goal`. */
function findArrivalCommand(hero: Character, { thing }: Goal): ArsCommand | undefined {
  if (thing && needsSearch(thing)) return { type: "search", who: hero.id };
  return thing?.item && !thing.hidden ? { type: "pickUp", who: hero.id, thing: thing.id } : undefined;
}

/** Moves the first ally that is on the walker's way, such as in a doorway, to a free space off it. */
function findYieldCommand(state: ArsState, { walker, field, distance }: Walk): ArsCommand | undefined {
  const terrain = getTerrain(state.scene.grid as Grid);
  const explored = getFog(state.scene)?.explored;
  const isAhead = (at: Space) => field.getDistance(terrain.index.toIndex(at), distance) < distance;
  const ally = state.characters.find((other) => other !== walker && isFollowing(other) && isAhead(other.at as Space));
  if (!ally) return undefined;
  const canEnter = (at: Space) => isFullyExplored(explored, at, ally.span);
  const to = listReachable(terrain, ally.at as Space, { span: ally.span, canEnter }).find(
    (at) => !isSameSpace(at, ally.at) && !isAhead(at) && isSafeDestination(state, ally, at),
  );
  return to && { type: "move", who: ally.id, to };
}

/** Returns the next command of `walk`. The party gathers before a door opens, since a fight may follow. */
function findWalkCommand(state: ArsState, walk: Walk, goal: Goal): ArsCommand | undefined {
  const { walker, distance } = walk;
  const to = findDestination(state, walk);
  if (to) return { type: "move", who: walker.id, to };
  const door = distance > 0 ? findBlockingDoor(state, walk) : goal.door;
  if (!door) return distance > 0 ? findYieldCommand(state, walk) : findArrivalCommand(walker, goal);
  for (const follower of state.characters) {
    const command = follower !== walker && isFollowing(follower) && findFollowCommand(state, follower, [walker]);
    if (command) return command;
  }
  return createDoorCommand(walker, door);
}

type MapGetter = (hero: Character) => RouteMap;

/** Returns the next command of whichever of `heroes` is nearest to `goal`, among those who can act on it. */
function findGoalCommand(ruleset: TableRuleset, state: ArsState, heroes: Character[], goal: Goal, getMap: MapGetter) {
  const { door, thing } = goal;
  const keyHolders = door?.state === "locked" ? heroes.filter((hero) => hasKey(hero, door)) : [];
  const isSearchNeeded = door?.secret || (thing && needsSearch(thing));
  const walks = (keyHolders.length > 0 ? keyHolders : heroes)
    .filter((hero) => !isSearchNeeded || canSearch(ruleset, state, hero))
    .filter((hero) => !thing?.item || !validateLoad(ruleset, hero))
    .map((hero) => {
      const routeMap = getMap(hero);
      return createWalk(hero, routeMap, goal.getField(routeMap, hero));
    });
  const walk = findShortestWalk(walks);
  return walk && findWalkCommand(state, walk, goal);
}

/**
 * Returns a hero's next command towards `trigger`, or undefined if there is none. It takes the first of these that
 * applies: a way through the doors that a hero can open, a key that lies on such a way, locks to pick, and secret doors.
 */
export function chooseExplorationCommand(
  ruleset: TableRuleset,
  state: ArsState,
  trigger: Trigger,
): ArsCommand | undefined {
  const { grid } = state.scene;
  if (state.fight || state.ending) return undefined;
  const heroes = state.characters.filter(isStandingHero);
  if (!grid) return findPickUpCommand(ruleset, state, heroes, trigger);
  const walkers = heroes.filter(isFollowing);
  const goals = listGoals(state, trigger);
  if (goals.length === 0) return undefined;
  function findCommand(candidates: Character[], candidateGoals: Goal[], getMap: MapGetter): ArsCommand | undefined {
    for (const goal of candidateGoals) {
      const command = findGoalCommand(ruleset, state, candidates, goal, getMap);
      if (command) return command;
    }
    return undefined;
  }
  const getOwnMap: MapGetter = (hero) => getWalkingMap(state, hero);
  const lacksKey = (door?: Door) => door?.state === "locked" && !heroes.some((hero) => hasKey(hero, door));
  const listKeyGoals = () =>
    (grid.doors ?? []).filter(lacksKey).flatMap(({ key }) => {
      const thing = key === undefined ? undefined : findThing(state, key);
      return thing?.item && thing.at && !needsSearch(thing) ? createThingGoal(thing) : [];
    });
  const listSearchers = () => walkers.filter((hero) => canSearch(ruleset, state, hero));
  const unlockedGoals = goals.filter(({ door }) => !lacksKey(door));
  return (
    findCommand(walkers, unlockedGoals, getOwnMap) ??
    findCommand(walkers, listKeyGoals(), getOwnMap) ??
    findCommand(walkers, goals, ({ span }) => getRouteMap(grid, span, ({ secret }) => !secret)) ??
    findCommand(listSearchers(), goals, ({ span }) => getRouteMap(grid, span, () => true))
  );
}

/** With no grid, a hero can only pick up an item that is in plain sight. */
function findPickUpCommand(ruleset: TableRuleset, state: ArsState, heroes: Character[], trigger: Trigger) {
  const thing = trigger.thing === undefined ? undefined : findThing(state, trigger.thing);
  const hero = heroes.find((candidate) => !validateLoad(ruleset, candidate));
  return thing && hero && !thing.hidden ? findArrivalCommand(hero, createThingGoal(thing)) : undefined;
}
