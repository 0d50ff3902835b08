import { type Grid, isBlocking, isOverlapping, type Space } from "../../../../../map/grid.ts";
import { type SpaceSet, subtractSet, uniteSets } from "../../../../../map/space-set.ts";
import { computeSight } from "../fog/sight.ts";
import { getFog, isExplorer, isOnSpaces } from "../fog/state.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import { findObstacle } from "../obstacles.ts";
import { isArmedTrap } from "../routes.ts";
import { type ArsState, type Character, PARTY, type Thing } from "../state.ts";
import { startCondition } from "./conditions.ts";
import { dealDamage } from "./damage.ts";

/** Whether `mover` may stop at `at`. By then it sees whoever the fog concealed there. */
const canStop = (state: ArsState, mover: Character, at: Space) =>
  !findObstacle(state, mover, at) &&
  !state.characters.some((other) => other.unseen && !other.dead && isBlocking(other, mover, at));

/** Lists the foes and traps that only the fog conceals. */
const listUnseenThreats = ({ characters, things }: ArsState) => [
  ...characters.filter(({ unseen, dead, side }) => unseen && !dead && side !== PARTY),
  ...things.filter((thing) => thing.unseen && isArmedTrap(thing)),
];

/**
 * Moves `mover` along `path`, exploring at each step. The move ends early on a trap and, outside a fight, on the first
 * free space after a threat comes into view.
 */
export function walkPath(
  context: ArsHandlerContext,
  mover: Character,
  path: readonly Space[],
  emitMove: (to: Space, spaces: number) => void,
): void {
  const { state } = context;
  const fog = isExplorer(mover) ? getFog(state.scene) : undefined;
  const traps = mover.npc ? [] : state.things.filter((thing) => isArmedTrap(thing) && !isOverlapping(thing, mover));
  const threats = fog && !state.fight ? listUnseenThreats(state) : [];
  const sights: SpaceSet[] = [];
  let [stepCount, hasSeenThreat] = [0, false];
  let enteredTrap: Thing | undefined;
  for (const at of fog || traps.length > 0 ? path : []) {
    stepCount++;
    const position = { at, span: mover.span };
    if (fog) sights.push(computeSight(state.scene.grid as Grid, position));
    enteredTrap = traps.find((trap) => isOverlapping(trap, position));
    hasSeenThreat ||= threats.some((threat) => threat.at && isOnSpaces(sights.at(-1), threat));
    if (enteredTrap || (hasSeenThreat && canStop(state, mover, at))) break;
  }
  stepCount ||= path.length;
  const isConcealedOccupantAt = (at: Space) => !canStop(state, mover, at) && !findObstacle(state, mover, at);
  if (fog && !enteredTrap && isConcealedOccupantAt(path[stepCount - 1] as Space))
    stepCount = path.slice(0, stepCount).findLastIndex((at) => canStop(state, mover, at)) + 1;

  emitMove(path[stepCount - 1] ?? (mover.at as Space), stepCount);
  const spaces = fog ? subtractSet(uniteSets(sights.slice(0, stepCount)), fog.explored) : [];
  if (spaces.length > 0) context.emit({ type: "spacesExplored", spaces });
  if (enteredTrap) springTrap(context, mover, enteredTrap);
}

function springTrap(context: ArsHandlerContext, victim: Character, { id, hidden, trap }: Thing): void {
  if (hidden) context.emit({ type: "thingRevealed", thing: id });
  context.emit({ type: "trapSprung", who: victim.id, thing: id });
  const lostHitPoints = trap?.damage ? dealDamage(context, victim, trap.damage) : 0;
  if (trap?.condition && lostHitPoints < victim.hitPoints) startCondition(context, victim, trap.condition);
}
