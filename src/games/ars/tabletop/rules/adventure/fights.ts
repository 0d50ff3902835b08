import { findMember, getMember } from "../../../../../engine/characters/cast-index.ts";
import { getSpaceDistance, type Space } from "../../../../../map/grid.ts";
import { listReachable } from "../../../../../map/paths.ts";
import { getTerrain } from "../../../../../map/terrain.ts";
import type { ArsEvent } from "../events.ts";
import { getFog, isExplorer } from "../fog/state.ts";
import { isSafeDestination } from "../obstacles.ts";
import { findRoute, isFullyExplored } from "../routes.ts";
import { getDerivedValue, type TableRuleset } from "../ruleset.ts";
import type { ArsCommand } from "../schemas.ts";
import { type ArsState, type Character, PARTY } from "../state.ts";
import { createEndTurnCommand, findBestAttack } from "../tactics/attacks.ts";
import { findRouteMap, hasRoute, isInContact } from "../tactics/route-map.ts";
import { isEnemy } from "../tactics/targets.ts";
import { isInTurnOrder } from "../turn-order.ts";

export function hasOpposingSides({ characters }: ArsState): boolean {
  const first = characters.find(isInTurnOrder);
  return first !== undefined && characters.some((other) => isEnemy(first, other));
}

/** Whether `character` can walk up to `enemy`, or damage it from where it stands. The party cannot find an unseen one. */
function canEngage(ruleset: TableRuleset, state: ArsState, character: Character, enemy: Character): boolean {
  if (enemy.hidden && isExplorer(character)) return false;
  if (!isInContact(state.scene.grid, character, enemy) && getDerivedValue(ruleset, character, "movement") > 0) {
    const routeMap = findRouteMap(state, character);
    if (!routeMap || hasRoute(routeMap, character, enemy)) return true;
  }
  // With no fight, no action has a penalty.
  return Boolean(findBestAttack(ruleset, { ...state, fight: null }, character, enemy)?.damage);
}

function canAnyoneEngage(ruleset: TableRuleset, state: ArsState): boolean {
  const { characters } = state;
  return characters.some(
    (character) =>
      isInTurnOrder(character) &&
      characters.some((other) => isEnemy(character, other) && canEngage(ruleset, state, character, other)),
  );
}

/** Whether a character's latest test was aimed at an enemy. The start and the end of a fight clear those tests. */
function hasAttackedEnemy({ characters, tests }: ArsState): boolean {
  return tests.some(({ who, purpose }) => {
    const target = "target" in purpose ? findMember(characters, purpose.target) : undefined;
    return target !== undefined && isEnemy(getMember(characters, who), target);
  });
}

/**
 * Returns `startFight` if the party sees a foe under fog or has attacked one, or `endFight` at the start of a turn if
 * nobody can engage an enemy. Both depend on `canAnyoneEngage`, so they cannot alternate.
 */
export function findRefereeFightCommand(ruleset: TableRuleset, state: ArsState): ArsCommand | undefined {
  const { fight, scene } = state;
  if (fight) return fight.spent === 0 && !canAnyoneEngage(ruleset, state) ? { type: "endFight" } : undefined;
  const isProvoked = scene.grid?.fog || hasAttackedEnemy(state);
  return isProvoked && canAnyoneEngage(ruleset, state) ? { type: "startFight" } : undefined;
}

/** A fight has a result only if a death ends it. One that the Magister or the referee ends has none. */
export function readFightResult({ characters }: ArsState, events: readonly ArsEvent[]) {
  const endIndex = events.findIndex(({ type }) => type === "fightEnded");
  if (endIndex < 0) return undefined;
  const cause = events.findLast(({ type }, index) => index < endIndex && type !== "itemDropped");
  if (cause?.type !== "died") return undefined;
  const standingHeroes = characters.filter(({ npc, dead }) => !npc && !dead);
  if (standingHeroes.length === 0) return "defeat";
  return standingHeroes.some(({ side }) => side === PARTY) ? "victory" : undefined;
}

/**
 * Returns `command`, unless it moves a hero through unexplored spaces, as a tactic may. It then becomes a move to the
 * explored space that is nearest to its destination, or the end of the turn.
 */
export function fitCommandToFog(ruleset: TableRuleset, state: ArsState, command: ArsCommand): ArsCommand {
  const { grid } = state.scene;
  const explored = getFog(state.scene)?.explored;
  if (command.type !== "move" || !command.to || !grid || !explored) return command;
  const { to } = command;
  const mover = findMember(state.characters, command.who);
  if (!mover?.at || !isExplorer(mover)) return command;
  const { span } = mover;
  const maxSteps = getDerivedValue(ruleset, mover, "movement");
  const route = findRoute({ grid, explored, things: state.things }, mover, to, maxSteps);
  if (route && route.length <= maxSteps) return command;

  const canEnter = (at: Space) => isFullyExplored(explored, at, span);
  const [nearest] = listReachable(getTerrain(grid), mover.at, { span, maxSteps, canEnter })
    .slice(1)
    .filter((at) => isSafeDestination(state, mover, at))
    .sort((left, right) => getSpaceDistance(left, to) - getSpaceDistance(right, to));
  return nearest ? { ...command, to: nearest } : createEndTurnCommand(mover);
}
