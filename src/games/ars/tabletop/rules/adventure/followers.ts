import { getMember } from "../../../../../engine/characters/cast-index.ts";
import type { Grid } from "../../../../../map/grid.ts";
import { divideIntegers } from "../outcome.ts";
import { getDerivedValue, type TableRuleset } from "../ruleset.ts";
import type { ArsCommand } from "../schemas.ts";
import { type ArsState, type Character, PARTY } from "../state.ts";
import { canOpen, findRouteMap, getRouteMap } from "../tactics/route-map.ts";
import { createOpenCommand } from "../tactics/walled-movement.ts";
import { createWalk, findBlockingDoor, findDestination, type Walk } from "./walking.ts";

/** The most steps that a follower may be from contact with a leader before it moves. */
const MAX_FOLLOWER_DISTANCE = 2;

export const isFollowing = ({ side, dead, hidden, at }: Character) => side === PARTY && !dead && !hidden && at !== null;

/** Returns the map through the doors that `character` can open, on a grid with or without walls. */
export const getWalkingMap = (state: ArsState, character: Character) =>
  findRouteMap(state, character) ??
  getRouteMap(state.scene.grid as Grid, character.span, (door) => canOpen(character, door));

export const findShortestWalk = (walks: readonly (Walk | undefined)[]) =>
  walks.reduce(
    (shortest, walk) => (walk && (!shortest || walk.distance < shortest.distance) ? walk : shortest),
    undefined,
  );

/** Returns the next command that takes `follower` to the nearest of `leaders`, unless it is near one already. */
export function findFollowCommand(
  state: ArsState,
  follower: Character,
  leaders: readonly Character[],
): ArsCommand | undefined {
  const routeMap = getWalkingMap(state, follower);
  const walk = findShortestWalk(
    leaders.map((leader) => createWalk(follower, routeMap, routeMap.getContactField(follower, leader))),
  );
  if (!walk || walk.distance <= MAX_FOLLOWER_DISTANCE) return undefined;
  const to = findDestination(state, walk);
  if (to) return { type: "move", who: follower.id, to };
  const door = findBlockingDoor(state, walk);
  return door && createOpenCommand(follower, door);
}

function canRecover(ruleset: TableRuleset, { options }: ArsState, character: Character): boolean {
  const manaPerTurn =
    ruleset.getRestMana?.(character, options) ?? divideIntegers(character.animus, 3, ruleset.roundsUp);
  return (
    (character.hitPoints < getDerivedValue(ruleset, character, "hitPoints") &&
      divideIntegers(character.corpus, 3, ruleset.roundsUp) > 0) ||
    (character.mana < getDerivedValue(ruleset, character, "mana") && manaPerTurn > 0)
  );
}

/** Returns what a member of the party does by itself on a map, outside a fight: it rests, and follows the leaders. */
export function chooseIdleCommand(
  ruleset: TableRuleset,
  state: ArsState,
  memberId: string,
  leaderIds: readonly string[],
): ArsCommand | undefined {
  if (state.fight || state.ending || !state.scene.grid) return undefined;
  const member = getMember(state.characters, memberId);
  if (!isFollowing(member)) return undefined;
  if (canRecover(ruleset, state, member)) return { type: "rest", who: memberId, fully: true };
  const leaders = leaderIds.map((id) => getMember(state.characters, id)).filter(isFollowing);
  return leaders.length > 0 ? findFollowCommand(state, member, leaders) : undefined;
}
